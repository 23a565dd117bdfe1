import type { Score } from '../../rules/catalogue/entry.ts';
import type { Check } from '../../rules/dice/stream.ts';
import type { FlagValue } from '../dungeon/gate.ts';
import type { Named } from '../named.ts';
import type { Thing, Things } from '../things/thing.ts';

/** Something that the rules do not cover. With `rules`, the action is the name of a spell or an item, and that is its text. */
export interface Question {
  who: Named;
  action: string;
  rules?: string;
}

export type Verdict =
  | { kind: 'plain'; yes: boolean }
  | { kind: 'check'; ability: Score; modifier: number; roll: Check }
  | { kind: 'chance'; roll: Check }
  /** The answer is the narration or the whisper that follows. */
  | { kind: 'words' };

/** Why the bot ruled. */
export type StandIn = 'no-referee' | 'away' | 'alone' | 'deadline' | 'queue-full';

/** `users` are those to notify. */
export type RulingEvent =
  | { type: 'attempted'; question: Question }
  | { type: 'ruling-awaited'; id: number; due: number; users: string[] }
  /** The question is repeated when the answer comes in a later post. */
  | { type: 'ruled'; question?: Question; verdict: Verdict; standIn?: StandIn; users: string[] }
  | { type: 'said'; who: Named; words: string }
  | { type: 'narrated'; words: string }
  | { type: 'whispered'; id: number; users: [string] }
  | { type: 'referee-changed'; by: string; referee?: string; waiting: number; users: string[] }
  | { type: 'host-changed'; by: string; host: string; users: string[] };

export type DoorPosition = 'open' | 'shut' | 'stuck' | 'locked';
export type TimeUnit = 'rounds' | 'turns' | 'hours' | 'days';

export type RefereeEvent =
  | RulingEvent
  | { type: 'hidden-roll'; purpose: string; who?: Named; roll: Check }
  | { type: 'party-ready'; level: number; members: { name: string; className: string; hp: number }[] }
  | { type: 'flag-set'; key: string; value: FlagValue }
  | { type: 'granted'; who: Named; thing: Thing }
  | { type: 'taken-away'; who: Named; things: Things }
  | { type: 'revived'; who: Named; hp: number }
  | { type: 'dismissed'; who: Named[] }
  | { type: 'door-set'; what: string; position: DoorPosition }
  /** What the party can tell of that. */
  | { type: 'door-stirred'; what: string; how: 'opens' | 'shuts' | 'gives' }
  | { type: 'party-moved' }
  | { type: 'time-passed'; amount: number; unit: TimeUnit; interrupted: boolean }
  | { type: 'revealed'; what: string };
