import type { Entry } from '../rules/catalogue/entry.ts';
import { fold, matching } from '../rules/names.ts';
import { type Choosing, Refusal } from './refusal.ts';

/** Something a player can name. The same list answers autocomplete and resolves what was typed. */
export interface Choice<T> {
  /** Unique in its list. */
  label: string;
  aliases?: readonly string[];
  value: T;
}

/** Makes labels unique by numbering those that repeat: "north door 1", "north door 2". */
export function numbered<T>(choices: Choice<T>[]): Choice<T>[] {
  const totals = new Map<string, number>();
  for (const { label } of choices) totals.set(label, (totals.get(label) ?? 0) + 1);
  if (totals.size === choices.length) return choices;
  const counts = new Map<string, number>();
  return choices.map((choice) => {
    if (totals.get(choice.label) === 1) return choice;
    const count = (counts.get(choice.label) ?? 0) + 1;
    counts.set(choice.label, count);
    return { ...choice, label: `${choice.label} ${count}`, aliases: [choice.label, ...(choice.aliases ?? [])] };
  });
}

/** The choices that typed text could mean. A label beats another choice's alias. */
export function candidates<T>(typed: string, choices: readonly Choice<T>[]): Choice<T>[] {
  const exact = choices.find(({ label }) => label === typed);
  if (exact) return [exact];
  const found = matching(typed, choices, ({ label, aliases = [] }) => [label, ...aliases]);
  const byLabel = found.filter(({ label }) => fold(label) === fold(typed));
  return byLabel.length > 0 ? byLabel : found;
}

/** The one thing meant, or a refusal that lists what could be. With nothing typed, a lone candidate is meant. */
export function choose<T>(choosing: Choosing, typed: string | undefined, choices: readonly Choice<T>[]): T {
  const found = typed === undefined ? choices : candidates(typed, choices);
  const [first] = found;
  if (first && found.length === 1) return first.value;
  const options = (first ? found : choices).map(({ label }) => label);
  throw new Refusal(
    first ? { code: 'ambiguous', ...choosing, options } : { code: 'no-such', ...choosing, typed, options },
  );
}

/** Puts the question even if it has only one answer, for a user who has yet to see what they would be choosing. */
export function askWhich(choosing: Choosing, choices: readonly Choice<unknown>[]): never {
  throw new Refusal({ code: 'ambiguous', ...choosing, options: choices.map(({ label }) => label) });
}

export function entryChoices<T extends Entry & { plural?: string }>(entries: readonly T[]): Choice<T>[] {
  return entries.map((entry) => ({
    label: entry.name,
    aliases: [entry.id, entry.plural ?? entry.id, ...entry.aliases],
    value: entry,
  }));
}
