import { z } from 'zod';
import { modifiers } from '../../../rules/characters/scores.ts';
import { isAlive } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { strikeAt } from '../../battle/strike.ts';
import { defineStep } from '../../powers/define.ts';
import { keysOf, runSteps } from '../../powers/run-steps.ts';
import { scoresOf } from '../../stats.ts';

/** An attack roll against each target, such as a thrown boulder or a harmful touch. Outside a fight, it cannot miss. */
export const attack = defineStep(
  'attack',
  ({ steps }) =>
    z.strictObject({
      name: z.string().default('touch'),
      damage: diceSchema.optional(),
      missile: z.boolean().default(false),
      bonus: z.int().default(0),
      hit: steps.default([]),
    }),
  (casting, { name, damage, missile, bonus, hit }) => {
    const { play, by } = casting;
    if (!by) return;
    const skill =
      by.kind === 'character' ? modifiers(play.catalogue, scoresOf(play, by))[missile ? 'missile' : 'melee'] : 0;
    const keys = [...keysOf(casting), ...(missile ? ['missile'] : [])];
    const certain = !play.game.encounter?.round;
    for (const target of casting.targets.filter(isAlive)) {
      const strike = { name, damage, missile, keys, certain, attackBonus: skill + bonus, damageBonus: 0 };
      if (strikeAt(play, by, target, strike)) runSteps({ ...casting, targets: [target] }, hit);
    }
  },
);
