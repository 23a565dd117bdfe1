import { z } from 'zod';
import { scoreSchema } from '../../../rules/catalogue/entry.ts';
import { isAlive } from '../../../rules/creature.ts';
import { findEffect } from '../../../rules/effects.ts';
import { DAY } from '../../../rules/time.ts';
import { named } from '../../named.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { inflict, runSteps } from '../../powers/run-steps.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { markOnce } from './aura.ts';

/** When the effect that lends it ends, its `count` goes back on this ability score. */
export const givesBack = defineTrait(
  'givesBack',
  () => scoreSchema,
  (score) => ({
    ends({ self, effect }) {
      if (self.kind === 'character') self.scores[score] += effect?.count ?? 0;
    },
  }),
);

/** Takes a point of a character's ability score. All come back a while after the last, and 0 sets off `atZero`. */
export const sap = defineStep(
  'sap',
  ({ steps }) => durationSchema.extend({ score: scoreSchema, atZero: steps.default([]) }),
  (casting, { score, atZero, ...duration }) => {
    const { play, source } = casting;
    const { effects } = play.game;
    for (const victim of casting.targets.filter(isAlive)) {
      if (victim.kind !== 'character' || victim.scores[score] <= 0) continue;
      let loss = effects.find(({ on, grants }) => on === victim.id && givesBack.in(grants) === score);
      if (!loss) {
        loss = { kind: 'sapped', on: victim.id, source, grants: { givesBack: score } };
        effects.push(loss);
      }
      loss.count = (loss.count ?? 0) + 1;
      loss.until = endOf(casting, duration);
      const left = --victim.scores[score];
      play.tell({ type: 'sapped', who: named(victim), score, left });
      if (left === 0) runSteps({ ...casting, targets: [victim] }, atZero);
    }
  },
);

/** Magic heals it of nothing, and rest heals it on only one day in so many. */
export const festers = defineTrait(
  'festers',
  () => z.int().positive(),
  (days) => ({
    healed: ({ play }, amount, magical) => (!magical && Math.floor(play.game.clock / DAY) % days === 0 ? amount : 0),
  }),
);

const MAULED = 'mauled';

/** Steps that befall whoever loses over half their hit points, in one encounter, to natural attacks with this trait. */
export const mauls = defineTrait(
  'mauls',
  ({ steps }) => z.strictObject({ keys: oneOrMore(z.string()).default([]), steps }),
  ({ keys, steps }) => ({
    hits(bearer, { target, strike, damage }) {
      const { play } = bearer;
      if (!isAlive(target) || !strike.attack || strike.attack.byWeapon) return;
      markOnce(play, target, MAULED);
      const wounds = findEffect(play.game.effects, target.id, MAULED);
      if (!wounds) return;
      const before = wounds.count ?? 0;
      wounds.count = before + damage;
      if (before * 2 <= target.maxHp && wounds.count * 2 > target.maxHp) inflict(bearer, [target], steps, keys);
    },
  }),
);
