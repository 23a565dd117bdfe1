import { addHoard, addStack, emptyHoard, type Hoard, isEmpty } from '../../rules/belongings.ts';
import type { Stream } from '../../rules/dice/stream.ts';
import { rollTreasureType, rollUnguarded } from '../../rules/treasure/hoards.ts';
import { makeStack } from '../../rules/treasure/magic-items.ts';
import { untried } from '../../rules/treasure/untried.ts';
import { type Choice, numbered } from '../choose.ts';
import type { Cache } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import type { FixtureState } from '../state/explored.ts';
import { thingsOf } from '../things/thing.ts';
import { changePlace, floorHere, here, levelOf, placeState } from './whereabouts.ts';

export function cacheState(play: Play, index: number, placeId?: number): Readonly<FixtureState> {
  return placeState(play, placeId).caches?.[index] ?? {};
}

export function changeCache(play: Play, index: number, placeId?: number): FixtureState {
  const place = changePlace(play, placeId);
  place.caches ??= {};
  place.caches[index] ??= {};
  return place.caches[index];
}

export interface CacheHere {
  cache: Cache;
  index: number;
}

/** Those that the party knows of and has not emptied out. */
function cachesInSight(play: Play): CacheHere[] {
  return (here(play).room?.caches ?? [])
    .map((cache, index) => ({ cache, index }))
    .filter(({ cache, index }) => !cacheState(play, index).opened && (!cache.hidden || cacheState(play, index).found));
}

/** A lock or a trap needs something to be on. */
export function containerOf({ container, locked, trap }: Cache): string | undefined {
  return container ?? (locked || trap ? 'chest' : undefined);
}

export function containersHere(play: Play): Choice<CacheHere & { label: string }>[] {
  const containers = cachesInSight(play).flatMap((value) => {
    const label = containerOf(value.cache);
    return label ? { label, aliases: ['chest'], value } : [];
  });
  return numbered(containers).map((choice) => ({ ...choice, value: { ...choice.value, label: choice.label } }));
}

export function rollCache(play: Play, cache: Cache, stream: Stream = play.dice.stream('treasure')): Hoard {
  const { catalogue } = play;
  const depth = levelOf(play).number;
  const hoard = { ...emptyHoard(), coins: { ...cache.coins } };
  for (const { item, count, value } of cache.items) {
    const stack = untried(catalogue, makeStack(catalogue, stream, item, count));
    addStack(hoard.items, value === undefined ? stack : { ...stack, value, unscored: true });
  }
  for (const letter of cache.types) addHoard(hoard, rollTreasureType(catalogue, stream, letter, depth));
  if (cache.unguarded) addHoard(hoard, rollUnguarded(catalogue, stream, depth));
  return hoard;
}

/** Puts treasure where the party can take it, and says so. */
export function reveal(play: Play, hoard: Hoard, inside?: string): void {
  if (isEmpty(hoard) && !inside) return;
  play.tell({ type: 'treasure', things: thingsOf(play.catalogue, hoard), inside });
  addHoard(floorHere(play), hoard);
}

export function emptyOut(play: Play, { cache, index }: CacheHere, inside?: string): void {
  const { contents = rollCache(play, cache) } = cacheState(play, index);
  Object.assign(changeCache(play, index), { opened: true, contents: undefined });
  reveal(play, contents, inside);
}

/** Reveals whatever lies here with nothing to open. */
export function noticeLooseTreasure(play: Play): void {
  for (const found of cachesInSight(play)) if (!containerOf(found.cache)) emptyOut(play, found);
}
