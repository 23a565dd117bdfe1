import type { Check } from '../../rules/dice/stream.ts';
import type { Direction } from '../dungeon/grid.ts';
import type { Named } from '../named.ts';
import type { Things } from '../things/thing.ts';
import type { PlaceView } from '../views/place-view.ts';

/** `what` is a door, a container or a stair, as players call it. */
export type ExploreEvent =
  | { type: 'set-out'; dungeon: string }
  | { type: 'walked'; feet: number; direction?: Direction; to?: string }
  /** The level and the dungeon are given when they change. */
  | { type: 'took-stairs'; kind: 'up' | 'down' | 'chute'; level?: number; dungeon?: string }
  | { type: 'took-tunnel'; direction: Direction }
  | { type: 'stairs-blocked'; what: string }
  | { type: 'arrived'; place: PlaceView; firstVisit: boolean }
  | { type: 'gate-passed'; beat?: string; speaker?: string; toll?: { who: Named; item: string } }
  | { type: 'gate-reached'; what: string; beat?: string; speaker?: string }
  | { type: 'opened'; who: Named; what: string }
  | { type: 'smashed'; who: Named; what: string }
  | { type: 'would-not-open'; what: string; because: 'locked' | 'stuck' }
  | { type: 'forced'; who: Named; what: string; tries: Check[] }
  /** There is no roll when it turns out not to be locked. */
  | { type: 'picked'; who: Named; what: string; roll?: Check }
  | { type: 'closed'; who: Named; what: string }
  | { type: 'spiked'; who: Named; what: string; open: boolean }
  | { type: 'listened'; what: string; heard: boolean }
  | { type: 'searched'; where: string; turns: number; found: boolean; interrupted: boolean }
  | { type: 'checked-for-traps'; who: Named; what: string; found?: string }
  /** `at` is a spot further along the passage. */
  | { type: 'found'; who: Named; kind: 'secret-door' | 'trap' | 'cache' | 'trick'; what: string; at?: string }
  | { type: 'treasure'; things: Things; inside?: string }
  | { type: 'trap-sprung'; name: string; text?: string }
  | { type: 'disarmed'; who: Named; what: string; roll: Check };
