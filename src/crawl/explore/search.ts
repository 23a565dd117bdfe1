import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Character } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import { DIRECTIONS } from '../dungeon/grid.ts';
import type { Square, Way } from '../dungeon/layout.ts';
import { hiddenCheck } from '../hidden-check.ts';
import { named } from '../named.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { hasBit, withBit } from '../state/bit-set.ts';
import { canSee } from '../time/light.ts';
import { spendTurn } from '../time/turns.ts';
import { cacheState, changeCache, noticeLooseTreasure } from './caches.ts';
import { changeDoor, isKnown, waysOut } from './door-state.ts';
import type { ExploreEvent } from './events.ts';
import { carryOn } from './exits.ts';
import { type Fixture, fixturesHere } from './fixtures.ts';
import { labelOf, landmarkAt, noteLandmark } from './landmarks.ts';
import { inspect, inspectorOf } from './thievery.ts';
import { changePlace, exploredAt, here, isSeen, placeState } from './whereabouts.ts';

export type SearchTarget = { where: string; squares: Square[] } | { fixture: Fixture };

/** The squares of passage that the party has walked, from a way out of here to the next place. */
function passageBeyond(play: Play, first: Way): Square[] {
  const squares = new Set<Square>();
  let way: Way | undefined = first;
  for (; way && isSeen(play, way.to.place) && !way.to.place.room && !squares.has(way.to); way = carryOn(play, way)) {
    squares.add(way.to);
  }
  return [...squares];
}

/** The room; or, in a corridor, this spot and the stretches of it that the party has walked. */
export function surroundings(play: Play): { where: string; squares: Square[] } {
  const place = here(play);
  if (place.room) return { where: 'room', squares: place.squares };
  const stretches = waysOut(play, place).flatMap((way) => (way.door ? [] : passageBeyond(play, way)));
  return { where: 'passage', squares: [...new Set([...place.squares, ...stretches])] };
}

export function searchTargets(play: Play): Choice<SearchTarget>[] {
  const place = here(play);
  const whole = surroundings(play);
  const walls = DIRECTIONS.map((side) => ({
    where: `${side} wall`,
    side,
    squares: place.squares.filter(({ ways }) => !ways.some((way) => way.direction === side && way.to.place === place)),
  }));
  const passages = DIRECTIONS.map((side) => ({
    where: `${side} passage`,
    squares: waysOut(play, place).flatMap((way) => (way.direction === side ? passageBeyond(play, way) : [])),
  }));
  return [
    { label: whole.where, aliases: ['here'], value: whole },
    ...(place.squares.length > 1 ? walls : []).map(({ side, ...value }) => ({
      label: value.where,
      aliases: [side],
      value,
    })),
    ...passages.filter(({ squares }) => squares.length > 1).map((value) => ({ label: value.where, value })),
    ...fixturesHere(play).map(({ label, value }) => ({
      label,
      aliases: [value.kind === 'door' ? 'door' : 'chest'],
      value: { fixture: value },
    })),
  ];
}

type Sweep = { who: Character; square: Square }[];

/** Who takes which square in each turn of one pass. Nobody gets a second try, and a broken-off pass is finished first. */
export function planSearch(play: Play, squares: readonly Square[]): Sweep[] {
  const { searched } = exploredAt(play);
  const lanes = ableCharacters(play).map((who) => ({ who, tried: searched[who.id] ?? '', turns: 0 }));
  const tries = squares.map(({ index }) => lanes.filter(({ tried }) => hasBit(tried, index)).length);
  const fewest = tries.reduce((least, count) => Math.min(least, count), lanes.length);
  const sweeps: Sweep[] = [];
  for (const square of squares.filter((_, index) => tries[index] === fewest)) {
    let free: (typeof lanes)[number] | undefined;
    for (const lane of lanes) if (!hasBit(lane.tried, square.index) && (!free || lane.turns < free.turns)) free = lane;
    if (!free) continue;
    const turn = free.turns++;
    sweeps[turn] = [...(sweeps[turn] ?? []), { who: free.who, square }];
  }
  return sweeps;
}

/** One die serves for everything in the square, and is rolled whether or not anything is there. */
function searchSquare(play: Play, who: Character, square: Square): boolean {
  const { place } = square;
  const { searched } = exploredAt(play);
  searched[who.id] = withBit(searched[who.id] ?? '', square.index);
  const { findSecretDoors = 1, findRoomTraps = 1, findConstructionTricks = 0 } = featuresOf(play.catalogue, who);
  const { die } = hiddenCheck(play, { purpose: 'searching', who, needs: findSecretDoors });
  let found = false;
  const find = (kind: Extract<ExploreEvent, { type: 'found' }>['kind'], what: string): void => {
    const spot = place === here(play) ? undefined : landmarkAt(play, place);
    play.tell({ type: 'found', who: named(who), kind, what, at: spot && labelOf(spot) });
    found = true;
  };

  for (const way of square.ways) {
    if (isKnown(play, way) || die > findSecretDoors) continue;
    changeDoor(play, way.key).found = true;
    noteLandmark(play, place);
    find('secret-door', way.direction);
  }
  // Whatever belongs to the room as a whole is taken to be in its middle.
  const { room, squares } = place;
  if (!room || square !== squares[Math.floor(squares.length / 2)]) return found;
  if (room.trap && !placeState(play).trap && die <= findRoomTraps) {
    changePlace(play).trap = 'found';
    find('trap', room.trap.name);
  }
  if (room.constructionTrick && !placeState(play).trickFound && die <= findConstructionTricks) {
    changePlace(play).trickFound = true;
    find('trick', room.constructionTrick);
  }
  for (const [index, cache] of room.caches.entries()) {
    if (!cache.hidden || cacheState(play, index).found) continue;
    changeCache(play, index).found = true;
    find('cache', cache.container ?? 'cache');
    noticeLooseTreasure(play);
  }
  return found;
}

function searchFixture(play: Play, fixture: Fixture): void {
  const inspector = inspectorOf(play, fixture);
  if (!inspector) {
    const tried = fixture.state.tried?.some((attempt) => attempt.startsWith('inspect'));
    throw new Refusal(tried ? { code: 'all-tried', task: 'search' } : { code: 'nobody-can', task: 'inspect' });
  }
  inspect(play, fixture, inspector);
  spendTurn(play);
}

export function search(play: Play, _actor: Character, { where }: { where?: string }): void {
  if (!canSee(play)) throw new Refusal({ code: 'too-dark' });
  const target =
    where === undefined
      ? surroundings(play)
      : choose({ what: 'place to search', option: 'where' }, where, searchTargets(play));
  if ('fixture' in target) {
    searchFixture(play, target.fixture);
    return;
  }
  const sweeps = planSearch(play, target.squares);
  if (sweeps.length === 0) throw new Refusal({ code: 'all-tried', task: 'search' });
  // Told first and filled in as it goes, so that the finds follow it in the story.
  const told = { type: 'searched' as const, where: target.where, turns: 0, found: false, interrupted: false };
  play.tell(told);
  for (const sweep of sweeps) {
    for (const { who, square } of sweep) told.found = searchSquare(play, who, square) || told.found;
    told.turns++;
    const halted = spendTurn(play) || !canSee(play);
    told.interrupted = halted && told.turns < sweeps.length;
    if (halted) break;
  }
}
