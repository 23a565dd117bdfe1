import { z } from 'zod';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { groupOf } from '../../battle/ranks.ts';
import { scoreFoes } from '../../encounter/spoils.ts';
import { named } from '../../named.ts';
import { everyone } from '../../party.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { hitDiceOf } from '../../stats.ts';
import { depart } from '../enchantments/sides.ts';

const NORMAL_HUMAN = 0.5;

/** When the effect that lends it ends, so does all else from the same source that is on its bearer or held by it. */
export const upholds = defineTrait(
  'upholds',
  () => z.literal(true),
  () => ({
    ends({ play, self, source }) {
      for (const other of everyone(play))
        endEffects(play, other, (effect) => effect.source === source && (other === self || effect.heldBy === self.id));
    },
  }),
);

/** Keeps the targets that fit beside those already held from this source: `most`, or the `count` of the user's effect. */
export const withinGrasp = defineStep(
  'withinGrasp',
  () => z.strictObject({ of: z.enum(['hitDice', 'heads']), most: z.int().positive().optional() }),
  (casting, { of, most }) => {
    const { play, by, source } = casting;
    const own = play.game.effects.filter((effect) => effect.source === source);
    const cost = (creature: Creature): number =>
      of === 'heads' ? 1 : Math.max(NORMAL_HUMAN, hitDiceOf(play, creature).count);
    const held = everyone(play).filter(({ id }) => own.some(({ on, heldBy }) => on === id && heldBy === by?.id));
    const limit = most ?? own.find(({ on, count }) => on === by?.id && count)?.count ?? 0;
    let left = held.reduce((room, creature) => room - cost(creature), limit);
    casting.targets = casting.targets.filter((target) => {
      const fits = cost(target) <= left;
      if (fits) left -= cost(target);
      return fits;
    });
  },
);

/** Takes each foe out of the game, gear and all, for a charge each. It counts as beaten. */
export const imprison = defineStep(
  'imprison',
  () => z.literal(true),
  ({ play, stack, targets }) => {
    const { encounter } = play.game;
    for (const foe of targets.filter(isAlive)) {
      if (!encounter || !groupOf(play, foe) || !stack?.charges) continue;
      stack.charges--;
      play.tell({ type: 'imprisoned', who: named(foe) });
      scoreFoes(play, encounter, [foe]);
      depart(play, foe);
    }
  },
);
