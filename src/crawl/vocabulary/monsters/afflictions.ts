import { z } from 'zod';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import { findEffect } from '../../../rules/effects.ts';
import { TURN } from '../../../rules/time.ts';
import { alliesOf } from '../../battle/ranks.ts';
import { afflict, canAct, endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { saves } from '../core/save.ts';

/** Each of a target's friends who can see it saves, or shares its effect of this kind for as long as that lasts. */
export const spread = defineStep(
  'spread',
  () => z.strictObject({ kind: z.string(), against: saveSchema }),
  (casting, { kind, against }) => {
    const { play } = casting;
    for (const target of casting.targets) {
      const effect = findEffect(play.game.effects, target.id, kind);
      for (const friend of alliesOf(play, target)) {
        const watches =
          canAct(play, friend) && !hasCondition(play, friend, 'blind') && !hasCondition(play, friend, kind);
        if (effect && watches && !saves({ ...casting, keys: ['magic'] }, friend, against))
          afflict(play, friend, effect);
      }
    }
  },
);

/** After so many turns of the effect, its bearer suffers this other kind until the first would end. */
export const wearsOut = defineTrait(
  'wearsOut',
  () => z.strictObject({ turns: z.int().positive(), kind: z.string() }),
  ({ turns, kind }) => ({
    tick({ play, self, source, effect }, rounds) {
      if (!effect) return;
      effect.count = (effect.count ?? 0) + rounds;
      const { count, until } = effect;
      const lasts = until === undefined || until > play.game.clock;
      if (lasts && count >= turns * TURN && !hasCondition(play, self, kind))
        afflict(play, self, { kind, source, until });
    },
  }),
);

/** Magical healing ends the effect, and then restores no hit points. */
export const takesHealing = defineTrait(
  'takesHealing',
  () => z.literal(true),
  () => ({
    healed({ play, self, effect }, amount, magical) {
      if (!magical) return amount;
      endEffects(play, self, (other) => other === effect);
      return 0;
    },
  }),
);
