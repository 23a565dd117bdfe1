import type { Score } from '../../../rules/catalogue/entry.ts';
import type { Sighting } from '../../encounter/events.ts';
import type { Named } from '../../named.ts';

export type FiendEvent =
  | { type: 'joined-the-fight'; sighting: Sighting }
  | { type: 'met-gaze'; who: Named[]; of: Named }
  | { type: 'saw-itself'; who: Named }
  | { type: 'found-nothing-to-hit'; who: Named; target: Named }
  | { type: 'sapped'; who: Named; score: Score; left: number }
  | { type: 'recoiled'; who: Named; from: string }
  | { type: 'took-shape'; who: Named; of: Named }
  | { type: 'lost-shape'; who: Named }
  | { type: 'weapon-stuck'; who: Named; weapon: string; in: Named };
