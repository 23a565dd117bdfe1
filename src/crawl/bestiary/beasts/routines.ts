import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { check } from '../../../rules/dice/stream.ts';
import { here } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { isA, templateOf } from '../../stats.ts';
import { hasCharged } from './approach.ts';
import { kinOf, less } from './limbs.ts';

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

/** Its kind fights in packs of this size, each with one routine. Those left over need `least` to make another. */
export const packs = defineTrait(
  'packs',
  () => z.strictObject({ of: z.int().positive(), least: z.int().positive().default(1) }),
  ({ of, least }) => ({
    routine(bearer, attacks) {
      const kin = kinOf(bearer);
      const packs = Math.floor(kin.length / of) + Number(kin.length % of >= least);
      return kin.indexOf(bearer.self) < packs ? attacks : [];
    },
  }),
);

/** In a passage it has room for only the first of its attacks. */
export const cramped = defineTrait(
  'cramped',
  () => z.literal(true),
  () => ({ routine: ({ play }, attacks) => (play.game.position && !here(play).room ? attacks.slice(0, 1) : attacks) }),
);

/** A bonus to hit, or multiplied damage, for some of its attacks. */
export const edge = defineTrait(
  'edge',
  () =>
    z.strictObject({
      with: oneOrMore(z.string()).optional(),
      against: matchSchema.default({}),
      /** Only its first attack of the day, or only while the party is surprised. */
      when: z.enum(['first', 'surprise']).optional(),
      attack: z.int().default(0),
      times: z.int().min(2).max(10).optional(),
    }),
  ({ with: names, against, when, attack, times }) => ({
    strikes({ play, self }, strike, target) {
      if ((names && !names.includes(strike.name)) || !matches(play, target, against)) return;
      if (when === 'surprise' && play.game.encounter?.surprised !== 'party') return;
      if (when === 'first') {
        if (self.uses?.edge) return;
        self.uses = { ...self.uses, edge: 1 };
      }
      strike.attackBonus += attack;
      strike.multiplier ??= times;
    },
  }),
);

/** Of those in its reach, it goes for the wounded, or for the largest. */
export const prefers = defineTrait(
  'prefers',
  () => z.enum(['wounded', 'largest']),
  (prey) => ({
    prefers({ play }, among) {
      const liked = among.filter((enemy) => (prey === 'wounded' ? enemy.hp < enemy.maxHp : isA(play, enemy, 'large')));
      return liked.length > 0 ? liked : among;
    },
  }),
);
