import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, lengthOf, text } from './text.ts';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, "Must be 1 to 32 letters, digits, -, _ or '.")
  .refine((value) => value === value.toLowerCase(), 'Must be lowercase.');
const described = { name, description: text(1, 100) };

export const choicesSchema = z
  .array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) }))
  .max(25);
export type Choice = z.infer<typeof choicesSchema>[number];

/** Whether a choice's value is of the type that an option takes. */
export function suits(type: OptionType, { value }: Choice): boolean {
  if (type === OptionType.String) return typeof value === 'string';
  return type === OptionType.Integer
    ? Number.isInteger(value)
    : type === OptionType.Number && typeof value === 'number';
}

const option = z
  .object({
    ...described,
    type: z.literal([
      OptionType.String,
      OptionType.Integer,
      OptionType.Boolean,
      OptionType.User,
      OptionType.Channel,
      OptionType.Number,
      OptionType.Attachment,
    ]),
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: choicesSchema.nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine(({ autocomplete, choices }) => !(autocomplete && choices?.length), 'Autocomplete excludes choices.')
  .refine(
    ({ type, choices }) => (choices ?? []).every((choice) => suits(type, choice)),
    'A choice has the wrong type.',
  );
export type Option = z.infer<typeof option>;

interface Sibling {
  name: string;
  type: number;
  required?: boolean | null;
}

function siblings<T extends Sibling>(member: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(member)
    .max(25)
    .refine((all) => allDifferent(all.map(({ name }) => name)), 'Names must be unique.')
    .refine(
      (all) => all.every(({ required }, index) => !required || index === 0 || all[index - 1]?.required),
      'Required options must be placed before non-required options.',
    )
    .refine(
      (all) => all.every(isBranch) || !all.some(isBranch),
      'Subcommands and groups are mutually exclusive to all other types.',
    )
    .default([]);
}

function isBranch({ type }: Sibling): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

const subcommand = z.object({ ...described, type: z.literal(OptionType.Subcommand), options: siblings(option) });
const group = z.object({ ...described, type: z.literal(OptionType.SubcommandGroup), options: siblings(subcommand) });
export type Branch = z.infer<typeof subcommand | typeof group>;

interface Sized {
  name: string;
  description: string;
  options?: Sized[];
  choices?: Choice[] | null;
}

function sizeOf({ name, description, options = [], choices }: Sized): number {
  const own = lengthOf(name, description, ...(choices ?? []).map((choice) => `${choice.name}${choice.value}`));
  return options.reduce((total, child) => total + sizeOf(child), own);
}

const command = z
  .object({
    ...described,
    type: z.literal(ApplicationCommandType.ChatInput, 'The stand-in knows only slash commands.').default(1),
    options: siblings(z.discriminatedUnion('type', [option, subcommand, group])),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
  })
  .refine((whole) => sizeOf(whole) <= 8000, 'Command exceeds maximum size (8000)');
export type Command = z.infer<typeof command> & { id: string };

export const commandsSchema = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map(({ name }) => name)), 'Application command names must be unique.');
