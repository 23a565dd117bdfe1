import { cacheState, changeCache, containerOf } from '../../explore/caches.ts';
import { changeDoor, doorState, hasYielded, isKnown } from '../../explore/door-state.ts';
import { doorsHere } from '../../explore/exits.ts';
import { noteLandmark } from '../../explore/landmarks.ts';
import { changePlace, isSeen, placeState } from '../../explore/whereabouts.ts';
import type { FixtureState } from '../../state/explored.ts';
import type { Sign } from './events.ts';
import type { Inquiry, Sense } from './sense.ts';
import type { Spot } from './survey.ts';

function isNews({ inPassing }: Inquiry, { trap }: Pick<FixtureState, 'trap'>): boolean {
  return trap === undefined || (trap === 'found' && !inPassing);
}

function roomTrap(inquiry: Inquiry, { place }: Spot): Sign[] {
  if (!place.room?.trap || !isNews(inquiry, placeState(inquiry.play, place.id))) return [];
  changePlace(inquiry.play, place.id).trap = 'found';
  return [{ sign: 'trap' }];
}

function doorTraps(inquiry: Inquiry, { squares, offset }: Spot): Sign[] {
  const { play } = inquiry;
  return squares.flatMap(({ ways }) =>
    ways.flatMap((way): Sign[] => {
      const state = doorState(play, way.key);
      // A door has two sides, and one that is known already is told of from the party's.
      const news = isNews({ ...inquiry, inPassing: inquiry.inPassing || offset !== undefined }, state);
      if (!way.door?.trap || !isKnown(play, way) || hasYielded(play, way) || !news) return [];
      changeDoor(play, way.key).trap = 'found';
      const seen = doorsHere(play).find(({ value }) => value.doorway.key === way.key);
      return [{ sign: 'trap', on: seen?.label ?? way.door.kind }];
    }),
  );
}

function cacheTraps(inquiry: Inquiry, { place }: Spot): Sign[] {
  return (place.room?.caches ?? []).flatMap((cache, index): Sign[] => {
    const state = cacheState(inquiry.play, index, place.id);
    if (!cache.trap || state.opened || !isNews(inquiry, state)) return [];
    Object.assign(changeCache(inquiry.play, index, place.id), { trap: 'found', found: true });
    return [{ sign: 'trap', on: containerOf(cache) }];
  });
}

export const traps: Sense = {
  keepsTrack: true,
  place: (inquiry, spot) => [roomTrap, doorTraps, cacheTraps].flatMap((find) => find(inquiry, spot)),
};

export const secretDoors: Sense = {
  keepsTrack: true,
  place: ({ play }, { place, squares }) =>
    squares
      .flatMap(({ ways }) => ways.filter((way) => !isKnown(play, way)))
      .map(({ key, direction }) => {
        changeDoor(play, key).found = true;
        if (isSeen(play, place)) noteLandmark(play, place);
        return { sign: 'secret-door', direction };
      }),
};

export const hiddenThings: Sense = {
  keepsTrack: true,
  place: ({ play }, { place }) =>
    (place.room?.caches ?? []).flatMap((cache, index): Sign[] => {
      if (!cache.hidden || cacheState(play, index, place.id).found) return [];
      changeCache(play, index, place.id).found = true;
      return [{ sign: 'cache', what: containerOf(cache) ?? 'cache' }];
    }),
};

/** An oddity of construction is free text, so its kind is told by the words in it. */
export const stonework: Sense = {
  place({ play, about }, { place }) {
    const what = place.room?.constructionTrick;
    if (!what || (about.length > 0 && !about.some((word) => what.toLowerCase().includes(word)))) return [];
    changePlace(play, place.id).trickFound = true;
    return [{ sign: 'stonework', what }];
  },
};
