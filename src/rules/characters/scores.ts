import type { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { CharacterClass } from '../catalogue/character-class.ts';
import { SCORES, type Score, type Scores } from '../catalogue/entry.ts';
import type { Character } from '../creature.ts';
import { roll } from '../dice/roll.ts';
import type { Stream } from '../dice/stream.ts';
import { sum } from '../sum.ts';
import { rowFor, type Span } from '../tables/reader.ts';
import { featuresOf, levelOf } from './class-level.ts';
import { abilityModifiersTable, type Literacy, primeRequisiteTable } from './tables.ts';

export const SCORE_RANGE = { least: 3, most: 18 } as const;

export function rollScores(stream: Stream): Scores {
  const next = (): number => roll('3d6', stream);
  return { str: next(), int: next(), wis: next(), dex: next(), con: next(), cha: next() };
}

/** What a set of scores is worth. Higher is always better, so `ac` is taken from a descending armour class. */
export interface Modifiers {
  melee: number;
  /** Chances in six. */
  openDoors: number;
  ac: number;
  missile: number;
  initiative: number;
  magicSaves: number;
  hitPoints: number;
  reaction: number;
  /** The most that will serve at once. */
  retainers: number;
  loyalty: number;
  extraLanguages: number;
  literacy: Literacy;
}

const scoreSpan = (row: { score: Span }): Span => row.score;

type RowFinder = (score: number) => z.infer<typeof abilityModifiersTable.row>;
const finders = new WeakMap<Catalogue, RowFinder>();

/** Every attack asks for modifiers, so each score's row is looked for only once. Scores themselves may change. */
function rowFinder(catalogue: Catalogue): RowFinder {
  let finder = finders.get(catalogue);
  if (!finder) {
    const found: ReturnType<RowFinder>[] = [];
    finder = (score) => (found[score] ??= rowFor(abilityModifiersTable.rows(catalogue), scoreSpan, score));
    finders.set(catalogue, finder);
  }
  return finder;
}

export function modifiers(catalogue: Catalogue, scores: Scores): Modifiers {
  const rowOf = rowFinder(catalogue);
  const str = rowOf(scores.str);
  const int = rowOf(scores.int);
  const dex = rowOf(scores.dex);
  const cha = rowOf(scores.cha);
  return {
    melee: str.melee,
    openDoors: str['open-doors'],
    ac: dex.ac,
    missile: dex.missile,
    initiative: dex.initiative,
    magicSaves: rowOf(scores.wis)['magic-saves'],
    hitPoints: rowOf(scores.con)['hit-points'],
    reaction: cha.reaction,
    retainers: cha.retainers,
    loyalty: cha.loyalty,
    extraLanguages: int['extra-languages'],
    literacy: int.literacy,
  };
}

function meetsAll(minimums: Partial<Scores>, scores: Scores): boolean {
  return SCORES.every((score) => scores[score] >= (minimums[score] ?? 0));
}

function meetsAny(minimums: Partial<Scores>, scores: Scores): boolean {
  return SCORES.some((score) => scores[score] >= (minimums[score] ?? Number.POSITIVE_INFINITY));
}

export function meetsRequirements(characterClass: CharacterClass, scores: Scores): boolean {
  return meetsAll(characterClass.requirements, scores);
}

/** A class with several prime requisites and no rule of its own goes by the lowest. */
export function xpBonusPercent(
  catalogue: Catalogue,
  character: Pick<Character, 'classId' | 'level' | 'scores'>,
): number {
  const { scores } = character;
  const { xpBonus } = featuresOf(catalogue, character);
  if (xpBonus) {
    return xpBonus.find(({ all = {}, any }) => meetsAll(all, scores) && (!any || meetsAny(any, scores)))?.percent ?? 0;
  }
  const primes = catalogue.classes.get(character.classId).primeRequisites.map((score) => scores[score]);
  return rowFor(primeRequisiteTable.rows(catalogue), scoreSpan, Math.min(...primes)).xp;
}

const TRADE = { from: ['str', 'int', 'wis'], price: 2, floor: 9, ceiling: 18 } as const;

const keyOf = (scores: Scores): string => SCORES.map((score) => scores[score]).join();

export function sameScores(a: Scores, b: Scores): boolean {
  return keyOf(a) === keyOf(b);
}

/** Every set of scores that trading can reach, those that trade least first. The very first is no trade at all. */
export function legalTrades(characterClass: CharacterClass, rolled: Scores): Scores[] {
  const { primeRequisites, requirements } = characterClass;
  const kept = [...primeRequisites, ...(levelOf(characterClass, 1).features.mayNotLower ?? [])];
  const sources = TRADE.from.filter((score) => !kept.includes(score));
  const reached = new Map([[keyOf(rolled), rolled]]);
  for (const scores of reached.values()) {
    for (const source of sources) {
      const lowered = scores[source] - TRADE.price;
      if (lowered < Math.max(TRADE.floor, requirements[source] ?? 0)) continue;
      for (const prime of primeRequisites.filter((score) => scores[score] < TRADE.ceiling)) {
        const traded = { ...scores, [source]: lowered, [prime]: scores[prime] + 1 };
        reached.set(keyOf(traded), traded);
      }
    }
  }
  return [...reached.values()];
}

export function isLegalTrade(characterClass: CharacterClass, rolled: Scores, traded: Scores): boolean {
  return legalTrades(characterClass, rolled).some((scores) => sameScores(scores, traded));
}

/** The scores that players trade towards, because a modifier improves at each. */
const MILESTONES = [4, 6, 9, 13, 16, 18];

/** A milestone counts once more in a prime requisite, and once more in strength for a class that stands in front. */
function worth({ primeRequisites, armour }: CharacterClass, scores: Scores): number {
  const weight = (score: Score): number =>
    1 + Number(primeRequisites.includes(score)) + Number(score === 'str' && armour === 'any');
  return sum(SCORES, (score) => weight(score) * MILESTONES.filter((at) => scores[score] >= at).length);
}

/** The smallest trade that gains the most; no trade at all when none gains more than it gives up. */
export function bestTrade(characterClass: CharacterClass, scores: Scores): Scores {
  const trades = legalTrades(characterClass, scores);
  const worths = trades.map((traded) => worth(characterClass, traded));
  return trades[worths.indexOf(Math.max(...worths))] ?? scores;
}
