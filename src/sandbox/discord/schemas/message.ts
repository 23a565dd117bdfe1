import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { rowsSchema } from './components.ts';
import { lengthOf, snowflake, text, trimmed } from './text.ts';

const picture = z.object({ url: z.url({ protocol: /^(https?|attachment)$/ }).max(2048) });

const embed = z
  .object({
    title: trimmed(0, 256).nullish(),
    description: trimmed(0, 4096).nullish(),
    url: z.url({ protocol: /^https?$/ }).nullish(),
    color: z.int().min(0).max(0xffffff).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    author: z.object({ name: trimmed(1, 256) }).nullish(),
    footer: z.object({ text: trimmed(1, 2048) }).nullish(),
    image: picture.nullish(),
    thumbnail: picture.nullish(),
    fields: z
      .array(z.object({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    ({ title, description, author, footer, image, thumbnail, fields }) =>
      title || description || author || footer || image || thumbnail || fields?.length,
    'An embed cannot be empty.',
  );
export type Embed = z.infer<typeof embed>;

/** An embed's texts in reading order. */
export function textsOf({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((part) => part || []);
}

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A kind in parse excludes a list of that kind.',
  );
export type AllowedMentions = z.infer<typeof allowedMentions>;

const SETTABLE_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.Ephemeral | MessageFlags.SuppressNotifications;

/** The body of every request that sends or edits a message. In an edit, null clears a part and absence keeps it. */
export const messageBodySchema = z.object({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => lengthOf(...embeds.flatMap(textsOf)) <= 6000, 'Embed size exceeds maximum size of 6000')
    .nullish(),
  components: rowsSchema.nullish(),
  attachments: z
    .array(z.object({ id: z.union([snowflake, z.int()]).transform(String), filename: text(1, 1024).nullish() }))
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'The stand-in accepts only the flags 4, 64 and 4096.')
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageBody = z.infer<typeof messageBodySchema>;
