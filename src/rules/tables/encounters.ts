import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { cellSchema } from '../catalogue/table.ts';
import { roll } from '../dice/roll.ts';
import { pick, type Stream } from '../dice/stream.ts';
import { TIERS, type Tier, tablesAt } from './dungeon-levels.ts';
import { column, optionalColumn } from './reader.ts';
import { extremes, faces, isCountable, rolledTableReader, rollOf, rollRow } from './rolled.ts';

export interface RolledEncounter {
  /** Empty when they are an NPC party. */
  monsters: { monster: string; count: number }[];
  npcParty?: { kind: Tier; count: number };
}

/** Links to one monster or to its variants, or the words `Basic adventurers` or `Expert adventurers`. */
const monsterCell = cellSchema
  .transform(({ text, ids }) => ({ ids, npcParty: TIERS.find((tier) => text.toLowerCase() === `${tier} adventurers`) }))
  .refine(
    ({ ids, npcParty }) => npcParty || ids.length > 0,
    'expected a link to a monster, “Basic adventurers” or “Expert adventurers”',
  );

const encounterRow = z
  .object({
    roll: faces,
    monster: monsterCell,
    number: column.dice.pipe(z.string().refine(isCountable, 'at most 1,000 can appear')),
    /** Dice that choose one variant for the whole group: their lowest result is the first link. */
    variant: optionalColumn(column.dice.transform((dice) => ({ dice, ...extremes(dice) }))),
  })
  .refine(({ monster, variant }) => !variant || variant.to - variant.from + 1 === monster.ids.length, {
    path: ['variant'],
    error: 'expected dice with one result for each monster linked',
    when: ({ issues }) => issues.length === 0,
  });
type EncounterRow = z.infer<typeof encounterRow>;

export const encounterTable = rolledTableReader('encounters', encounterRow);

/** How many there are of each variant, in the order they first come up. */
function rollVariants(stream: Stream, { monster: { ids }, variant }: EncounterRow, count: number): [string, number][] {
  const shared = variant ? ids[roll(variant.dice, stream) - variant.from] : ids.length === 1 && ids[0];
  if (shared) return [[shared, count]];
  const tally = new Map<string, number>();
  for (let picked = 0; picked < count; picked++) {
    const id = pick(stream, ids);
    tally.set(id, (tally.get(id) ?? 0) + 1);
  }
  return [...tally];
}

/**
 * Rolls on the encounter table for a depth, or on an author's own. The order of the draws is fixed: the row, its
 * number, then either the variant dice once or a pick for each individual.
 */
export function rollEncounter(catalogue: Catalogue, stream: Stream, depth: number, tableId?: string): RolledEncounter {
  const rows = encounterTable.rows(catalogue, tableId ?? tablesAt(catalogue, depth).encounters);
  const row = rollRow(stream, rows, rollOf);
  const count = Math.max(1, roll(row.number, stream));
  const { npcParty } = row.monster;
  if (npcParty) return { monsters: [], npcParty: { kind: npcParty, count } };
  return {
    monsters: rollVariants(stream, row, count).map(([id, count]) => ({
      monster: catalogue.monsters.get(id).id,
      count,
    })),
  };
}
