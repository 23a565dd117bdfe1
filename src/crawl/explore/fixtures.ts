import type { Character } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import type { Trap } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import type { FixtureState } from '../state/explored.ts';
import { canSee } from '../time/light.ts';
import { cacheState, changeCache, containersHere } from './caches.ts';
import { changeDoor, doorState, hasYielded } from './door-state.ts';
import { type DoorExit, doorsHere } from './exits.ts';

/** A door or a container: something that can be locked, trapped and tampered with. */
export interface Fixture {
  kind: 'door' | 'container';
  label: string;
  locked: boolean;
  /** Absent once sprung or disarmed. */
  trap?: Trap;
  state: Readonly<FixtureState>;
  change(): FixtureState;
}

export function doorFixture(play: Play, { label, doorway }: DoorExit): Fixture {
  const state = doorState(play, doorway.key);
  const untouched = !hasYielded(play, doorway);
  return {
    kind: 'door',
    label,
    locked: untouched && doorway.door.locked === true && !state.unlocked,
    trap: untouched && state.trap !== 'gone' ? doorway.door.trap : undefined,
    state,
    change: () => changeDoor(play, doorway.key),
  };
}

export function containerFixtures(play: Play): Choice<Fixture>[] {
  if (!canSee(play)) return [];
  return containersHere(play).map(({ label, aliases, value: { cache, index } }) => {
    const state = cacheState(play, index);
    const locked = cache.locked === true && !state.unlocked;
    const trap = state.trap === 'gone' ? undefined : cache.trap;
    return {
      label,
      aliases,
      value: { kind: 'container', label, locked, trap, state, change: () => changeCache(play, index) },
    };
  });
}

/** The doors and containers here that have never been opened. */
export function fixturesHere(play: Play): Choice<Fixture>[] {
  const doors = doorsHere(play).filter(({ value }) => !hasYielded(play, value.doorway));
  return [...doors.map((door) => ({ ...door, value: doorFixture(play, door.value) })), ...containerFixtures(play)];
}

/** With nothing typed, the likely candidates are meant if there are any. */
export function chooseLikely<T>(
  what: string,
  typed: string | undefined,
  all: Choice<T>[],
  ...likely: ((value: T) => boolean)[]
): T {
  const narrowed = typed === undefined ? likely.map((test) => all.filter(({ value }) => test(value))) : [];
  return choose({ what, option: 'which' }, typed, narrowed.find(({ length }) => length > 0) ?? all);
}

export function hasTried(state: Readonly<FixtureState>, attempt: string, { id }: Character): boolean {
  return state.tried?.includes(`${attempt} ${id}`) ?? false;
}

export function noteTry(state: FixtureState, attempt: string, { id }: Character): void {
  state.tried = [...(state.tried ?? []), `${attempt} ${id}`];
}
