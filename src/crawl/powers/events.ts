import type { D20Roll } from '../../rules/attack-roll.ts';
import type { Save } from '../../rules/catalogue/entry.ts';
import type { Harm } from '../battle/events.ts';
import type { Named } from '../named.ts';

export type PowerEvent =
  | { type: 'harmed'; who: Named; harm: Harm; by?: string }
  | { type: 'healed'; who: Named; amount: number }
  /** `roll` is absent when the save could not fail. */
  | { type: 'saved'; who: Named; against: Save; roll?: D20Roll }
  | { type: 'effect-began'; who: Named; kind: string }
  | { type: 'effect-ended'; who: Named; kind: string }
  | { type: 'unaffected'; who: Named }
  | { type: 'drained'; who: Named; levels: number; level?: number }
  /** An author's line, in which `{user}` and `{target}` stand for those two. */
  | { type: 'tale'; text: string; user?: Named; target?: Named }
  | { type: 'regenerated'; who: Named }
  | { type: 'rose'; who: Named }
  | { type: 'burned-for-good'; who: Named; atLeisure?: true };
