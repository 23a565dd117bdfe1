import type {
  ApplicationCommandOptionBase,
  SharedSlashCommandOptions,
  SlashCommandOptionsOnlyBuilder,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { z } from 'zod';
import type { Choice } from '../../src/crawl/choose.ts';
import type { Sitting } from '../../src/table/sitting.ts';
import type { Context, Upload } from './context.ts';

type Builder = SharedSlashCommandOptions<SlashCommandOptionsOnlyBuilder | SlashCommandSubcommandBuilder>;

/** Everything that an option could be. It is narrowed to what has been typed so far. */
export type Suggest = (
  context: Context,
  typed: string,
  others: Record<string, unknown>,
) => Suggestions | Promise<Suggestions>;
export type Suggestions =
  readonly Pick<Choice<unknown>, 'label' | 'aliases'>[] | { ranked: { name: string; value: string }[] };

/** One option of a slash command. Buttons give every value as text, so each schema reads that too. */
export interface Option<Value> {
  schema: z.ZodType<Value>;
  suggest?: Suggest;
  required: boolean;
  addTo(builder: Builder, name: string, required: boolean): void;
}

function basics<T extends ApplicationCommandOptionBase>(
  option: T,
  name: string,
  description: string,
  required: boolean,
): T {
  return option.setName(name).setDescription(description).setRequired(required);
}

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return { ...option, required: false, schema: option.schema.optional() };
}

export function text(
  description: string,
  { max = 100, suggest }: { max?: number; suggest?: Suggest } = {},
): Option<string> {
  return {
    required: true,
    suggest,
    schema: z
      .string()
      .transform((typed) => typed.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .pipe(z.string().min(1, 'it is empty').max(max, `it takes at most ${max} characters`)),
    addTo: (builder, name, required) =>
      builder.addStringOption((option) =>
        basics(option, name, description, required).setMaxLength(max).setAutocomplete(!!suggest),
      ),
  };
}

/** The name of something in the channel's game. */
export function nameOf(
  description: string,
  choices: (sitting: Sitting, others: Record<string, unknown>) => Suggestions,
): Option<string> {
  return text(description, { suggest: ({ sitting }, _typed, others) => (sitting ? choices(sitting, others) : []) });
}

export function integer(description: string, min: number, max: number): Option<number> {
  return {
    required: true,
    schema: z.coerce.number().int().min(min).max(max),
    addTo: (builder, name, required) =>
      builder.addIntegerOption((option) =>
        basics(option, name, description, required).setMinValue(min).setMaxValue(max),
      ),
  };
}

export function flag(description: string): Option<boolean | undefined> {
  return optional({
    required: true,
    schema: z.union([z.boolean(), z.stringbool()]),
    addTo: (builder, name, required) =>
      builder.addBooleanOption((option) => basics(option, name, description, required)),
  });
}

export function oneOf<const Value extends string>(description: string, values: readonly Value[]): Option<Value> {
  const choices = values.map((value) => ({ name: value, value }));
  return {
    required: true,
    schema: z.enum(values),
    addTo: (builder, name, required) =>
      builder.addStringOption((option) => basics(option, name, description, required).addChoices(choices)),
  };
}

/** A member of the server, as their id. */
export function user(description: string): Option<string> {
  return {
    required: true,
    schema: z.string().regex(/^\d{1,20}$/, 'it must be a user'),
    addTo: (builder, name, required) => builder.addUserOption((option) => basics(option, name, description, required)),
  };
}

export function upload(description: string): Option<Upload> {
  return {
    required: true,
    schema: z.object({ name: z.string(), url: z.string(), size: z.number() }),
    addTo: (builder, name, required) =>
      builder.addAttachmentOption((option) => basics(option, name, description, required)),
  };
}
