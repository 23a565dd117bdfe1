import { describe, expect, it } from 'vitest';
import { Delve, delve, level, monsters, twoRooms, withTrap } from './support.ts';

/** 60' from one room to the other. */
const LONG = '|1@ : .   .   .   .   . : 2 |';
const FORK = `
+---+---+---+---+---+
|1@ : .   .   . D 2 |
+---+---+   +---+---+
        | . |
        +---+`;

describe('walking', () => {
  it('covers 120 feet of new ground in a turn, and known ground at three times the pace', () => {
    const game = delve(level(LONG));
    game.go('east');
    expect(game.state.clock).toBe(30);
    game.go('1');
    expect(game.state.clock).toBe(40);
  });

  it('stops at a junction, and calls it one', () => {
    const game = delve(level(FORK));
    expect(game.go('east').text).toContain('**Exits:** east door, south passage, west passage to Room (1).');
    expect(game.title).toBe('Junction (J1)');
    expect(game.go('south').text).toContain('ends in bare stone');
  });

  it('says when a passage ends at a door', () => {
    expect(delve(level('|1@ : .   .   .   .   . D 2 |')).go('east').text).toContain('The passage ends at a door.');
  });

  it('offers the nearest unexplored way from a dead end, and the town once there is none', () => {
    const game = delve(level('| 3 A1@ D 2 |'));
    expect(game.go('west').buttons[0]).toBe('Explore onward');
    game.go('onward');
    expect(game.go('east').buttons[0]).toBe('Go to town');
    game.go('town');
    expect(game.state.position).toBeUndefined();
  });

  it('is not sent onward to a door that is known to be locked', () => {
    const game = delve(level('| 3 A1@ : . D 2 |', { 2: 'doors: { west: { locked: true } }' }));
    game.go('east');
    expect(game.go('west').buttons[0]).toBe('Go to town');
  });

  it('onward takes the untried exit at hand, or asks which', () => {
    const game = delve(level('| 3 A1@ D 2 |'));
    expect(game.try('ana', 'go', { where: 'onward' }).refusal).toMatchObject({ options: ['east door', 'west arch'] });
    for (const where of ['west', 'onward', 'onward']) game.go(where);
    expect(game.state.position?.x).toBe(2);
  });

  it('knows no room that it has not seen', () => {
    expect(delve(twoRooms('')).try('ana', 'go', { where: '2' }).refusal?.code).toBe('no-such');
  });

  it('is halted by wanderers on the way', () => {
    const game = delve(level(`|1@ :${' .  '.repeat(19)} . : 2 |`, { level: 'wandering: { inSix: 6, everyTurns: 1 }' }));
    expect(game.go('east').all('met')).toMatchObject([{ how: 'wandering' }]);
    expect(game.state.position?.x).toBe(12);
  });

  it('spends its time before meeting whoever is at the other end', () => {
    const game = delve(level(LONG, { 2: monsters('goblin', 'uncertain') }));
    game.go('east');
    expect([game.state.encounter?.since, game.state.clock]).toEqual([30, 30]);
  });
});

describe('an entrance in a passage', () => {
  it('is walked in from, as far as the first room', () => {
    const game = delve(level('| @   .   . : 1 |'));
    expect([game.title, game.state.clock]).toEqual(['Room (1)', 15]);
    expect(game.go('west').text).toContain('The passage ends at the way out.');
    expect(game.title).toBe('Entrance (J1)');
  });

  it.each(['| 2 : @ : 1 |', '| @ D 1 |'])('is stopped on when there is something to decide: %s', (map) => {
    expect(delve(level(map)).title).toBe('Entrance (J1)');
  });
});

describe('speed', () => {
  function feetPerTurn(encumbrance, { plate = false, gp = 0 }): number {
    const game = new Delve(level(LONG), { ruleset: { encumbrance } }).enter();
    game.alter('ana', (ana) => {
      ana.items = plate ? [{ item: 'plate-mail', count: 1, equipped: true }] : [];
      ana.loot = { gp };
    });
    const { refusal } = game.try('ana', 'go', { where: 'east' });
    return refusal?.code === 'overloaded' ? 0 : (60 * 60) / game.state.clock;
  }

  it.each([
    ['none', { plate: true, gp: 5000 }, 120],
    ['basic', { gp: 399 }, 120],
    ['basic', { gp: 400 }, 90],
    ['basic', { plate: true }, 60],
    ['basic', { plate: true, gp: 1600 }, 30],
    ['basic', { gp: 1601 }, 0],
    ['detailed', { gp: 400 }, 120],
    ['detailed', { gp: 401 }, 90],
    ['detailed', { plate: true }, 90],
    ['detailed', { gp: 601 }, 60],
    ['detailed', { gp: 801 }, 30],
    ['detailed', { gp: 1601 }, 0],
  ])('under %s encumbrance with %j is %i feet', (encumbrance, load, feet) => {
    expect(feetPerTurn(encumbrance, load)).toBe(feet);
  });

  it('is that of the slowest', () => {
    const game = delve(level(LONG), { party: { ana: 'fighter', bo: 'thief' } });
    game.alter('bo', (bo) => Object.assign(bo, { loot: { gp: 400 } })).go('east');
    expect(game.state.clock).toBe(40);
  });
});

describe('levels', () => {
  it('are joined by stairs, which a walk to a known place takes', () => {
    const game = delve(level('|1@ A2> |') + level('|1< A 2 |', { number: 2 }));
    game.go('east');
    expect(game.go('down').text).toContain('takes the stairs down to level 2.');
    game.go('east');
    game.go('Room (1), level 1');
    expect(game.state.position).toMatchObject({ level: game.view().play.levels.keys().next().value, x: 0 });
  });

  it('end in rubble where stairs miss the level below', () => {
    expect(delve(level('|1@   > |') + level('| 1 |', { number: 2 })).go('down').text).toContain('fallen rock');
  });

  it('may belong to another dungeon, with its own entrance', () => {
    const stairs = 'stairs: { down: { to: { dungeon: Mines, level: 1, room: 2 } } }';
    const game = new Delve(`${level('|1@   > |', { 1: stairs })}\n## Dungeon: Mines\n\n${level('|1@ A2< |')}`);
    game.go('Deeps');
    expect(game.go('down').text).toContain('to level 1 of Mines');
    for (const where of ['west', 'town']) game.go(where);
    expect(game.go('Mines').text).toContain('sets out for Mines');
  });

  it('are stocked on first entry when there is no referee', () => {
    const game = delve(level('|1@   > |') + level('|1< A 2 |', { number: 2 }), { refereed: false });
    const stocked = () => [...game.view().play.levels.values()][1]?.rooms[1]?.stocked !== undefined;
    expect(stocked()).toBe(false);
    game.go('down');
    expect(stocked()).toBe(true);
  });
});

describe('a chute', () => {
  const chute = `trap: { name: chute, steps: [{ damage: 1d2 }], chute: { level: 2, room: 1 } }\n${monsters('goblin', 'friendly')}`;
  const map = level('|3> A1@ A 2 |', { 2: chute }) + level('|2< A 1 |', { number: 2 });
  const fallen = () =>
    withTrap(
      true,
      (seed) => delve(map, { seed, party: { ana: 'fighter', bo: 'thief' } }),
      (game) => game.go('east'),
    ).game;

  it('takes everybody, to where no way home is known', () => {
    const game = fallen();
    expect(game.state.party.every(({ hp }) => hp < 50)).toBe(true);
    expect(game.try('ana', 'go', { where: 'town' }).refusal?.code).toBe('no-route');
  });

  it('leaves the room’s occupants to be met another time', () => {
    const game = fallen();
    for (const where of ['west', 'up', 'east']) game.go(where);
    expect(game.go('east').all('met')).toMatchObject([{ foes: [{ name: 'Goblin' }] }]);
  });
});

it('exploring is not drawn to the far side of a door that it found locked', () => {
  const map = '+---+---+---+\n|1@ D . : 2 |\n+-A-+---+-A-+\n| 3   .   . |\n+---+---+---+';
  const game = delve(level(map, { 1: 'doors: { east: { locked: true } }' }));
  game.do('ana', 'open-door');
  for (const where of ['south', 'onward', 'south']) game.go(where);
  expect(game.around.landmarks.filter(({ unexplored }) => unexplored)).toEqual([]);
});
