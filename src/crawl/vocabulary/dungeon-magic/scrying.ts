import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { pick } from '../../../rules/dice/stream.ts';
import type { Choice } from '../../choose.ts';
import { doorsHere } from '../../explore/exits.ts';
import { beyond } from '../../explore/listen.ts';
import { changePlace, positionOf } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import { defineAim, defineStep } from '../../powers/define.ts';
import { templateOf } from '../../stats.ts';
import { spendTurn } from '../../time/turns.ts';
import { presenceIn } from './foresight.ts';
import { knownPlaceChoices, stopKey, stopOf } from './places.ts';
import { canBeOverheard, company, isAudible, isUnscryable, isVisible, sceneOf, talks } from './sense-minds.ts';
import { survey } from './survey.ts';

/** What lies behind a door here, or a place that the party knows. */
export const thinkable = defineAim('thinkable', (play) => {
  const behind = (play.game.position ? doorsHere(play) : []).map(
    ({ label, aliases = [], value }): Choice<string> => ({
      label: `what lies beyond the ${label}`,
      aliases: [label, ...aliases],
      value: stopKey({ level: positionOf(play).level, place: beyond(play, value.doorway) }),
    }),
  );
  return [...behind, ...knownPlaceChoices(play)];
});

/** Shows the place aimed at as it is now, and `with` its `sounds` or the `thoughts` of those in it, their mood. */
export const scry = defineStep(
  'scry',
  () => z.strictObject({ with: z.enum(['sounds', 'thoughts']).optional() }),
  ({ play, by, aimed }, { with: extra }) => {
    const stop = stopOf(play, aimed);
    if (!by || !stop || !play.game.party.includes(by)) return;
    const { place, level } = stop;
    const all = presenceIn(play, place, level);
    const presence = all && { ...all, creatures: all.creatures.filter((creature) => !isUnscryable(play, creature)) };
    const heard = presence && extra === 'sounds' ? company(play, presence, isAudible, talks) : [];
    const overheard = presence && extra === 'thoughts' ? company(play, presence, canBeOverheard, () => true) : [];
    const findings = [sceneOf(play, place, presence, isVisible, level), ...heard, ...overheard];
    play.tell({ type: 'scried', who: named(by), findings });
  },
);

/** Everyone within so many feet hears the user's thoughts, and is not taken by surprise. */
export const broadcast = defineStep(
  'broadcast',
  () => z.int().positive(),
  ({ play, by }, feet) => {
    if (!by || !play.game.party.includes(by) || isUnscryable(play, by)) return;
    play.tell({ type: 'overheard', who: named(by) });
    for (const { place, offset } of survey(play, feet, 'doors'))
      if (offset && place.room) changePlace(play, place.id).warned = true;
    if (play.game.encounter?.surprised === 'foes') play.game.encounter.surprised = undefined;
  },
);

/** Tells the party each target's alignment. */
export const readAlignment = defineStep(
  'readAlignment',
  () => z.literal(true),
  ({ play, by, targets }) => {
    if (!by || !play.game.party.includes(by)) return;
    for (const target of targets.filter(isAlive)) {
      // One whose kind has several alignments is given its own only when somebody asks.
      if (target.kind === 'monster')
        target.alignment ??= pick(play.dice.stream('spawn'), templateOf(play, target).alignment.options);
      play.tell({ type: 'alignment-read', of: named(target), alignment: target.alignment });
    }
  },
);

/** The rest of the turn goes by, with all that may bring. In an encounter there is no time to lose, and none is. */
export const takeTheTurn = defineStep(
  'takeTheTurn',
  () => z.literal(true),
  ({ play }) => {
    if (play.game.position && !play.game.encounter) spendTurn(play);
  },
);
