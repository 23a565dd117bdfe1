import { z } from 'zod';
import type { Rules } from '../../../rules/catalogue/entry.ts';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { distanceBetween, inReachOf, opponentsOf } from '../../battle/ranks.ts';
import type { Bearer, Play } from '../../play.ts';
import { canAct, endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { inflict } from '../../powers/run-steps.ts';

/** The effect that lends it ends with the encounter. */
export const whileFighting = defineTrait(
  'whileFighting',
  () => z.literal(true),
  () => ({
    tick({ play, self, effect }) {
      if (!play.game.encounter) endEffects(play, self, (other) => other === effect);
    },
  }),
);

export const FOR_THIS_FIGHT: Rules = { whileFighting: true };

/** Notes something about a creature until the encounter ends, and says whether that is news. */
export function markOnce(play: Play, creature: Creature, kind: string, grants = FOR_THIS_FIGHT): boolean {
  if (hasCondition(play, creature, kind)) return false;
  play.game.effects.push({ kind, on: creature.id, hidden: true, grants });
  return true;
}

/** Its living enemies within so many feet, or else those in melee with it. */
export function enemiesNear({ play, self }: Bearer, feet?: number): Creature[] {
  if (feet === undefined) return inReachOf(play, self).filter(isAlive);
  return opponentsOf(play, self).filter((enemy) => isAlive(enemy) && distanceBetween(play, self, enemy) <= feet);
}

/** Steps that befall its enemies within so many feet, or in melee with it, as each round of a battle begins. */
export const aura = defineTrait(
  'aura',
  ({ steps }) =>
    z.strictObject({
      feet: z.int().positive().optional(),
      against: matchSchema.default({}),
      /** Only while it matches this itself. */
      while: matchSchema.default({}),
      /** Each meets it once in an encounter, however many of this kind there are. */
      once: z.boolean().default(false),
      keys: oneOrMore(z.string()).default([]),
      steps,
    }),
  ({ feet, against, while: state, once, keys, steps }) => ({
    roundStarts(bearer) {
      const { play, self, source } = bearer;
      if (!canAct(play, self) || !matches(play, self, state)) return;
      const exposed = enemiesNear(bearer, feet).filter(
        (enemy) =>
          !hasCondition(play, enemy, 'petrified') &&
          matches(play, enemy, against) &&
          (!once || markOnce(play, enemy, `braved-${source}`)),
      );
      inflict(bearer, exposed, steps, keys);
    },
  }),
);

/** Its first attack ends every effect of this kind that its kind has caused. */
export const attackEnds = defineTrait(
  'attackEnds',
  () => z.string(),
  (ended) => ({
    strikes({ play, self, source }) {
      for (const enemy of opponentsOf(play, self)) {
        endEffects(play, enemy, (effect) => effect.kind === ended && effect.source === source);
      }
    },
  }),
);
