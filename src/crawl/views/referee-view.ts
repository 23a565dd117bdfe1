import { foes } from '../battle/ranks.ts';
import { cacheState } from '../explore/caches.ts';
import { isKnown } from '../explore/door-state.ts';
import { here, placeState } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';

/** What the referee knows of the present scene and the players do not. */
export interface RefereesNotes {
  key?: string;
  notes?: string;
  secretDoors: string[];
  trap?: string;
  hiddenCaches: number;
  foes: { name: string; hp: number; maxHp: number }[];
}

export function refereesNotes(play: Play): RefereesNotes {
  const place = play.game.position && here(play);
  const room = place?.room;
  return {
    key: room?.key,
    notes: place ? room?.notes : play.setting.notes,
    secretDoors: (place?.ways ?? []).filter((way) => !isKnown(play, way)).map(({ direction }) => direction),
    trap: placeState(play).trap ? undefined : room?.trap?.name,
    hiddenCaches: (room?.caches ?? []).filter(({ hidden }, index) => hidden && !cacheState(play, index).found).length,
    foes: foes(play).map(({ name, hp, maxHp }) => ({ name, hp, maxHp })),
  };
}
