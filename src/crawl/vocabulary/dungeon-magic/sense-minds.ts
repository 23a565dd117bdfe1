import { z } from 'zod';
import { type Creature, isCharacter } from '../../../rules/creature.ts';
import type { Place } from '../../dungeon/layout.ts';
import { isHostile } from '../../dungeon/level.ts';
import { groupAt } from '../../encounter/muster.ts';
import { sightingsOf } from '../../encounter/sightings.ts';
import { containerOf } from '../../explore/caches.ts';
import { sizeOf } from '../../explore/describe-place.ts';
import { changePlace, placeState } from '../../explore/whereabouts.ts';
import type { Play } from '../../play.ts';
import { hasCondition } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';
import { isA, templateOf } from '../../stats.ts';
import type { Crowd, Sign } from './events.ts';
import { type Presence, presenceIn } from './foresight.ts';
import type { Sense } from './sense.ts';

/** No scrying shows its bearer, and nothing overhears their thoughts. */
export const unscryable = defineTrait('unscryable', () => z.literal(true));

export function isUnscryable(play: Play, creature: Creature): boolean {
  const entries = isCharacter(creature)
    ? creature.items.filter(({ equipped }) => equipped).map(({ item }) => play.catalogue.items.get(item))
    : [templateOf(play, creature)];
  return entries.some((entry) => unscryable.of(entry));
}

type Test = (play: Play, creature: Creature) => boolean;

export function crowdsOf(play: Play, { creatures, strangers }: Presence, test: Test): Crowd[] {
  const kindOf = (creature: Creature): string => creature.template ?? creature.kind;
  const passing = creatures.filter((creature) => test(play, creature));
  const groups = Array.from(new Set(passing.map(kindOf)), (kind) =>
    groupAt(
      0,
      passing.filter((one) => kindOf(one) === kind),
    ),
  );
  const crowds = sightingsOf(play, groups).map(({ name, plural, count, knownAs }) => ({
    name,
    plural,
    count,
    knownAs,
  }));
  return strangers > 0 ? [...crowds, { name: 'Adventurer', plural: 'Adventurers', count: strangers }] : crowds;
}

const isLiving: Test = (play, creature) => !isA(play, creature, 'undead') && !isA(play, creature, 'construct');

export const canBeOverheard: Test = (play, creature) =>
  isLiving(play, creature) && !isA(play, creature, 'mindless') && !isUnscryable(play, creature);

export const isAudible: Test = (play, creature) => !isA(play, creature, 'silent');

export const isVisible: Test = (play, creature) => !hasCondition(play, creature, 'invisible');

/** Those who pass a test, and their mood if any of them passes another. */
export function company(play: Play, presence: Presence, test: Test, showsMood: Test = () => false): Sign[] {
  const crowds = crowdsOf(play, presence, test);
  if (crowds.length === 0) return [];
  const moody = crowdsOf(play, presence, (_, one) => test(play, one) && showsMood(play, one)).length > 0;
  return [{ sign: 'creatures', crowds, mood: moody ? presence.stance : undefined }];
}

export const talks: Test = (play, creature) => isA(play, creature, 'intelligent');

export function meansHarm({ stance }: Presence): boolean {
  return isHostile(stance);
}

/** What an onlooker would see in a place. */
export function sceneOf(play: Play, place: Place, presence?: Presence, shows: Test = isVisible, level?: string): Sign {
  const { caches } = placeState(play, place.id, level);
  const containers = (place.room?.caches ?? []).flatMap((cache, index) =>
    cache.hidden || caches?.[index]?.opened ? [] : (containerOf(cache) ?? 'heap of belongings'),
  );
  const crowds = presence ? crowdsOf(play, presence, shows) : [];
  if (crowds.length > 0) changePlace(play, place.id, level).expected = true;
  return { sign: 'scene', description: place.room?.description, ...sizeOf(place), crowds, containers };
}

export const thoughts: Sense = {
  creatures: ({ play }, presence) => company(play, presence, canBeOverheard, () => true),
};

/** Through the ears of something living. Those who talk give their mood away. */
export const sounds: Sense = {
  creatures: ({ play }, presence) =>
    crowdsOf(play, presence, isLiving).length > 0 ? company(play, presence, isAudible, talks) : [],
};

export const enemies: Sense = {
  creatures: ({ play }, presence) => (meansHarm(presence) ? company(play, presence, () => true) : []),
};

/** Through the eyes of something living. */
export const sights: Sense = {
  place({ play }, { place, offset }) {
    const presence = offset && presenceIn(play, place);
    return presence && crowdsOf(play, presence, isLiving).length > 0 ? [sceneOf(play, place, presence)] : [];
  },
};

export const rooms: Sense = {
  place: ({ play }, { place, offset }) => (offset && place.room ? [sceneOf(play, place, presenceIn(play, place))] : []),
};
