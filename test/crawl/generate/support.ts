import { expect } from 'vitest';
import { layoutOf, type Place, type Way } from '../../../src/crawl/dungeon/layout.ts';
import { type Door, type Level, levelSchema } from '../../../src/crawl/dungeon/level.ts';
import { Reach } from '../../../src/crawl/dungeon/reach.ts';
import { generateLevel } from '../../../src/crawl/generate/level.ts';
import { rollTheme } from '../../../src/crawl/generate/theme.ts';
import { sightOf } from '../../../src/forecast/player/sight.ts';
import { freshStream } from '../../../src/rules/dice/stream.ts';
import { PARTY } from '../../../src/rules/effects.ts';
import { must } from '../../adventure/support.ts';
import { catalogue } from '../../support/catalogue.ts';
import { highest } from '../../support/loaded-dice.ts';
import type { Result, TestGame } from '../../support/table.ts';

/** Level `number` of the series has from 6 to 40 rooms, and each size in turn. */
export function sample(number: number) {
  const stream = freshStream(String(number), 'sample');
  const rooms = 6 + (number % 35);
  const made = generateLevel(catalogue, stream, {
    id: 'pit-1',
    dungeon: 'Pit',
    number: 1,
    rooms,
    theme: rollTheme(catalogue, stream, []),
    flights: [{ kind: 'out' }, { kind: 'down' }],
    isTaken: () => false,
  });
  return { ...made, rooms };
}

const anyone = (door: Door) => !door.secret && !door.locked;

function placesOf(level: Level): Place[] {
  return [...new Set(layoutOf(level).squares.map(({ place }) => place))];
}

/** The independent loops among the places that can be walked to with no luck. */
function loopsIn(level: Level, reach: Reach): number {
  const places = placesOf(level).filter((place) => reach.has(place));
  const isWalked = ({ door, to }: Way) => (!door || anyone(door)) && reach.has(to.place);
  return places.flatMap(({ ways }) => ways.filter(isWalked)).length / 2 - places.length + 1;
}

export function expectSound(number: number): void {
  const { level, key, rooms } = sample(number);
  const label = `level ${number}`;
  const { squareAt } = layoutOf(levelSchema.parse(level));
  const foot = layoutOf(level).squareAt(must(level.stairs.find(({ kind }) => kind === 'down'))).place;
  expect(level.rooms, label).toHaveLength(rooms);
  for (const door of level.doors)
    expect(
      squareAt(door).ways.map((way) => way.direction),
      label,
    ).toContain(door.side);

  const everything = new Reach([level]);
  expect(placesOf(level).filter((place) => !everything.has(place)).length, `${label} is connected`).toBe(0);

  const luckless = new Reach([level], { passes: anyone });
  expect(luckless.has(foot), `${label} is solvable`).toBe(true);
  expect(loopsIn(level, luckless), `${label} has a loop`).toBeGreaterThan(0);

  const keyless = new Reach([level], { passes: (door) => anyone(door) && !door.gate });
  expect(keyless.items.has(key.id), `${label} has its key before its gate`).toBe(true);
  expect(keyless.has(foot), `${label} needs its key`).toBe(false);
  expect(
    level.doors.some(({ secret }) => secret),
    `${label} has a secret door`,
  ).toBe(true);
}

/**
 * Walks `ana` down to the next level by what a player sees, with no search, no thief and no spell. Whatever she meets
 * is sent away and her wounds are mended, since it is the map that is on trial. Gives all that happened.
 */
export function findTheWayDown(game: TestGame): Result[] {
  const results: Result[] = [];
  const depth = () => game.view().play.levels.get(game.state.position?.level ?? '')?.number ?? 0;
  const start = Math.max(1, depth());
  game.dice.saves = highest;
  const refusedAt = new Set<string>();
  let hasKey = false;
  const act = (...command: Parameters<TestGame['do']>) => {
    const result = game.try(...command);
    results.push(result);
    return result;
  };
  while (depth() <= start) {
    expect(results.length, 'the party is going round in circles').toBeLessThan(600);
    game.arrange(({ play }) => {
      play.game.effects = play.game.effects.filter(({ on }) => on === PARTY);
      for (const member of play.game.party) {
        Object.assign(member, { hp: 500, maxHp: 500 });
        if (member.kind === 'character' && !member.items.some(({ item }) => item === 'torch'))
          member.items.push({ item: 'torch', count: 6 });
      }
    });
    if (game.state.encounter) {
      game.arrange(({ play }) => {
        play.game.encounter = undefined;
      });
      continue;
    }
    const { title, surroundings, canLight } = sightOf(game.view(), ['ana']).view;
    if (!surroundings) {
      act('ana', 'go', { where: 'dungeon' });
      continue;
    }
    if (canLight && !act('ana', 'light', {}).refusal) continue;
    const keys = game.view().play.setting.content.items ?? [];
    const { containers, exits, landmarks } = surroundings;
    const chest = containers.find(({ label }) => !refusedAt.has(title + label));
    if (chest) {
      refusedAt.add(title + chest.label);
      act('ana', 'open-chest', { which: chest.label });
      for (const { name } of keys) hasKey = !act('ana', 'take', { item: name }).refusal || hasKey;
      continue;
    }
    const exit = exits.find(
      ({ name, unexplored, leadsTo, door }) =>
        unexplored && !leadsTo && door?.known !== 'locked' && (hasKey || !refusedAt.has(title + name)),
    );
    if (exit) {
      const { refusal } =
        exit.door?.known === 'stuck'
          ? act('ana', 'force', { which: exit.name })
          : act('ana', 'go', { where: exit.name });
      if (refusal) expect(refusal.code).toBe('gate');
      if (refusal) refusedAt.add(title + exit.name);
      continue;
    }
    refusedAt.add(title);
    const untried = landmarks.filter(({ label, unexplored }) => unexplored && (hasKey || !refusedAt.has(label)));
    act('ana', 'go', { where: must(untried[0]).label });
  }
  return results;
}
