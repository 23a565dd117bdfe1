import { z } from 'zod';
import { isDown } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { areAllDown, groupOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import { defineTrait } from '../../powers/define.ts';

export const regeneration = defineTrait(
  'regeneration',
  () =>
    z.strictObject({
      perRound: z.int().positive(),
      /** Rounds after its last wound before healing starts. */
      delayRounds: z.int().min(0).default(0),
      /** Damage of these kinds never heals. */
      blockedBy: z.array(z.string()).default([]),
      /** Rounds until it gets up again, unless damage that never heals has reached its full hit points. */
      risesAfter: diceSchema.optional(),
    }),
  ({ perRound, delayRounds, blockedBy, risesAfter }) => ({
    ignores: ({ self }, blow) => isDown(self) && !blow.keys.some((key) => blockedBy.includes(key)),

    hurt({ play, self }, blow, amount) {
      const { clock } = play.game;
      self.wounds ??= { lasting: 0, hurtAt: clock };
      const { wounds } = self;
      wounds.hurtAt = clock;
      const lasts = blow.keys.some((key) => blockedBy.includes(key));
      if (lasts) wounds.lasting = Math.min(self.maxHp, wounds.lasting + amount);
      // With nobody left to interfere, what has been started on a body is kept up until it is done.
      const atLeisure =
        lasts && wounds.lasting < self.maxHp && isDown(self) && !!groupOf(play, self) && areAllDown(play);
      if (atLeisure) wounds.lasting = self.maxHp;
      if (self.hp > 0 || !risesAfter) return;
      if (wounds.lasting < self.maxHp) {
        // The round in which it fell does not count.
        wounds.risesAt ??= clock + 1 + roll(risesAfter, play.dice.stream('combat'));
      } else {
        wounds.risesAt = undefined;
        play.tell({ type: 'burned-for-good', who: named(self), ...(atLeisure && { atLeisure }) });
      }
    },

    tick({ play, self }, rounds) {
      const { clock } = play.game;
      const { wounds } = self;
      let healsFrom = Math.max(clock - rounds, wounds ? wounds.hurtAt + delayRounds : 0);
      if (wounds?.risesAt !== undefined && clock >= wounds.risesAt) {
        healsFrom = Math.max(healsFrom, wounds.risesAt);
        wounds.risesAt = undefined;
        self.hp = 1;
        play.tell({ type: 'rose', who: named(self) });
      }
      const healed = Math.min(perRound * (clock - healsFrom), self.maxHp - (wounds?.lasting ?? 0) - self.hp);
      if (self.hp === 0 || healed <= 0) return;
      self.hp += healed;
      play.tell({ type: 'regenerated', who: named(self) });
    },
  }),
);
