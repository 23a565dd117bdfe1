import { z } from 'zod';
import { modifiers } from '../../../rules/characters/scores.ts';
import { foes } from '../../battle/ranks.ts';
import { takeStance } from '../../encounter/meet.ts';
import { isPeaceful, rollReaction } from '../../encounter/stance.ts';
import { defineStep } from '../../powers/define.ts';
import { runSteps } from '../../powers/run-steps.ts';

/** Short of a fight, the foes let the party pass if every one of them is a target. */
export const pacify = defineStep(
  'pacify',
  () => z.literal(true),
  ({ play, targets }) => {
    const { encounter } = play.game;
    if (encounter?.round === 0 && !isPeaceful(encounter) && foes(play).every((foe) => targets.includes(foe)))
      takeStance(play, encounter, 'indifferent');
  },
);

/** Short of a fight, the user talks to the targets for a fresh reaction roll. These steps follow if it makes friends. */
export const converse = defineStep(
  'converse',
  ({ steps }) => z.strictObject({ friendly: steps.default([]) }),
  (casting, { friendly }) => {
    const { play, by, targets } = casting;
    const { encounter, party } = play.game;
    if (encounter?.round !== 0 || targets.length === 0 || by?.kind !== 'character' || !party.includes(by)) return;
    rollReaction(play, encounter, modifiers(play.catalogue, by.scores).reaction);
    play.game.scene++;
    if (encounter.stance === 'friendly') runSteps(casting, friendly);
  },
);
