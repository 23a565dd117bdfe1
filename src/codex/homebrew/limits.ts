import { diceSchema } from '../../rules/dice/notation.ts';
import { roll } from '../../rules/dice/roll.ts';
import { sum } from '../../rules/sum.ts';
import type { Brew } from '../../table/homebrew.ts';
import { nodesOf } from '../../table/references.ts';

const MIB = 2 ** 20;

/** `upload` and `unpacked` are bytes. `file`, `entry` and `server` are characters, the last two as stored. */
export const HOMEBREW_LIMITS = {
  upload: 2 * MIB,
  unpacked: 4 * MIB,
  files: 1000,
  folders: 8,
  file: 50_000,
  name: 60,
  entry: 100_000,
  entries: 1000,
  server: 3_000_000,
} as const;

const MOST_DICE = 100;
const LARGEST_NUMBER = 100_000_000;

/** The fields of a `rules` block that say how often something is done, or how many are made. */
const COUNTS = ['count', 'times', 'level', 'levels', 'perLevel', 'more', 'pieces', 'hitDice'];
const HIGHEST_COUNT = 100;

type Excesses = Generator<string>;

/** The highest result of some dice, and how many they are. Nought for anything else. */
function measure(value: unknown): { most: number; dice: number } {
  const text = diceSchema.safeParse(value).data;
  let dice = 0;
  const die = (sides: number): number => {
    dice++;
    return sides;
  };
  return { most: text === undefined ? 0 : roll(text, { die }), dice };
}

function* within(what: string, value: number, least: number, most: number): Excesses {
  if (!(value >= least && value <= most))
    yield `${what} may be from ${least} to ${most.toLocaleString('en-GB')}, and not ${value.toLocaleString('en-GB')}.`;
}

function* figureExcesses({ kind, entry }: Brew): Excesses {
  if (kind === 'monsters') {
    const { hitDice, attacks, numberAppearing, treasure } = entry;
    for (const routine of attacks) {
      const count = sum(routine, (attack) => measure(attack.count).most);
      yield* within('The number of attacks in a round', count, 1, 30);
    }
    for (const dice of Object.values(numberAppearing))
      yield* within('The number appearing', measure(dice).most, 0, 1000);
    yield* within('The sides of a hit die', hitDice.die, 1, 100);
    yield* within('Hit points', Math.max(hitDice.fixedHp ?? 0, Math.abs(hitDice.modifier)), 0, 10_000);
    const hoards = (treasure.letters.length + treasure.bracketed.length) * treasure.multiplier;
    yield* within('The number of treasure types rolled', hoards, 0, 20);
  } else if (kind === 'classes') {
    yield* within('The sides of a hit die', entry.hitDie, 4, 20);
    yield* within('The number of levels', entry.levels.length, 1, 36);
    for (const score of Object.values(entry.requirements)) yield* within('A required score', score, 3, 18);
    for (const { hitDice, spellSlots } of entry.levels) {
      yield* within('The hit dice of a level', hitDice.count, 1, 36);
      for (const slots of spellSlots) yield* within('Spells a day', slots, 0, 12);
    }
  } else if (kind === 'items') {
    yield* within('The quantity', measure(entry.quantity).most, 0, 1000);
  }
}

function* ruleExcesses({ entry }: Brew): Excesses {
  for (const node of nodesOf(entry, ['rows'])) {
    for (const [key, held] of Object.entries(node)) {
      for (const value of [held].flat()) {
        const { most, dice } = measure(value);
        yield* within('The number of dice in a roll', dice, 0, MOST_DICE);
        if (typeof value === 'number') yield* within(`“${key}”`, value, -LARGEST_NUMBER, LARGEST_NUMBER);
        // An effect's count is only a tally that it keeps.
        const isCount = COUNTS.includes(key) && !(key === 'count' && 'kind' in node);
        if (isCount && most > HIGHEST_COUNT) yield* within(`“${key}”`, most, 0, HIGHEST_COUNT);
      }
    }
  }
}

/** Where an entry asks more of a shared bot than any honest one would, as sentences. */
export function excessesOf(brew: Brew): string[] {
  const { name, aliases } = brew.entry;
  const longest = Math.max(name.length, ...aliases.map(({ length }) => length));
  const size = [
    ...within('The length of a name', longest, 1, HOMEBREW_LIMITS.name),
    ...within('The number of other names', aliases.length, 0, 10),
    ...within('The characters in an entry', JSON.stringify(brew).length, 1, HOMEBREW_LIMITS.entry),
  ];
  return size.length > 0 ? size : [...new Set([...figureExcesses(brew), ...ruleExcesses(brew)])];
}
