import type { Creature } from '../../rules/creature.ts';
import type { Play } from '../play.ts';
import { endEffects, hasCondition } from '../powers/conditions.ts';

/** The kind of effect on whoever has declared a spell and not yet cast it, or is keeping one going. */
export const CONCENTRATING = 'concentrating';

/** Being hit, or failing a save, breaks a creature's concentration. */
export function distract(play: Play, creature: Creature): void {
  if (hasCondition(play, creature, CONCENTRATING)) endEffects(play, creature, ({ kind }) => kind === CONCENTRATING);
}
