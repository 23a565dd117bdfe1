import { z } from 'zod';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import type { Effect } from '../../../rules/effects.ts';
import { harm } from '../../battle/harm.ts';
import { areOpposed, distanceBetween } from '../../battle/ranks.ts';
import { strikeAt } from '../../battle/strike.ts';
import { named } from '../../named.ts';
import { everyone } from '../../party.ts';
import type { Bearer } from '../../play.ts';
import { canAct, endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema, overlap } from '../../powers/match.ts';
import { MELEE } from '../../state/encounter.ts';
import { bodyBlow, isOnslaught, less } from './attacks.ts';

const SEIZED = 'seized';

interface Grip {
  victim: Creature;
  effect: Effect;
}

function gripsOf({ play, self }: Bearer): Grip[] {
  const holds = play.game.effects.filter(({ kind, heldBy }) => kind === SEIZED && heldBy === self.id);
  return holds.flatMap((effect) => {
    const victim = everyone(play).find(({ id }) => id === effect.on);
    return victim ? { victim, effect } : [];
  });
}

/** The creature that keeps up its bearer's effect, if it is still at hand. */
export function holderOf({ play, effect }: Bearer): Creature | undefined {
  return everyone(play).find(({ id }) => id === effect?.heldBy);
}

/** Its effect ends once the holder is helpless, out of reach or no longer an enemy, or the victim stops matching. */
export const gripped = defineTrait(
  'gripped',
  () => matchSchema,
  (match) => ({
    tick(bearer) {
      const { play, self, effect } = bearer;
      const holder = holderOf(bearer);
      const near = holder && areOpposed(play, self, holder) && distanceBetween(play, self, holder) <= MELEE;
      const holds =
        near && canAct(play, holder) && matches(play, self, match) && !hasCondition(play, self, 'petrified');
      if (!holds) endEffects(play, self, (other) => other === effect);
    },
  }),
);

/** After a hit it holds on, and in each later round hurts its victim with no roll instead of attacking. */
export const grips = defineTrait(
  'grips',
  ({ traits }) =>
    z.strictObject({
      with: oneOrMore(z.string()),
      /** Only for as long as the victim is like this. */
      while: matchSchema.default({}),
      /** What the post calls the damage. */
      as: z.string().default('grip'),
      damage: diceSchema.optional(),
      keys: oneOrMore(z.string()).default([]),
      /** The damage starts in the round of the hit. */
      atOnce: z.boolean().default(false),
      /** Each limb holds by itself, and the rest fight on. One edged blow of this much damage severs one. */
      limbs: z.strictObject({ severedBy: z.int().positive() }).optional(),
      /** Traits that the victim has for each hold. */
      grants: traits.default({}),
    }),
  ({ with: names, while: match, as, damage, keys, atOnce, limbs, grants }) => {
    const inItsGrip = { ...grants, gripped: match };
    const squeeze = ({ play, self }: Bearer, victim: Creature): void => {
      if (damage && isAlive(victim)) strikeAt(play, self, victim, bodyBlow(as, damage, true, keys));
    };
    return {
      hits(bearer, { target, strike }) {
        const { play, self, source } = bearer;
        if (!names.includes(strike.name) || !isAlive(target) || !matches(play, target, match)) return;
        const held = gripsOf(bearer);
        if (held.length > 0 && !limbs) return;
        // Several can hold one victim, so this does not replace an earlier hold as `afflict` would.
        play.game.effects.push({
          kind: SEIZED,
          on: target.id,
          source,
          heldBy: self.id,
          grants: inItsGrip,
        });
        if (!held.some(({ victim }) => victim === target))
          play.tell({ type: 'seized', who: named(target), by: named(self) });
        if (atOnce) squeeze(bearer, target);
      },

      routine(bearer, attacks) {
        const held = gripsOf(bearer).length;
        if (limbs) return less(attacks, names, held + (bearer.self.uses?.severed ?? 0));
        return held > 0 ? [] : attacks;
      },

      acts(bearer, intended) {
        if (!isOnslaught(intended) || gripsOf(bearer).length === 0) return intended;
        const carryOut = (): void => {
          const held = gripsOf(bearer);
          for (const { victim } of held) squeeze(bearer, victim);
          if (limbs || held.length === 0) intended.carryOut();
        };
        return { ...intended, carryOut };
      },

      hurt(bearer, blow, amount) {
        if (!limbs || amount < limbs.severedBy || !blow.keys.includes('edged')) return;
        const { play, self } = bearer;
        const held = gripsOf(bearer);
        const cut = held.find(({ victim }) => victim === blow.by) ?? held[0];
        if (!cut) return;
        self.uses = { ...self.uses, severed: (self.uses?.severed ?? 0) + 1 };
        play.tell({ type: 'tale', text: 'The blow severs a limb of {user}.', user: named(self) });
        endEffects(play, cut.victim, (effect) => effect === cut.effect);
      },
    };
  },
);

/** While it grips someone, the two share equally any damage that it takes with these keys. */
export const sharesWounds = defineTrait(
  'sharesWounds',
  () => oneOrMore(z.string()),
  (keys) => ({
    reduces: (bearer, blow, amount) => (overlap(keys, blow.keys) && gripsOf(bearer).length > 0 ? amount / 2 : amount),
    hurt(bearer, blow, amount) {
      const { play } = bearer;
      const by = keys.find((key) => blow.keys.includes(key));
      // A share is never shared again, or two such creatures could pass one wound back and forth.
      for (const { victim } of by && !blow.keys.includes('shared') ? gripsOf(bearer) : []) {
        harm(play, victim, { keys: [...blow.keys, 'shared'], roll: () => amount }, (done) =>
          play.tell({ type: 'harmed', who: named(victim), harm: done, by }),
        );
      }
    },
  }),
);

/** When two attacks of this name hit one victim in a round, it crushes them with no roll. */
export const hugs = defineTrait(
  'hugs',
  () => z.strictObject({ with: z.string(), damage: diceSchema }),
  ({ with: name, damage }) => ({
    attacked({ play, self }, hits) {
      const clawed = hits.filter(({ strike }) => strike.name === name).map(({ target }) => target);
      const victim = clawed.find((target, index) => clawed.indexOf(target) < index);
      if (victim && isAlive(victim) && canAct(play, self)) strikeAt(play, self, victim, bodyBlow('hug', damage, true));
    },
  }),
);
