import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Stream } from '../../rules/dice/stream.ts';
import { rollEncounter } from '../../rules/tables/encounters.ts';
import { rollOf, rollRow } from '../../rules/tables/rolled.ts';
import { roomContentsTable } from '../../rules/tables/room-contents.ts';
import type { KeyedEncounter, NpcPartyKind, RoomContents } from '../dungeon/level.ts';

/** What the dice said of one room. Traps and specials are only named: their design is the referee's. */
export interface StockedRoom {
  contents: RoomContents;
  /** Whether the treasure die came up. */
  treasure: boolean;
  /** With fixed counts. Its `hoard` is the room's treasure. */
  encounter?: KeyedEncounter;
  /** In place of `encounter`, when the table gave adventurers. */
  npcParty?: { kind: NpcPartyKind; count: number };
  /** Whether an empty or trapped room holds the level's unguarded treasure. */
  unguarded: boolean;
}

/** The order of the draws is fixed: contents, the treasure die if the row has a chance, then the encounter. */
export function stockRoom(catalogue: Catalogue, stream: Stream, depth: number, tableId?: string): StockedRoom {
  const { contents, treasure: inSix } = rollRow(stream, roomContentsTable.rows(catalogue), rollOf);
  const treasure = inSix > 0 && stream.die(6) <= inSix;
  if (contents !== 'monster') return { contents, treasure, unguarded: treasure && contents !== 'special' };

  const { monsters, npcParty } = rollEncounter(catalogue, stream, depth, tableId);
  if (npcParty) return { contents, treasure, npcParty, unguarded: false };
  const fixed = monsters.map(({ monster, count }) => ({ monster, count: String(count) }));
  return { contents, treasure, encounter: { monsters: fixed, hoard: treasure }, unguarded: false };
}
