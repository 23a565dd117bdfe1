import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { InputError } from '../../input-error.ts';
import { fold } from '../../rules/names.ts';
import type { Choice, Option } from '../discord/schemas/commands.ts';
import { lengthOf } from '../discord/schemas/text.ts';
import type { Resolver } from './resolver.ts';

const BOOLEANS: Choice[] = [
  { name: 'True', value: 'true' },
  { name: 'False', value: 'false' },
];

/** The fixed list that Discord's client offers for an option, which is empty for most. */
export function fixedChoices(option: Option): Choice[] {
  return option.type === OptionType.Boolean ? BOOLEANS : (option.choices ?? []);
}

/** What the bot receives for typed text. Whatever Discord's client would not let through is refused. */
export function optionValue(option: Option, text: string, resolver: Resolver): string | number | boolean {
  if (text === '') throw new InputError(`${option.name}: needs a value.`);
  const choices = fixedChoices(option);
  if (choices.length > 0) {
    const { value } = choose(option.name, choices, text);
    return option.type === OptionType.Boolean ? value === 'true' : value;
  }
  switch (option.type) {
    case OptionType.Integer:
    case OptionType.Number:
      return number(option, text);
    case OptionType.User:
      return resolver.user(text);
    case OptionType.Channel:
      return resolver.channel(text);
    case OptionType.Attachment:
      return resolver.file(text);
    default:
      if (/^["“][^"”]*$/.test(text)) throw new InputError(`${option.name}: has a quote that is never closed.`);
      checkRange(`The length of ${option.name}`, lengthOf(text), option.min_length, option.max_length ?? 6000);
      return resolver.mentions(text);
  }
}

/** The choice that text names, by its name or its value. */
export function choose<T extends Choice>(subject: string, choices: readonly T[], text: string): T {
  const chosen =
    choices.find(({ name, value }) => name === text || String(value) === text) ??
    choices.find(({ name, value }) => [name, String(value)].some((form) => fold(form) === fold(text)));
  if (chosen) return chosen;
  throw new InputError(`${subject} must be one of ${choices.map(({ name }) => name).join(', ')}, not "${text}".`);
}

export function checkRange(subject: string, value: number, min?: number | null, max?: number | null): void {
  if (value < (min ?? value)) throw new InputError(`${subject} must be at least ${min}, not ${value}.`);
  if (value > (max ?? value)) throw new InputError(`${subject} must be at most ${max}, not ${value}.`);
}

function number({ name, type, min_value, max_value }: Option, text: string): number {
  const whole = type === OptionType.Integer;
  const value = /^[-+]?\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (whole ? !Number.isSafeInteger(value) : !Number.isFinite(value)) {
    throw new InputError(`${name} must be a ${whole ? 'whole number' : 'number'}, not "${text}".`);
  }
  checkRange(name, value, min_value, max_value);
  return value;
}
