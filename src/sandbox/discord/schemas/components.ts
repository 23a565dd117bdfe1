import { ButtonStyle, ComponentType, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { allDifferent, lengthOf, text, trimmed } from './text.ts';

const ONE_EMOJI =
  /^(?:\p{Regional_Indicator}{2}|[#*\d]\uFE0F?\u20E3|(?:\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?\u200D?)+)$/u;

const customId = text(1, 100);

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || ONE_EMOJI.test(name ?? ''), 'Invalid emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: trimmed(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'A button needs a label or an emoji.')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'A link button takes a url, and any other a custom_id.',
  );
export type Button = z.infer<typeof button>;

const menuEntry = z.object({
  label: trimmed(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});
export type MenuEntry = z.infer<typeof menuEntry>;

const menu = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    options: z.array(menuEntry).min(1).max(25),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'Option values must be unique.')
  .refine(
    ({ options, min_values, max_values }) => min_values <= max_values && max_values <= options.length,
    'max_values must lie between min_values and the number of options.',
  )
  .refine(
    ({ options, max_values }) => options.filter((entry) => entry.default).length <= max_values,
    'More options are chosen by default than max_values allows.',
  );
export type Menu = z.infer<typeof menu>;

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, menu], 'The stand-in knows only buttons and string selects.'))
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === ComponentType.Button),
      'A select takes a whole row.',
    ),
});
export type Row = z.infer<typeof row>;

export function controlsOf(rows: readonly Row[]): (Button | Menu)[] {
  return rows.flatMap(({ components }) => components);
}

export const rowsSchema = z
  .array(row)
  .max(5)
  .refine((rows) => allDifferent(controlsOf(rows).map(({ custom_id }) => custom_id)), 'custom_id is duplicated.');

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: z.never('An input inside a Label has no label of its own.').optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine(({ min_length, max_length }) => min_length <= max_length, 'min_length is above max_length.')
  .refine(({ value, max_length }) => lengthOf(value) <= max_length, 'value is longer than max_length.');

const fileUpload = z.object({
  type: z.literal(ComponentType.FileUpload),
  custom_id: customId,
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(1),
  required: z.boolean().optional(),
});

const field = z.object({
  type: z.literal(ComponentType.Label),
  label: trimmed(1, 45),
  description: text(0, 100).optional(),
  component: z
    .discriminatedUnion(
      'type',
      [textInput, menu, fileUpload],
      'The stand-in knows only text inputs, string selects and file uploads.',
    )
    .refine((input) => !('disabled' in input && input.disabled), 'Nothing in a modal may be disabled.'),
});
export type Field = z.infer<typeof field>;

const note = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) });

export const formSchema = z
  .object({
    custom_id: customId,
    title: trimmed(1, 45),
    components: z
      .array(z.discriminatedUnion('type', [field, note], 'Use Label components: rows in a modal are deprecated.'))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      allDifferent(components.map((part) => ('component' in part ? part.component.custom_id : undefined))),
    'custom_id is duplicated.',
  );
export type Form = z.infer<typeof formSchema>;
