import type { D20Roll } from '../../rules/attack-roll.ts';
import type { FeatKind } from '../magic/events.ts';
import type { Band, Named } from '../named.ts';
import type { Thing } from '../things/thing.ts';
import type { Order } from './orders.ts';

/** What a blow did. Players are told of defences as story, never as figures. */
export interface Harm {
  amount: number;
  defence?: 'immune' | 'reduced';
}

export type Idleness = 'holds' | 'out-of-reach' | 'reloading' | 'no-weapon';

export type BattleEvent =
  | { type: 'ordered'; who: Named; order: Order['type']; target?: Named; using?: string; kind?: FeatKind }
  | { type: 'round'; number: number; surprised?: 'party' | 'foes' }
  | { type: 'initiative'; party: number; foes: number }
  | { type: 'initiative-order'; rolls: { who: Named; total: number }[] }
  | { type: 'closed-in'; who?: Band; distance: number }
  /** `roll` is absent when the blow could not miss, and `harm` when it did miss or deals no damage. */
  | {
      type: 'attack';
      who: Named;
      target: Named;
      weapon: string;
      foe: boolean;
      roll?: D20Roll;
      harm?: Harm;
      times?: number;
    }
  | { type: 'idle'; who: Named; why: Idleness }
  | { type: 'hindered'; who: Named; by: string }
  | { type: 'withdrew'; who: Named }
  | { type: 'hid'; who: Named }
  | { type: 'routed'; who: Band }
  | { type: 'gear-destroyed'; who: Named; spared: Thing[] }
  | { type: 'cannot-hurt'; who: Band }
  | { type: 'planned'; who: Band; order: string }
  | { type: 'fell'; who: Named; foe: boolean; forGood: boolean }
  | { type: 'morale'; who: Band; roll: number; held: boolean }
  | { type: 'got-away'; who: Band; surrendered: boolean };
