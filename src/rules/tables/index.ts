import { dungeonLevelsTable } from './dungeon-levels.ts';
import { encounterTable } from './encounters.ts';
import { attackMatrixTable, monsterSavesTable, monsterXpTable } from './hit-dice.ts';
import {
  magicArmourTable,
  magicItemTable,
  magicItemTypesTable,
  storedSpellLevelTable,
  storedSpellsTable,
} from './magic-items.ts';
import { hiringReactionTable, reactionTable } from './reaction.ts';
import type { TableReader } from './reader.ts';
import { roomContentsTable } from './room-contents.ts';
import { sentientSwordsTable, swordPowerTable } from './sentient-swords.ts';
import { rivalsTable, specialsTable, trapsTable } from './stocking.ts';
import { spareRoomsTable, themeTable } from './themes.ts';
import {
  gemValuesTable,
  jewelleryValuesTable,
  treasureTypesTable,
  treasureTypeTable,
  unguardedTreasureTable,
} from './treasure.ts';
import { turningTable } from './turning.ts';

/** The readers of this folder, by which a table's rows are checked as it is loaded. */
export const TABLE_READERS: readonly TableReader<unknown>[] = [
  attackMatrixTable,
  monsterSavesTable,
  monsterXpTable,
  turningTable,
  reactionTable,
  hiringReactionTable,
  dungeonLevelsTable,
  encounterTable,
  roomContentsTable,
  trapsTable,
  specialsTable,
  rivalsTable,
  treasureTypesTable,
  treasureTypeTable,
  unguardedTreasureTable,
  gemValuesTable,
  jewelleryValuesTable,
  magicItemTypesTable,
  magicItemTable,
  magicArmourTable,
  storedSpellsTable,
  storedSpellLevelTable,
  sentientSwordsTable,
  swordPowerTable,
  themeTable,
  spareRoomsTable,
];
