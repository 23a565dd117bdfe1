import { describe, expect, it } from 'vitest';
import type { Level } from '../../../src/crawl/dungeon/level.ts';
import { Reach } from '../../../src/crawl/dungeon/reach.ts';
import { randomAdventure } from '../../../src/crawl/generate/adventure.ts';
import { isKeyed } from '../../../src/crawl/stocking/stock-level.ts';
import { must } from '../../adventure/support.ts';
import { catalogue } from '../../support/catalogue.ts';
import { TestGame } from '../../support/table.ts';
import { level } from '../explore/support.ts';

const STAIRHEAD = level('|1@   > |');

function delve(levels: string, refereed = true): TestGame {
  const game = new TestGame({ adventure: `# Pit\n${levels}`, refereed }).join('ana', 'fighter');
  game.do('ana', 'go', { where: 'dungeon' });
  return game;
}

const levelsOf = (game: TestGame): Level[] => [...game.view().play.levels.values()];
const levelAt = (game: TestGame, depth: number): Level => must(levelsOf(game).find(({ number }) => number === depth));
const go = (game: TestGame, where: string) => game.do('ana', 'go', { where });
const random = (seed = '1') => new TestGame({ adventure: randomAdventure(catalogue, seed), seed });

describe('stairs down from the bottom of a dungeon', () => {
  it.each([true, false])('lead to a new, stocked level and back again (referee: %s)', (refereed) => {
    const game = delve(STAIRHEAD, refereed);
    expect(go(game, 'down').text).toContain('takes the stairs down to level 2.');
    expect(levelAt(game, 2).rooms.filter((room) => !isKeyed(room))).toEqual([]);
    go(game, 'up');
    expect(game.state.position).toEqual({ level: levelAt(game, 1).id, x: 1, y: 0 });
    go(game, 'down');
    expect(levelsOf(game)).toHaveLength(2);
  });

  it('look the same to players whether or not the level was made beforehand', () => {
    const [early, late] = [delve(STAIRHEAD), delve(STAIRHEAD)];
    expect(early.do('gm', 'generate').text).toBe('');
    early.do('gm', 'stock-level', { number: 2 });
    for (const where of ['town', 'dungeon', 'down']) {
      const [one, other] = [go(early, where), go(late, where)];
      expect([one.text, one.buttons]).toEqual([other.text, other.buttons]);
    }
    expect(early.state.levels).toEqual(late.state.levels);
  });

  it('each get a foot of their own', () => {
    const game = delve(level('|1@   > A2> |'));
    go(game, 'down');
    const feet = levelAt(game, 1).stairs.flatMap(({ to }) => to ?? []);
    expect(new Set(feet.map(({ x, y }) => `${x},${y}`)).size).toBe(2);
  });

  it('end in rubble at the limit', () => {
    expect(go(delve(level('|1@   > |', { number: 20 })), 'down').text).toContain('fallen rock');
  });
});

describe('generating as the referee', () => {
  it('digs twenty levels, each with its own key, and no further', () => {
    const game = random();
    const made = Array.from({ length: 19 }, () => must(game.do('gm', 'generate').all('level-generated')[0]));
    expect(game.try('gm', 'generate').refusal).toEqual({ code: 'too-deep', deepest: 20 });
    expect(new Set(made.slice(0, 5).map(({ theme }) => theme)).size).toBe(5);

    const reach = new Reach(levelsOf(game), { passes: (door) => !door.secret && !door.locked });
    expect([reach.levels.size, reach.items.size, reach.barriers.length]).toEqual([20, 20, 0]);
    for (const item of reach.items) expect(game.view().play.catalogue.items.find(item)).toBeDefined();
    expect(levelAt(game, 20).stairs.map(({ kind }) => kind)).toEqual(['up']);
  });

  it('adds only a name and a hash to the snapshot', () => {
    const game = random();
    const before = JSON.stringify(game.state).length;
    game.do('gm', 'generate', { rooms: 40 });
    expect(JSON.stringify(game.state).length - before).toBeLessThan(80);
  });

  it('cuts stairs where there are none, in an unvisited room that needs no luck', () => {
    const game = delve(level('|1@ D 2 S 3 |'));
    expect(game.do('gm', 'generate', { depth: 4 }).all('level-generated')).toMatchObject([
      { depth: 4, stairhead: { depth: 1, room: '2' } },
    ]);
    go(game, 'east');
    expect(go(game, 'down').text).toContain('down to level 4.');
    expect(game.try('gm', 'generate', { depth: 3 }).refusal).toEqual({ code: 'depth-skipped', depth: 3, next: 5 });
  });

  it('keeps the dungeon joined up when it replaces a level at the top or in the middle', () => {
    const game = random();
    for (const depth of [2, 3]) game.do('gm', 'generate', { depth });
    for (const depth of [2, 1]) {
      const { floor } = levelAt(game, depth);
      game.do('gm', 'generate', { depth });
      expect(levelAt(game, depth).floor).not.toEqual(floor);
      expect(new Reach(levelsOf(game)).levels.size).toBe(3);
    }
    for (const { id, stairs } of levelsOf(game)) {
      for (const { x, y, to } of stairs.filter((flight) => flight.to)) {
        const back = game.view().play.levels.get(must(to).level)?.stairs;
        expect(back).toContainEqual({ x: to?.x, y: to?.y, kind: expect.any(String), to: { level: id, x, y } });
      }
    }
  });

  it('points a chute at the level that replaces its foot', () => {
    const chute = '### 2. Slide\n\n```rules\ntrap: { name: chute, chute: { level: 2, room: 1 } }\n```\n';
    const game = delve(level('|1@ D 2 |') + chute + level('| 1 |', { number: 2 }));
    game.do('gm', 'generate', { depth: 2 });
    expect(levelAt(game, 2).rooms[0]?.cells).toContainEqual({
      x: levelAt(game, 1).rooms[1]?.trap?.chute?.x,
      y: levelAt(game, 1).rooms[1]?.trap?.chute?.y,
    });
  });

  it('will not replace a level that the party has been on, or that the story names', () => {
    expect(delve(STAIRHEAD).try('gm', 'generate', { depth: 1 }).refusal).toEqual({ code: 'level-visited', depth: 1 });

    const adventure = randomAdventure(catalogue, '1');
    const when = { if: [], unless: [], cue: { type: 'enter-level' as const, level: must(adventure.levels[0]).id } };
    const triggers = [{ name: 'Welcome', repeats: false, consequences: [], when }];
    const game = new TestGame({ adventure: { ...adventure, story: { triggers, interactions: [], quests: [] } } });
    expect(game.try('gm', 'generate', { depth: 1 }).refusal).toEqual({ code: 'level-in-story', depth: 1 });
  });

  it('leaves the key where it is, however the level is stocked and rerolled', () => {
    const game = random();
    const { keyRoom } = must(game.do('gm', 'generate').all('level-generated')[0]).puzzle;
    const room = () => levelAt(game, 2).rooms.find(({ key }) => key === keyRoom);
    const before = room();
    game.do('gm', 'stock-level', { number: 2 });
    game.try('gm', 'stock-room', { room: `${levelAt(game, 2).id} room ${keyRoom}`, reroll: true });
    expect(before?.caches).toHaveLength(1);
    expect(room()).toEqual(before);
  });
});
