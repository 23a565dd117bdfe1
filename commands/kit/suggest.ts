import { Refusal } from '../../src/crawl/refusal.ts';
import { InputError } from '../../src/input-error.ts';
import { fold, shortened } from '../../src/rules/names.ts';
import { cutTo } from '../../src/rules/well-formed.ts';
import { isReferee } from '../../src/table/sitting.ts';
import type { Command } from './command.ts';
import type { Context } from './context.ts';
import type { Suggestions } from './options.ts';

const MOST = 25;
const LONGEST = 100;

function narrowed(suggestions: Suggestions, typed: string): { name: string; value: string }[] {
  if ('ranked' in suggestions) return suggestions.ranked;
  const words = fold(typed).split(' ');
  const fits = (name: string): boolean => words.every((word) => ` ${fold(name)}`.includes(` ${word}`));
  return suggestions
    .filter(({ label, aliases = [] }) => fits(label) || aliases.some(fits))
    .map(({ label }) => ({ name: label, value: label }));
}

/** Autocomplete for one option. Where the command itself would be refused, there is nothing to suggest. */
export async function suggestions(
  command: Command,
  option: string,
  given: Record<string, unknown>,
  context: Context,
): Promise<{ name: string; value: string }[]> {
  if (command.refereeOnly && !(context.sitting && isReferee(context.sitting))) return [];
  const typed = String(given[option] ?? '');
  try {
    return narrowed((await command.options[option]?.suggest?.(context, typed, given)) ?? [], typed)
      .slice(0, MOST)
      .map(({ name, value }) => ({ name: shortened(name, LONGEST), value: cutTo(value, LONGEST) }));
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return [];
    throw error;
  }
}
