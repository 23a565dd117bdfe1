import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { check, pick } from '../../../rules/dice/stream.ts';
import { here } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { isA, templateOf } from '../../stats.ts';
import { hasCharged } from './approach.ts';
import { less } from './attacks.ts';
import { kinOf } from './band.ts';

const TRAMPLE = 'trample';
const AGAINST_THE_SMALL = 4;

/** Three rounds in four it tramples instead, unless it has just charged, at +4 against anything that is not large. */
export const tramples = defineTrait(
  'tramples',
  () =>
    z.strictObject({
      /** For one with no trample among its printed attacks. */
      damage: diceSchema.optional(),
      /** It takes this many, and only the first of them rolls for it. */
      herd: z.int().positive().optional(),
    }),
  ({ damage, herd }) => ({
    routine(bearer, attacks) {
      const { play, self } = bearer;
      if (self.kind !== 'monster' || hasCharged(bearer)) return attacks;
      const kin = kinOf(bearer);
      if (herd && (kin.length < herd || kin[0] !== self)) return attacks;
      if (!check(play.dice.stream('combat'), 3, 4).passed) return attacks;
      const printed = templateOf(play, self).attacks.find(([first]) => first?.name === TRAMPLE);
      return printed ?? attacks.slice(0, 1).map((attack) => ({ ...attack, count: '1', name: TRAMPLE, damage }));
    },
    strikes({ play }, strike, target) {
      if (strike.name === TRAMPLE && !isA(play, target, 'large')) strike.attackBonus += AGAINST_THE_SMALL;
    },
  }),
);

/** Each so many hit points that it has lost cost it one attack of this name. */
export const heads = defineTrait(
  'heads',
  () => z.strictObject({ with: z.string(), hp: z.int().positive() }),
  ({ with: name, hp }) => {
    const lost = ({ self }: Bearer, ago = 0): number => Math.floor((self.maxHp - self.hp - ago) / hp);
    return {
      routine: (bearer, attacks) => less(attacks, [name], lost(bearer)),
      hurt(bearer, _blow, amount) {
        const { play, self } = bearer;
        const fallen = lost(bearer) - lost(bearer, amount);
        if (isAlive(self) && fallen > 0) play.tell({ type: 'heads-lost', who: named(self), heads: fallen });
      },
    };
  },
);

/** In a passage it has room for only the first of its attacks. */
export const cramped = defineTrait(
  'cramped',
  () => z.literal(true),
  () => ({ routine: ({ play }, attacks) => (play.game.position && !here(play).room ? attacks.slice(0, 1) : attacks) }),
);

/** Which printed routine it uses, less the attacks that another block carries out. */
export const routines = defineTrait(
  'routines',
  () =>
    z.strictObject({
      pick: z.enum(['first', 'random']).default('first'),
      without: oneOrMore(z.string()).default([]),
      /** It goes through the routine this many times, choosing a victim for each. */
      times: z.int().min(1).max(10).default(1),
    }),
  ({ pick: choice, without, times }) => ({
    routine({ play, self }, given) {
      const left = (self.kind === 'monster' ? templateOf(play, self).attacks : [given])
        .map((routine) => routine.filter(({ name }) => !without.includes(name)))
        .filter((routine) => routine.length > 0);
      return choice === 'random' && left.length > 1 ? pick(play.dice.stream('combat'), left) : (left[0] ?? []);
    },
    attacks: (_bearer, usual) => usual * times,
  }),
);

/** These attacks take the place of its own. */
export const fightsWith = defineTrait(
  'fightsWith',
  () => oneOrMore(z.strictObject({ name: z.string(), damage: diceSchema, count: diceSchema.default('1') })),
  (attacks) => {
    const plain = { damageOptions: [], byWeapon: false, weaponModifier: 0, effects: [] };
    const routine = attacks.map((attack) => ({ ...plain, ...attack }));
    return { routine: () => routine };
  },
);
