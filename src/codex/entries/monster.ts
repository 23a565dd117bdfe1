import type { MonsterTemplate } from '../../rules/catalogue/monster.ts';
import { toId } from '../../rules/names.ts';
import { savesForHitDice, thac0ForHitDice, xpForHitDice } from '../../rules/tables/hit-dice.ts';
import { readAttacks } from './attacks.ts';
import { pluralOf } from './plural.ts';
import { field, NAMING_FIELDS, type Reading } from './reading.ts';
import * as stats from './stats.ts';
import { list } from './values.ts';

export const MONSTER_FIELDS = {
  ...NAMING_FIELDS,
  family: field(['Family'], 'Hydra', (text) => text),
  armour: field(['Armour class', 'AC'], '4 [15]', stats.readArmourClass),
  hitDice: field(['Hit dice', 'HD'], '6+3* (30 hp)', stats.readHitDice),
  attacks: field(['Attacks', 'Attack', 'Att'], '2 × claw (1d4), 1 × bite (1d8 + poison)', readAttacks),
  thac0: field(['THAC0', 'THACO'], '13 [+6]', stats.readThac0),
  movement: field(['Movement', 'Move', 'MV'], "90' (30') / 180' (60') flying", stats.readMovement),
  saves: field(['Saves', 'Saving throws', 'SV'], 'D10 W11 P12 B13 S14 (6)', stats.readSaves),
  morale: field(['Morale', 'ML'], '8 (10 with leader)', stats.readMorale),
  alignment: field(['Alignment', 'AL'], 'Neutral or Chaotic', stats.readAlignment),
  xp: field(['XP'], '10 (leader: 20)', stats.readXp),
  numberAppearing: field(['Number appearing', 'No. appearing', 'NA'], '1d6 (2d6)', stats.readNumberAppearing),
  treasure: field(['Treasure', 'Treasure type', 'TT'], 'U (A)', stats.readTreasure),
  categories: field(['Categories', 'Category'], 'undead, large', (text) => list(text).map(toId)),
};

export function readMonster(reading: Reading): MonsterTemplate | undefined {
  const given = reading.fields(MONSTER_FIELDS, ['armour', 'hitDice', 'attacks']);
  const entry = reading.entry(given.aliases);
  const { armour, hitDice, attacks } = given;
  if (!armour || !hitDice || !attacks) return undefined;
  const { catalogue } = reading.context;
  const wholeDice = hitDice.die < 8 ? 0 : hitDice.count;
  return {
    ...entry,
    plural: given.plural ?? pluralOf(entry.name),
    ...(given.family && { family: given.family }),
    ...armour,
    hitDice,
    attacks,
    thac0: given.thac0 ?? thac0ForHitDice(catalogue, hitDice),
    movement: given.movement ?? [{ perTurn: 120, perRound: 40 }],
    saves: given.saves?.saves ?? savesForHitDice(catalogue, wholeDice),
    saveAs: given.saves?.saveAs ?? (wholeDice > 0 ? String(wholeDice) : 'NH'),
    ...(given.morale ?? { morale: 7, moraleAlternates: [] }),
    alignment: given.alignment ?? { options: ['neutral'] },
    ...(given.xp ?? { xp: xpForHitDice(catalogue, hitDice), xpNotes: [] }),
    numberAppearing: given.numberAppearing ?? { dungeon: '1', lair: '1' },
    treasure: given.treasure ?? stats.readTreasure('None'),
    categories: given.categories ?? [],
  };
}
