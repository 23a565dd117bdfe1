import { z } from 'zod';
import type { Effect } from '../../../rules/effects.ts';
import { CONCENTRATING } from '../../battle/disruption.ts';
import { everyone } from '../../party.ts';
import type { Bearer } from '../../play.ts';
import { afflict, canAct, endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';

function isSustainedBy({ self, source }: Bearer): (effect: Effect) => boolean {
  return (effect) => effect.heldBy === self.id && effect.source === source;
}

export function endOwnEffect({ play, self, effect }: Bearer): void {
  endEffects(play, self, (other) => other === effect);
}

/** What it holds from the same source ends with this effect, which an attack ends. So does a walk, if it is `still`. */
export const sustains = defineTrait(
  'sustains',
  () => z.strictObject({ still: z.boolean().default(false) }),
  ({ still }) => ({
    strikes: endOwnEffect,
    arrives: (bearer) => still && endOwnEffect(bearer),
    tick(bearer) {
      const { play, self } = bearer;
      if (!canAct(play, self) || !play.game.effects.some(isSustainedBy(bearer))) endOwnEffect(bearer);
    },
    ends(bearer) {
      for (const other of everyone(bearer.play)) endEffects(bearer.play, other, isSustainedBy(bearer));
    },
  }),
);

/** The `held` effects of earlier steps last only while the user concentrates, with these traits meanwhile. */
export const concentrate = defineStep(
  'concentrate',
  ({ traits }) => z.strictObject({ still: z.boolean().default(false), grants: traits.default({}) }),
  ({ play, by, source }, { still, grants }) => {
    if (by && play.game.effects.some(isSustainedBy({ play, self: by, source })))
      afflict(play, by, { kind: CONCENTRATING, source, grants: { ...grants, sustains: { still } } });
  },
);

/** The effect that lends this ends once its bearer is no longer concentrating. */
export const whileConcentrating = defineTrait(
  'whileConcentrating',
  () => z.literal(true),
  () => ({ tick: (bearer) => hasCondition(bearer.play, bearer.self, CONCENTRATING) || endOwnEffect(bearer) }),
);
