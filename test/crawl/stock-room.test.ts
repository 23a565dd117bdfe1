import { describe, expect, it } from 'vitest';
import { stockRoom } from '../../src/crawl/stocking/stock-room.ts';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { catalogueWith, tableOf } from '../rules/tables/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { expectOdds } from '../support/chi-square.ts';
import { loadedDice } from '../support/loaded-dice.ts';

describe('the order of the draws', () => {
  it.each([
    [[1, 1], 'empty', true],
    [[2, 2], 'empty', false],
    [[6, 2], 'trap', true],
    [[6, 3], 'trap', false],
  ])('reads contents and treasure from %j', (faces, contents, treasure) => {
    const dice = loadedDice(...faces);
    expect(stockRoom(catalogue, dice, 1)).toEqual({ contents, treasure, unguarded: treasure });
    expect(dice.rolled).toEqual([6, 6]);
  });

  it('rolls no treasure die for a special', () => {
    expect(stockRoom(catalogue, loadedDice(5), 1)).toEqual({ contents: 'special', treasure: false, unguarded: false });
  });

  it.each([
    [3, true],
    [4, false],
  ])('rolls treasure (%i) before the monsters, and makes it their hoard', (face, hoard) => {
    const dice = loadedDice(3, face, 12, 2, 3);
    const encounter = { monsters: [{ monster: 'orc', count: '5' }], hoard };
    expect(stockRoom(catalogue, dice, 1)).toEqual({
      contents: 'monster',
      treasure: hoard,
      encounter,
      unguarded: false,
    });
    expect(dice.rolled).toEqual([6, 6, 20, 4, 4]);
  });

  it('reports an NPC party in place of an encounter', () => {
    expect(stockRoom(catalogue, loadedDice(4, 1, 2, 4), 3)).toEqual({
      contents: 'monster',
      treasure: true,
      npcParty: { kind: 'basic', count: 8 },
      unguarded: false,
    });
  });

  it('uses the level’s own table when it has one', () => {
    const own = catalogueWith(tableOf('bridge', ['d4', 'Monster', 'Number'], ['1–4', '[troll]', '3']));
    const { encounter } = stockRoom(own, loadedDice(3, 6, 2), 1, 'bridge');
    expect(encounter?.monsters).toEqual([{ monster: 'troll', count: '3' }]);
  });
});

describe('60,000 rooms on level 1', () => {
  const stream = freshStream('stocking', 'odds');
  const rooms = Array.from({ length: 60_000 }, () => stockRoom(catalogue, stream, 1));
  const groups = rooms.flatMap(({ encounter }) => encounter?.monsters ?? []);

  it('have contents and treasure at the printed odds', () => {
    expectOdds(
      rooms.map(({ contents, treasure }) => (treasure ? `rich ${contents}` : contents)),
      { empty: 10, 'rich empty': 2, monster: 6, 'rich monster': 6, special: 6, trap: 4, 'rich trap': 2 },
    );
  });

  it('hold each of the twenty monsters equally often', () => {
    const ids = `acolyte bandit fire-beetle dwarf-monster gnome goblin green-slime halfling-monster killer-bee kobold
      gecko orc shrew-giant skeleton spitting-cobra crab-spider sprite stirge trader normal-wolf`.split(/\s+/);
    expectOdds(
      groups.map(({ monster }) => monster),
      Object.fromEntries(ids.map((id) => [id, 1])),
    );
  });

  it('hold goblins in bands of 2d4', () => {
    const bands = groups.filter(({ monster }) => monster === 'goblin').map(({ count }) => count);
    expectOdds(bands, { 2: 1, 3: 2, 4: 3, 5: 4, 6: 3, 7: 2, 8: 1 });
  });
});
