import { COINS, type Coin, coinCount, goldValue, type Hoard, type Stack } from '../../../rules/belongings.ts';
import { baseOf } from '../../../rules/characters/gear.ts';
import { sum } from '../../../rules/sum.ts';
import type { Place } from '../../dungeon/layout.ts';
import { cacheState, containerOf } from '../../explore/caches.ts';
import { stairsLabel } from '../../explore/exits.ts';
import type { Play } from '../../play.ts';
import { defineAim } from '../../powers/define.ts';
import { METALS } from '../../things/labels.ts';
import { hoardsIn } from './foresight.ts';
import type { Sense } from './sense.ts';

/** In coins of weight. */
const A_MASS = 1000;

function total(play: Play, place: Place, measure: (hoard: Hoard) => number): number {
  return sum(hoardsIn(play, place), measure);
}

function metalSense(atLeast: number): Sense {
  return {
    place({ play, about }, { place }) {
      const wanted = (coin: Coin): boolean => about.length === 0 || about.includes(METALS[coin]);
      const found = COINS.filter(
        (coin) => wanted(coin) && total(play, place, ({ coins }) => coins[coin] ?? 0) >= atLeast,
      );
      return found.length > 0 ? [{ sign: 'metal', metals: found.map((coin) => METALS[coin]) }] : [];
    },
  };
}

export const metal = metalSense(1);
export const massedMetal = metalSense(A_MASS);

export const gems: Sense = {
  place({ play }, { place }) {
    const count = total(play, place, ({ items }) => sum(items, (stack) => (stack.item === 'gem' ? stack.count : 0)));
    return count > 0 ? [{ sign: 'gems', count }] : [];
  },
};

function worthIn(play: Play, place: Place): number {
  return total(play, place, ({ coins, items }) =>
    items.reduce((sum, { value = 0, count }) => sum + value * count, goldValue(coins)),
  );
}

export const treasure: Sense = {
  place: ({ play }, { place }) => (worthIn(play, place) > 0 ? [{ sign: 'hoard' }] : []),
  single: ({ play }, spots) => spots.toSorted((a, b) => worthIn(play, b.place) - worthIn(play, a.place))[0],
};

const FIXTURES = ['stairs down', 'stairs up', 'way out', 'chest', 'coins'];
const ITEMS = [
  'gem',
  'jewellery',
  'key',
  'weapon',
  'armour',
  'shield',
  'potion',
  'scroll',
  'ring',
  'wand',
  'staff',
  'map',
];

/** A kind of thing to look for. The list never changes, so it gives nothing away. */
export const sought = defineAim('sought', () => [...FIXTURES, ...ITEMS].map((label) => ({ label, value: label })));

function isOfKind(play: Play, stack: Stack, kind: string): boolean {
  const item = baseOf(play.catalogue, stack);
  return item.kind === kind || item.id.split('-').includes(kind);
}

function holds(play: Play, place: Place, kind: string): boolean {
  if (kind === 'coins') return total(play, place, ({ coins }) => coinCount(coins)) > 0;
  if (kind === 'chest')
    return (place.room?.caches ?? []).some(
      (cache, index) => containerOf(cache) && !cacheState(play, index, place.id).opened,
    );
  if (FIXTURES.includes(kind)) return place.stairs.some((stairs) => stairsLabel(stairs) === kind);
  return hoardsIn(play, place).some(({ items }) => items.some((stack) => isOfKind(play, stack, kind)));
}

export const object: Sense = {
  place: ({ play, about }, { place }) =>
    about.filter((what) => holds(play, place, what)).map((what) => ({ sign: 'sought', what })),
  single: (_inquiry, [nearest]) => nearest,
  bearingOnly: true,
};
