import type { Hoard } from '../../../rules/belongings.ts';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { freshStream, type Stream } from '../../../rules/dice/stream.ts';
import { spawnMonster } from '../../../rules/spawn.ts';
import { reactionFor } from '../../../rules/tables/reaction.ts';
import { rollLairTreasure } from '../../../rules/treasure/monster-treasure.ts';
import type { Place } from '../../dungeon/layout.ts';
import type { KeyedEncounter, Stance } from '../../dungeon/level.ts';
import { MOST_FOES } from '../../encounter/muster.ts';
import { occupantsOf, residentsOf } from '../../encounter/residents.ts';
import { naturalStance } from '../../encounter/stance.ts';
import { cacheState, changeCache, rollCache } from '../../explore/caches.ts';
import { changePlace, here, levelOf, placeState, positionOf } from '../../explore/whereabouts.ts';
import type { Play } from '../../play.ts';
import { adjusted } from '../../powers/powers-of.ts';
import type { Encounter } from '../../state/encounter.ts';

// A room's dice are rolled when the party walks in. Magic that looks ahead rolls them early and keeps the result,
// from streams of their own, so that what it passes over shifts no other roll.

function streamFor(play: Play, what: string, place: Place, level: string = positionOf(play).level): Stream {
  return freshStream(play.game.dice.seed, `foresight ${what} ${level} ${place.id}`);
}

/** Those who are in a place. Any whom the party has yet to meet are stand-ins. */
export interface Presence {
  creatures: Creature[];
  /** Rival adventurers, who are not rolled until they are met. */
  strangers: number;
  stance: Stance;
}

function standIns(play: Play, { monsters }: KeyedEncounter, stream: Stream): Creature[] {
  return monsters.flatMap(({ monster, count }) =>
    Array<Creature>(Number(count)).fill(spawnMonster(play.catalogue.monsters.get(monster), 'stand-in', stream)),
  );
}

function foresee(play: Play, keyed: KeyedEncounter, place: Place, level?: string): Presence {
  const stream = streamFor(play, 'occupants', place, level);
  const monsters = keyed.monsters.map(({ monster, count }) => ({
    monster,
    count: String(Math.min(MOST_FOES, Math.max(1, roll(count, stream)))),
  }));
  const creatures = standIns(play, { ...keyed, monsters }, stream);
  const [first] = creatures;
  const dice = roll('2d6', stream);
  const stance =
    keyed.stance ??
    (first && naturalStance(play, creatures)) ??
    reactionFor(play.catalogue, first ? adjusted(play, first, 'reaction', dice) : dice);
  changePlace(play, place.id, level).foreseen = { ...keyed, monsters, stance };
  return { creatures, strangers: keyed.npcParty?.count ?? 0, stance };
}

function encounterIn(play: Play, place: Place, level?: string): Encounter | undefined {
  return place === here(play) ? play.game.encounter : residentsOf(play, place, level);
}

export function presenceOf({ groups, stance }: Encounter): Presence {
  return { creatures: groups.flatMap(({ members }) => members.filter(isAlive)), strangers: 0, stance };
}

/** Who is in a place other than the party's own. */
export function presenceIn(play: Play, place: Place, level?: string): Presence | undefined {
  const residents = residentsOf(play, place, level);
  if (residents) return presenceOf(residents);
  const keyed = occupantsOf(play, place, level);
  return keyed && foresee(play, keyed, place, level);
}

function lairHoardIn(play: Play, place: Place): Hoard | undefined {
  const keyed = occupantsOf(play, place);
  const owner = encounterIn(play, place)?.hoardOf ?? (keyed?.hoard ? keyed.monsters[0]?.monster : undefined);
  if (!owner) return undefined;
  const { treasure } = play.catalogue.monsters.get(owner);
  const state = changePlace(play, place.id);
  state.lair ??= rollLairTreasure(play.catalogue, streamFor(play, 'lair', place), treasure, levelOf(play).number);
  return state.lair;
}

/** All the treasure in a place but what lies on its floor for the party to see. */
export function unseenHoardsIn(play: Play, place: Place): Hoard[] {
  const caches = (place.room?.caches ?? []).flatMap((cache, index) => {
    if (cacheState(play, index, place.id).opened) return [];
    const state = changeCache(play, index, place.id);
    state.contents ??= rollCache(play, cache, streamFor(play, `cache ${index}`, place));
    return state.contents;
  });
  const floor = place === here(play) ? undefined : placeState(play, place.id).floor;
  return [...caches, lairHoardIn(play, place), floor].filter((hoard) => hoard !== undefined);
}

export function hoardsIn(play: Play, place: Place): Hoard[] {
  const floor = place === here(play) ? placeState(play).floor : undefined;
  return [...unseenHoardsIn(play, place), ...(floor ? [floor] : [])];
}
