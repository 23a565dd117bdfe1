import { expect } from 'vitest';
import { formatFault } from '../../src/codex/fault.ts';
import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import { layoutOf } from '../../src/crawl/dungeon/layout.ts';
import type { Door, Level, Room } from '../../src/crawl/dungeon/level.ts';
import { readAdventure } from '../../src/importers/index.ts';
import { catalogue } from '../support/catalogue.ts';

export function must<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('Expected a value.');
  return value;
}

export function faultsOf(text: string): string[] {
  return readAdventure({ name: 'a', text }, catalogue).faults.map(formatFault);
}

export function adventureOf(text: string): Adventure {
  const { adventure, faults } = readAdventure({ name: 'a', text }, catalogue);
  expect(faults.map(formatFault)).toEqual([]);
  return must(adventure);
}

export function levelOf(text: string): Level {
  return must(adventureOf(text).levels[0]);
}

export function roomOf(level: Level, key: string): Room {
  return must(level.rooms.find((room) => room.key === key));
}

/** The rooms that a party can walk to from the entrance, through those doors that `passes` allows. */
export function reachable(level: Level, passes: (door: Door) => boolean, avoids?: (room: Room) => boolean): Room[] {
  const places = new Set([layoutOf(level).squareAt(must(level.stairs.find(({ kind }) => kind === 'out'))).place]);
  for (const { ways } of places) {
    for (const { door, to } of ways) {
      if ((!door || passes(door)) && !(to.place.room && avoids?.(to.place.room))) places.add(to.place);
    }
  }
  return [...places].flatMap(({ room }) => room ?? []);
}

export function itemsIn(rooms: Room[]): string[] {
  return rooms.flatMap(({ caches }) => caches).flatMap(({ items }) => items.map(({ item }) => item));
}

export function keyFor({ gate }: Door): string | undefined {
  return gate?.condition.type === 'has-item' ? gate.condition.item : undefined;
}
