import type { Check } from '../../rules/dice/stream.ts';
import type { Stance } from '../dungeon/level.ts';
import type { Named } from '../named.ts';

/** Creatures of one kind, as the party sees them. */
export interface Sighting {
  name: string;
  plural: string;
  count: number;
  distance: number;
  description?: string;
  /** The name of a lone character who has an entry of their own. */
  knownAs?: string;
}

export type Bait = 'food' | 'treasure' | 'oil';

export type EncounterEvent =
  | { type: 'met'; foes: Sighting[]; how: 'here' | 'wandering' | 'again'; surprised?: 'party' | 'foes' }
  | { type: 'stance'; stance: Stance; many: boolean; person?: string; roll?: { dice: number; bonus: number } }
  | { type: 'spoke'; who: Named; gold?: number; food?: true }
  | { type: 'waited' }
  | { type: 'moved-on'; many: boolean }
  | { type: 'fled' }
  | { type: 'bait'; bait: Bait; roll?: Check }
  | { type: 'chase'; outcome: 'not-followed' | 'outran' | 'lost-them' | 'outlasted' | 'caught'; rounds: number }
  | { type: 'victory' }
  | { type: 'monster-xp'; xp: number };
