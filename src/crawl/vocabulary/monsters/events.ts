import type { Score } from '../../../rules/catalogue/entry.ts';
import type { Sighting } from '../../encounter/events.ts';
import type { Named } from '../../named.ts';

export type MonsterEvent =
  | { type: 'seized'; who: Named; by: Named }
  | { type: 'divided'; who: Named; pieces: number }
  /** Without `destroyed`, a magic item has lost a plus. */
  | { type: 'corroded'; who: Named; item: string; destroyed: boolean }
  | { type: 'withstood-corrosion'; who: Named; item: string }
  | { type: 'heads-lost'; who: Named; heads: number }
  | { type: 'sprang'; who: Named; how: 'charge' | 'leap' | 'drop' | 'blink' }
  | { type: 'blinked-away'; who: Named; from: Named }
  | { type: 'joined-the-fight'; sighting: Sighting }
  | { type: 'met-gaze'; who: Named[]; of: Named }
  | { type: 'saw-itself'; who: Named }
  | { type: 'found-nothing-to-hit'; who: Named; target: Named }
  | { type: 'sapped'; who: Named; score: Score; left: number }
  | { type: 'recoiled'; who: Named; from: string }
  | { type: 'took-shape'; who: Named; of: Named }
  | { type: 'lost-shape'; who: Named }
  | { type: 'weapon-stuck'; who: Named; weapon: string; in: Named };
