import type { Choice } from '../../choose.ts';
import { DIRECTIONS } from '../../dungeon/grid.ts';
import { knownPlaces, labelOf, landmarkLabel } from '../../explore/landmarks.ts';
import type { Stop } from '../../explore/route.ts';
import { here, layoutAt } from '../../explore/whereabouts.ts';
import type { Play } from '../../play.ts';
import { defineAim } from '../../powers/define.ts';

/** A place as the value of an aim. */
export function stopKey({ level, place }: Stop): string {
  return `${place.id}@${level}`;
}

export function stopOf(play: Play, key = ''): Stop | undefined {
  const [, id, level = ''] = /^(\d+)@(.+)$/s.exec(key) ?? [];
  const place = play.levels.has(level) ? layoutAt(play, level).squares[Number(id)]?.place : undefined;
  return place && { level, place };
}

/** The other places that the party has numbered in this dungeon, or those of them that pass a test. */
export function knownPlaceChoices(play: Play, test: (stop: Stop) => boolean = () => true): Choice<string>[] {
  if (!play.game.position) return [];
  return knownPlaces(play)
    .filter((landmark) => landmark.place !== here(play) && test(landmark))
    .map((landmark) => ({
      label: landmarkLabel(play, landmark),
      aliases: [
        landmark.name,
        labelOf(landmark),
        ...(landmark.level === play.game.position?.level ? [landmark.number] : []),
      ],
      value: stopKey(landmark),
    }));
}

/** A point of the compass, underground. */
export const direction = defineAim('direction', (play) =>
  (play.game.position ? DIRECTIONS : []).map((side) => ({
    label: `the ${side} wall`,
    aliases: [side, side.charAt(0)],
    value: side,
  })),
);
