import { z } from 'zod';
import type { Creature } from '../../../rules/creature.ts';
import { alliesOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import type { Bearer, Blow } from '../../play.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema, overlap } from '../../powers/match.ts';
import { hitDiceOf } from '../../stats.ts';
import { endOwnEffect } from './concentration.ts';

/** Stops melee attacks, or else missiles, from those that match any of `from`. */
export const wardsOff = defineTrait(
  'wardsOff',
  () =>
    z.strictObject({
      from: oneOrMore(matchSchema).default([{}]),
      missiles: z.boolean().default(false),
      /** Attacks with any of these keys get through. */
      unless: oneOrMore(z.string()).default([]),
      /** Striking such a creature in melee ends it, for everyone on that side who has it from the same source. */
      broken: z.boolean().default(false),
    }),
  ({ from, missiles, unless, broken }) => {
    const bars = ({ play }: Bearer, other: Creature): boolean => from.some((match) => matches(play, other, match));
    return {
      foils(bearer, attacker, strike) {
        const stopped = strike.missile === missiles && !overlap(unless, strike.keys) && bars(bearer, attacker);
        if (stopped) bearer.play.tell({ type: 'warded-off', who: named(bearer.self), attacker: named(attacker) });
        return stopped;
      },
      strikes(bearer, strike, target) {
        const { play, self, effect } = bearer;
        if (!broken || !effect || strike.missile || !bars(bearer, target)) return;
        for (const ally of alliesOf(play, self))
          endEffects(play, ally, ({ kind, source }) => kind === effect.kind && source === effect.source);
      },
    };
  },
);

/** Its armour class is no worse than this. */
export const armoured = defineTrait(
  'armoured',
  () => z.strictObject({ ac: z.int(), missiles: z.int().optional() }),
  ({ ac, missiles = ac }) => ({ armour: (_bearer, own, { strike }) => Math.min(own, strike?.missile ? missiles : ac) }),
);

/** A breath that deals its breather's hit points counts a die for each of its hit dice. */
function diceOf({ play }: Bearer, { dice, by, keys }: Blow): number {
  return dice ?? (by && keys.includes('breath') ? hitDiceOf(play, by).count : 1);
}

/** An element cannot hurt it unless it is magic or breath, and then saves are easier and each die counts for less. */
export const resistant = defineTrait(
  'resistant',
  () => z.strictObject({ to: z.string(), save: z.int().default(2), perDie: z.int().min(0).default(1) }),
  ({ to, save, perDie }) => ({
    ignores: (_bearer, { keys }) => keys.includes(to) && !overlap(keys, ['magic', 'breath']),
    bonus: (_bearer, stat, { keys }) => (stat === 'save' && keys?.includes(to) ? save : 0),
    reduces(bearer, blow, amount) {
      const dice = blow.keys.includes(to) ? diceOf(bearer, blow) : 0;
      return Math.min(amount, Math.max(dice, amount - dice * perDie));
    },
  }),
);

/** Each attack on it bursts one of its effect's `count` of doubles instead. */
export const doubles = defineTrait(
  'doubles',
  () => z.literal(true),
  () => ({
    foils(bearer, attacker) {
      const { play, self, effect } = bearer;
      if (!effect?.count) return false;
      effect.count--;
      play.tell({ type: 'double-burst', who: named(self), attacker: named(attacker), left: effect.count });
      if (effect.count === 0) endOwnEffect(bearer);
      return true;
    },
  }),
);

/** Its enemies aim at an image of it, which missiles and spells pass through and a blow in melee ends. */
export const decoy = defineTrait(
  'decoy',
  () => z.literal(true),
  () => ({
    resists: ({ play, self }, { by, casterLevel }) =>
      casterLevel !== undefined && !!by && !alliesOf(play, self).includes(by),
    foils(bearer, attacker, { missile }) {
      const { play, self } = bearer;
      if (missile) play.tell({ type: 'unaffected', who: named(self) });
      else play.tell({ type: 'double-burst', who: named(self), attacker: named(attacker), left: 0 });
      if (!missile) endOwnEffect(bearer);
      return true;
    },
  }),
);

/** No magic reaches it but that of the same source. */
export const spellProof = defineTrait(
  'spellProof',
  () => z.literal(true),
  () => ({ resists: ({ source }, casting) => casting.casterLevel !== undefined && casting.source !== source }),
);
