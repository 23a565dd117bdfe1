import type { Alignment } from '../../../rules/catalogue/entry.ts';
import type { Direction } from '../../dungeon/grid.ts';
import type { Stance } from '../../dungeon/level.ts';
import type { Sighting } from '../../encounter/events.ts';
import type { Named } from '../../named.ts';
import type { Things } from '../../things/thing.ts';

/** In feet, negative to the west and north. */
export interface Offset {
  east: number;
  south: number;
}

export type Crowd = Pick<Sighting, 'name' | 'plural' | 'count' | 'knownAs'>;

/** One true thing that magic has shown. */
export type Sign =
  /** `on` is a door or a container. */
  | { sign: 'trap'; on?: string }
  | { sign: 'secret-door'; direction: Direction }
  | { sign: 'cache'; what: string }
  | { sign: 'stonework'; what: string }
  /** Something carried, or a door in plain view. */
  | { sign: 'aura'; on: string; owner?: Named }
  | { sign: 'things'; things: Things }
  /** Items or creatures that can be counted and no more. */
  | { sign: 'unseen'; of: 'object' | 'creature'; count: number }
  | { sign: 'creatures'; crowds: Crowd[]; mood?: Stance }
  | { sign: 'scene'; description?: string; width: number; length: number; crowds: Crowd[]; containers: string[] }
  | { sign: 'metal'; metals: string[] }
  | { sign: 'gems'; count: number }
  | { sign: 'hoard' }
  | { sign: 'sought'; what: string };

/** With no offset, it is where the party stands. */
export type Finding = Sign & { offset?: Offset };

export type DungeonMagicEvent =
  | { type: 'sensed'; who: Named; sense: string; findings: Finding[]; bearingOnly?: boolean }
  | { type: 'scried'; who: Named; findings: Finding[] }
  | { type: 'overheard'; who: Named }
  | { type: 'alignment-read'; of: Named; alignment?: Alignment }
  | { type: 'light-changed'; change: 'lit' | 'daylit' | 'quenched' | 'darkened' | 'lifted' }
  | { type: 'unfastened'; what: string; gated: boolean }
  | { type: 'sealed'; what: string; waits: boolean }
  | { type: 'unsealed'; what: string }
  | { type: 'tunnelled'; direction: Direction }
  | { type: 'transported'; landing?: 'high' | 'low'; who: Named; roll?: number }
  | { type: 'transport-failed' }
  | { type: 'sent-away'; who: Named }
  | { type: 'climbed-back' }
  | { type: 'out-of-reach'; who: Named; target: Named }
  | { type: 'load-dropped'; who: Named; things: Things }
  | { type: 'provided'; who: Named; things: Things }
  | { type: 'watered' }
  | { type: 'primed'; item: string }
  | { type: 'shattered'; who: Named; item: string }
  | { type: 'map-unread'; who: Named; dark: boolean }
  /** The offset is from the party, or else from the stairs named. */
  | { type: 'map-read'; level: number; dungeon: string; offset: Offset; from?: 'up' | 'down' | 'out' };
