import type { Check } from '../../rules/dice/stream.ts';
import type { FlagValue } from '../dungeon/gate.ts';
import type { NpcPartyKind, RoomContents } from '../dungeon/level.ts';
import type { Named } from '../named.ts';
import type { Thing } from '../things/thing.ts';

export interface StockedLine {
  key: string;
  name?: string;
  contents: RoomContents;
  treasure: boolean;
  monsters: { name: string; plural: string; count: number }[];
  npcParty?: { kind: NpcPartyKind; count: number };
}

export type RefereeEvent =
  | { type: 'hidden-roll'; purpose: string; who?: Named; roll: Check }
  | {
      type: 'stocked';
      level: number;
      levelId: string;
      only?: string;
      rooms: StockedLine[];
      keyed: number;
      visited: number;
    }
  | { type: 'party-ready'; level: number; members: { name: string; className: string; hp: number }[] }
  | { type: 'flag-set'; key: string; value: FlagValue }
  | { type: 'granted'; who: Named; thing: Thing };
