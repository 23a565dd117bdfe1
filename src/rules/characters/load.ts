import { coinCount, type Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Character } from '../creature.ts';
import type { Ruleset } from '../ruleset.ts';
import { rowFor } from '../tables/reader.ts';
import { lightened, reliefsOf } from '../treasure/burden.ts';
import { baseOf } from './gear.ts';
import { basicEncumbranceTable, detailedEncumbranceTable } from './tables.ts';

/** In coins. Nobody moves under more. */
export const MAX_LOAD = 1600;
/** Under basic encumbrance, this much treasure slows a character. */
const SIGNIFICANT_TREASURE = 400;
/** Under detailed encumbrance, all of a character's sundries together weigh this much. */
const SUNDRIES = 80;
export const UNARMOURED_AC = 9;

type Burden = Pick<Character, 'items' | 'loot'>;

function weightOf(catalogue: Catalogue, detailed: boolean, stack: Stack): number {
  const item = catalogue.items.get(stack.item);
  const { kind } = item;
  const armour = kind === 'armour' || kind === 'shield';
  if (kind === 'gear' || kind === 'ammunition' || (!detailed && (armour || kind === 'weapon'))) return 0;
  const weight = baseOf(catalogue, stack).weight * stack.count;
  // Enchantment halves the weight, but not before it is known, or the load would give it away.
  return armour && item.magic && !stack.unidentified ? weight / 2 : weight;
}

function weightCarried(catalogue: Catalogue, { encumbrance }: Ruleset, { items, loot }: Burden): number {
  if (encumbrance === 'none') return 0;
  const detailed = encumbrance === 'detailed';
  const sundries = detailed && items.some(({ item }) => catalogue.items.get(item).kind === 'gear') ? SUNDRIES : 0;
  return items.reduce((sum, stack) => sum + weightOf(catalogue, detailed, stack), coinCount(loot) + sundries);
}

/** The coins of weight that count: none, treasure alone, or treasure and equipment, less what magic bears. */
export function loadOf(catalogue: Catalogue, ruleset: Ruleset, character: Character): number {
  const weight = weightCarried(catalogue, ruleset, character);
  return weight && lightened(weight, reliefsOf(catalogue, character.items, ruleset.encumbrance === 'detailed'));
}

/** The coins of weight that a character could still take on. */
export function roomFor(catalogue: Catalogue, ruleset: Ruleset, character: Burden): number {
  const reliefs = reliefsOf(catalogue, character.items, ruleset.encumbrance === 'detailed');
  return reliefs.reduce((most, { by }) => most + by, MAX_LOAD) - weightCarried(catalogue, ruleset, character);
}

/** Feet per turn. */
export function speedUnderLoad(catalogue: Catalogue, ruleset: Ruleset, character: Character): number {
  const load = loadOf(catalogue, ruleset, character);
  if (load > MAX_LOAD) return 0;
  if (ruleset.encumbrance !== 'basic') {
    return rowFor(detailedEncumbranceTable.rows(catalogue), (row) => row.load, Math.ceil(load)).speed;
  }
  const armour = character.items.find((stack) => stack.equipped && baseOf(catalogue, stack).kind === 'armour');
  const ac = (armour && baseOf(catalogue, armour).ac) ?? UNARMOURED_AC;
  const speeds = rowFor(basicEncumbranceTable.rows(catalogue), (row) => row['armour-class'], ac);
  return load >= SIGNIFICANT_TREASURE ? speeds['with-treasure'] : speeds['without-treasure'];
}
