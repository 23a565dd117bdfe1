import { z } from 'zod';
import { aim } from '../../battle/aim.ts';
import { PHASES } from '../../battle/orders.ts';
import { groupOf, inReachOf } from '../../battle/ranks.ts';
import { strikeAt } from '../../battle/strike.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { canAct, endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';
import { MELEE } from '../../state/encounter.ts';
import { templateOf } from '../../stats.ts';
import { bodyBlow, less } from './attacks.ts';

const POISED = 'poised';

/** It acts before everyone else: always, or in the round of its first attack, with `nextBonus` to initiative for the next. */
export const actsFirst = defineTrait(
  'actsFirst',
  () => z.union([z.literal('always'), z.strictObject({ nextBonus: z.int() })]),
  (terms) => {
    if (terms === 'always') return { acts: (_bearer, intended) => ({ ...intended, first: true }) };
    const bouts = ({ self }: Bearer): number => self.uses?.bouts ?? 0;
    return {
      acts: (bearer, intended) => (bouts(bearer) === 0 ? { ...intended, first: true } : intended),
      bonus: (bearer, stat) => (stat === 'initiative' && bouts(bearer) === 1 ? terms.nextBonus : 0),
      tick(bearer) {
        const { play, self } = bearer;
        // The whole group counts rounds of melee, or a long file of them would go first for ever.
        if (groupOf(play, self)?.distance === MELEE) self.uses = { ...self.uses, bouts: bouts(bearer) + 1 };
      },
    };
  },
);

/** One attack of this name is held back until the end of the round. */
export const strikesLate = defineTrait(
  'strikesLate',
  () => z.string(),
  (name) => ({
    routine: (_bearer, attacks) => less(attacks, [name], 1),
    attacked({ play, self }) {
      play.game.effects.push({ kind: POISED, on: self.id, until: play.game.clock + 1, hidden: true });
    },
    tick({ play, self }) {
      if (self.kind !== 'monster' || !hasCondition(play, self, POISED) || !canAct(play, self)) return;
      const attack = templateOf(play, self).attacks[0]?.find((printed) => printed.name === name);
      const victim = attack && aim(play, self, inReachOf(play, self));
      if (victim) strikeAt(play, self, victim, { ...bodyBlow(name, attack.damage, false), attack });
    },
  }),
);

/** Its bearer's next action goes on ending the effect, as this line tells. Out of a fight, that takes no time. */
export const takesARound = defineTrait(
  'takesARound',
  () => z.string().max(300),
  (text) => {
    const shakeOff = ({ play, self, effect }: Bearer): void => {
      if (!effect || !play.game.effects.includes(effect)) return;
      play.tell({ type: 'tale', text, user: named(self) });
      endEffects(play, self, (other) => other === effect);
    };
    return {
      acts: (bearer) => ({ phase: PHASES.movement, carryOut: () => shakeOff(bearer) }),
      tick(bearer, rounds) {
        if (rounds > 1 || !bearer.play.game.encounter) shakeOff(bearer);
      },
    };
  },
);

/** It acts after everyone else, whatever the initiative. */
export const actsLast = defineTrait(
  'actsLast',
  () => z.literal(true),
  () => ({ acts: (_bearer, intended) => ({ ...intended, slow: true }) }),
);
