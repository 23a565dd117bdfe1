import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { PHASES } from '../../battle/orders.ts';
import { areOpposed, foes, groupOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { afflict } from '../../powers/conditions.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { inflict } from '../../powers/run-steps.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { endOwnEffect } from './concentration.ts';
import { setApart } from './sides.ts';

const NEAREST = 10;

/** Those that match `by` can cross, and take damage for it: double if they match `doubled`. */
const crossingSchema = z.strictObject({
  by: matchSchema,
  damage: diceSchema,
  keys: oneOrMore(z.string()).default([]),
  doubled: matchSchema.optional(),
});

function cross(bearer: Bearer, { damage, keys, doubled }: z.infer<typeof crossingSchema>): void {
  const { play, self } = bearer;
  play.tell({ type: 'crossed-wall', who: named(self) });
  endOwnEffect(bearer);
  setApart(play, self);
  const dice = doubled && matches(play, self, doubled) ? `(${damage})*2` : damage;
  inflict(bearer, [self], [{ damage: { dice, keys } }]);
}

/** Nothing passes between it and the other side, until it crosses or the two meet afresh. Set by `wall`. */
export const behindWall = defineTrait(
  'behindWall',
  () => z.strictObject({ crossed: crossingSchema.optional() }),
  ({ crossed }) => ({
    speed: () => 0,
    met: endOwnEffect,
    // It must not take a place in the front rank from those who have crossed.
    roundStarts({ play, self }) {
      const group = groupOf(play, self);
      if (group) group.distance = Math.max(group.distance, NEAREST);
    },
    resists: ({ play, self }, { by }) => !!by && areOpposed(play, by, self),
    foils({ play, self }, attacker) {
      if (areOpposed(play, attacker, self)) play.tell({ type: 'stopped-by-wall', who: named(attacker) });
      return areOpposed(play, attacker, self);
    },
    acts(bearer) {
      const { play, self, effect } = bearer;
      const stands = (): boolean => !effect || play.game.effects.includes(effect);
      const carryOut = (): void => {
        if (crossed && stands() && matches(play, self, crossed.by)) cross(bearer, crossed);
      };
      return { phase: PHASES.movement, carryOut };
    },
  }),
);

/** Puts a wall between the party and all its foes, whichever side raises it. */
export const wall = defineStep(
  'wall',
  () => durationSchema.extend({ crossed: crossingSchema.optional(), held: z.boolean().default(false) }),
  (casting, { crossed, held, ...duration }) => {
    const { play, by, source, casterLevel } = casting;
    const grants = { behindWall: by && groupOf(play, by) ? {} : { crossed } };
    const until = endOf(casting, duration);
    for (const group of play.game.encounter?.groups ?? []) group.distance = Math.max(group.distance, NEAREST);
    for (const foe of foes(play).filter(isAlive))
      afflict(play, foe, { kind: 'walled-off', source, casterLevel, until, grants, heldBy: held ? by?.id : undefined });
  },
);

/** The effect that lends this belongs to the place, and ends when the party goes elsewhere. */
export const local = defineTrait(
  'local',
  () => z.literal(true),
  () => ({ arrives: endOwnEffect }),
);
