import type { Choice } from '../choose.ts';
import type { Play } from '../play.ts';
import { knownPlaces, labelOf, landmarkLabel } from './landmarks.ts';
import { type Stop, wayOutOf } from './route.ts';
import { squareAt } from './whereabouts.ts';

/** Somewhere to walk to over known ground. */
export interface Goal {
  name: string;
  isReached(stop: Stop): boolean;
  leavesDungeon?: true;
}

/** Where it leads is worked out only once it is chosen. */
const ONWARD = { label: 'onward', aliases: ['explore', 'unexplored'], value: 'onward' } satisfies Choice<'onward'>;

export function onwardGoal({ isReached }: Pick<Goal, 'isReached'>): Goal {
  return { name: 'the nearest unexplored way', isReached };
}

export function goals(play: Play): Choice<Goal | 'onward'>[] {
  const { cameFrom, position } = play.game;
  const { name: town } = play.setting.town;
  const choices: Choice<Goal | 'onward'>[] = [
    {
      label: 'town',
      aliases: [town, 'home'],
      value: { name: 'the way out', isReached: (stop) => !!wayOutOf(stop), leavesDungeon: true },
    },
    ONWARD,
  ];
  if (cameFrom) {
    const previous = squareAt(play, cameFrom).place;
    choices.push({
      label: 'back',
      value: { name: 'where it last stopped', isReached: ({ place }) => place === previous },
    });
  }
  for (const landmark of knownPlaces(play)) {
    const { name, number } = landmark;
    const label = landmarkLabel(play, landmark);
    const aliases = landmark.level === position?.level ? [name, number, `room ${number}`] : [name, labelOf(landmark)];
    choices.push({ label, aliases, value: { name: label, isReached: ({ place }) => place === landmark.place } });
  }
  return choices;
}
