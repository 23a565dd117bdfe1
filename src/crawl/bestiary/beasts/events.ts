import type { Named } from '../../named.ts';

export type BeastEvent =
  | { type: 'seized'; who: Named; by: Named }
  | { type: 'divided'; who: Named; pieces: number }
  /** Without `destroyed`, a magic item has lost a plus. */
  | { type: 'corroded'; who: Named; item: string; destroyed: boolean }
  | { type: 'withstood-corrosion'; who: Named; item: string }
  | { type: 'heads-lost'; who: Named; heads: number }
  | { type: 'sprang'; who: Named; how: 'charge' | 'leap' | 'drop' | 'blink' }
  | { type: 'blinked-away'; who: Named; from: Named };
