import type { Entry } from '../../rules/catalogue/entry.ts';
import { fold } from '../../rules/names.ts';
import { type Choice, candidates } from '../choose.ts';
import { Refusal } from '../refusal.ts';
import type { FormField } from './events.ts';

// What the fields of the referee's forms have in common.

const MOST_NEAR = 6;

export function unreadable(field: FormField, typed: string, near: string[] = []): Refusal {
  return new Refusal({ code: 'unreadable', field, typed, near });
}

/** The one thing that a name means. `typed` is the phrase that it is part of. */
export function meant<T>(field: FormField, name: string, choices: readonly Choice<T>[], typed = name): T {
  const found = candidates(name, choices);
  if (found[0] && found.length === 1) return found[0].value;
  throw unreadable(
    field,
    typed,
    found.slice(0, MOST_NEAR).map(({ label }) => label),
  );
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/** Splits a list at its commas, but not those inside `1,000` or a name such as “Sword +1, flaming”. */
export function phrasesOf(text: string, entries: readonly (Entry & { plural: string })[]): string[] {
  const names = entries.flatMap(({ name, plural }) => [name, plural]).filter((name) => name.includes(','));
  const phrases: string[] = [];
  for (const part of text.split(/[\n;]|,(?!(?<=\d,)\d{3})/).flatMap((one) => one.trim() || [])) {
    const joined = `${phrases.at(-1)}, ${part}`;
    const soFar = `${fold(joined.replace(/^\d\S* +| +worth .*$/g, ''))} `;
    if (names.some((name) => `${fold(name)} `.startsWith(soFar))) phrases.splice(-1, 1, joined);
    else phrases.push(part);
  }
  return phrases;
}

/** Takes `3`, `1d4` or `a` off the front of a phrase. */
export function quantified(phrase: string): { amount: string; rest: string } {
  const [, amount = '1', rest = phrase] = /^(?:(\d\S*|d\d\S*)|an?) +(.+)$/i.exec(phrase) ?? [];
  return { amount: amount.replaceAll(',', ''), rest };
}

/** The words that `quantified` and `meant` read back. */
export function phraseFor(amount: string | number, { name, plural }: { name: string; plural: string }): string {
  return `${amount} ${String(amount) === '1' ? name : plural}`;
}
