import pluralize from 'pluralize';
import type { Adventure } from '../crawl/dungeon/adventure.ts';

const PLACES_NAMED = 5;

/** What became of a foreign file, in plain sentences. It gives secrets away, so it is for the referee only. */
export interface ImportReport {
  format: string;
  understood: string;
  guessed: string[];
  leftOut: string[];
}

/** Gathers a report. A remark that is made of many places is printed once, with the first few of them. */
export class Remarks {
  readonly #guessed = new Map<string, Set<string>>();
  readonly #leftOut = new Map<string, Set<string>>();

  guess(remark: string, place?: string): void {
    add(this.#guessed, remark, place);
  }

  leaveOut(remark: string, place?: string): void {
    add(this.#leftOut, remark, place);
  }

  reportOn(adventure: Adventure, format: string): ImportReport {
    return { format, understood: census(adventure), guessed: worded(this.#guessed), leftOut: worded(this.#leftOut) };
  }
}

function add(remarks: Map<string, Set<string>>, remark: string, place?: string): void {
  const places = remarks.get(remark) ?? new Set();
  remarks.set(remark, place ? places.add(place) : places);
}

function worded(remarks: Map<string, Set<string>>): string[] {
  return Array.from(remarks, ([remark, places]) => {
    const more = places.size > PLACES_NAMED ? ` and ${places.size - PLACES_NAMED} more` : '';
    return places.size > 0 ? `${remark} (${[...places].slice(0, PLACES_NAMED).join('; ')}${more}).` : `${remark}.`;
  });
}

function census({ levels, content, story }: Adventure): string {
  const rooms = levels.flatMap((level) => level.rooms);
  const doors = levels.flatMap((level) => level.doors).filter(({ kind }) => kind !== 'arch');
  const stairs = levels.flatMap((level) => level.stairs);
  const caches = rooms.flatMap((room) => room.caches);
  const counts = {
    level: levels,
    room: rooms,
    door: doors,
    'secret door': doors.filter(({ secret }) => secret),
    gate: [...doors, ...stairs].filter(({ gate }) => gate),
    entrance: stairs.filter(({ kind }) => kind === 'out'),
    stairway: stairs.filter(({ kind }) => kind !== 'out'),
    encounter: rooms.filter(({ encounter }) => encounter),
    trap: [...rooms, ...doors, ...caches].filter(({ trap }) => trap),
    cache: caches,
    trigger: story?.triggers,
    quest: story?.quests,
    'bundled monster': content.monsters,
    'bundled item': content.items,
    'wandering table': content.tables,
  };
  const found = Object.entries(counts).flatMap(([noun, all]) => (all?.length ? pluralize(noun, all.length, true) : []));
  return `${found.join(', ')}.`;
}
