import type { Creature } from '../../../rules/creature.ts';
import type { Effect } from '../../../rules/effects.ts';
import { TURN } from '../../../rules/time.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { afflict, endEffects } from '../../powers/conditions.ts';
import { defineStep } from '../../powers/define.ts';
import { runSteps } from '../../powers/run-steps.ts';
import { endOf } from '../core/condition.ts';

const DOSE = { turns: '1d6+6' };
const SICK_TURNS = 3;

function potionsIn({ game, catalogue }: Play, drinker: Creature): Effect[] {
  return game.effects.filter(
    ({ on, source = '', hidden, until }) =>
      on === drinker.id && !hidden && until !== undefined && catalogue.items.find(source)?.kind === 'potion',
  );
}

/** A potion's steps, whose effects last 1d6+6 turns. On top of another potion, it ends both and sickens instead. */
export const dose = defineStep(
  'dose',
  ({ steps }) => steps,
  (casting, steps) => {
    const { play } = casting;
    for (const drinker of casting.targets) {
      const earlier = potionsIn(play, drinker);
      if (earlier.length > 0) {
        play.tell({ type: 'potions-mixed', who: named(drinker) });
        endEffects(play, drinker, (effect) => earlier.includes(effect));
        afflict(play, drinker, { kind: 'retching', until: play.game.clock + SICK_TURNS * TURN });
        continue;
      }
      const before = new Set(play.game.effects);
      runSteps({ ...casting, targets: [drinker] }, steps);
      const until = endOf(casting, DOSE);
      for (const effect of play.game.effects)
        if (!before.has(effect) && effect.source === casting.source) effect.until ??= until;
    }
  },
);
