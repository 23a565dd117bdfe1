import { addStack, type Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { ALIGNMENTS, type Alignment, type Scores } from '../catalogue/entry.ts';
import type { Character } from '../creature.ts';
import { roll } from '../dice/roll.ts';
import { check, pick } from '../dice/stream.ts';
import { MAGIC_ITEM_TYPES } from '../tables/magic-items.ts';
import { rollMagicItem } from '../treasure/magic-items.ts';
import { gainLevel } from './advance.ts';
import { createCharacter, rollName } from './create.ts';
import { baseOf, equip, mayUse, slotOf } from './gear.ts';
import type { Maker } from './maker.ts';
import { outfit } from './outfit.ts';
import { bestTrade, rollScores } from './scores.ts';
import { memorisePrepared } from './spells.ts';
import { npcPartiesTable } from './tables.ts';

/** Whatever is left out is rolled. */
export interface NpcPlan {
  id: string;
  classId: string;
  /** Held to the class's maximum. */
  level: number;
  name?: string | undefined;
  alignment?: Alignment | undefined;
  scores?: Scores | undefined;
}

/** Anyone who has survived a level has as much to spend on gear as the luckiest beginner. */
export const VETERAN_GOLD = 180;
const MAGIC_PERCENT_PER_LEVEL = 5;

export function buildNpc(maker: Maker, plan: NpcPlan): Character {
  const { catalogue, stream } = maker;
  const characterClass = catalogue.classes.get(plan.classId);
  const npc = createCharacter(maker, {
    ...plan,
    name: plan.name ?? rollName(catalogue, stream),
    scores: plan.scores ?? bestTrade(characterClass, rollScores(stream)),
  });
  while (npc.level < Math.min(plan.level, characterClass.levels.length)) gainLevel(maker, npc);
  if (npc.level > 1) outfit(catalogue, npc, VETERAN_GOLD);
  memorisePrepared(npc);
  return npc;
}

/** Rival adventurers, all of one alignment and each with a name of their own. Their shared treasure is not rolled. */
export function rollNpcParty(maker: Maker, kind: 'basic' | 'expert', count: number, newId: () => string): Character[] {
  const { catalogue, stream } = maker;
  const alignment = pick(stream, ALIGNMENTS);
  const names: string[] = [];
  return Array.from({ length: count }, () => {
    const row = pick(stream, npcPartiesTable.rows(catalogue));
    const name = rollName(catalogue, stream, names);
    names.push(name);
    const npc = buildNpc(maker, { id: newId(), classId: row.class, level: roll(row[kind], stream), name, alignment });
    if (kind === 'expert') giveMagicItems(maker, npc);
    return npc;
  });
}

/** One chance at each type of magic item, which grows with their level. */
export function* rollMagicItems({ catalogue, stream }: Maker, level: number): Generator<Stack> {
  for (const type of MAGIC_ITEM_TYPES) {
    if (check(stream, MAGIC_PERCENT_PER_LEVEL * level, 100).passed)
      yield* rollMagicItem(catalogue, stream, { type, depth: level });
  }
}

/** They wear what they can, and keep a melee weapon in hand. */
export function takeUp(catalogue: Catalogue, npc: Character, stack: Stack): void {
  addStack(npc.items, stack);
  const base = baseOf(catalogue, stack);
  const slot = slotOf(base);
  if (slot === 'weapon' ? base.qualities.includes('melee') : slot) equip(catalogue, npc, stack);
}

/** An item that they cannot use is not rolled again. */
export function giveMagicItems(maker: Maker, npc: Character): void {
  const { catalogue } = maker;
  for (const stack of rollMagicItems(maker, npc.level))
    if (mayUse(catalogue, npc, stack)) takeUp(catalogue, npc, stack);
}
