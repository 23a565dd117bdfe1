import { describe, expect, it } from 'vitest';
import { clearTheRoom, makeHeroes, offered, stored, until } from '../scenarios/support.ts';
import { openChannel, type Table } from '../support/channel.ts';

const START = 'gm: /game start file:@../shared/samples/watabou/iceclaw_castle.json seed:7';
const STOCK = 'gm: /stock level 1';
const SET_OUT = `ana: /join name:Ilse class:fighter
  bo: /join name:Bram class:fighter
  ana: /go dungeon
  bo: [Agree]
  gm: /game settings decisions:anyone`;

/** Takes the first way on that is offered, until the party has opened two doors. */
async function openDoors(table: Table): Promise<void> {
  for (const _door of [1, 2]) {
    await until(/(opens|forces) the .*door/, async () => {
      await clearTheRoom(table, 'ana', 'bo');
      return table.play(`ana: [${offered(table).find((label) => /^(Open|Force|Explore|Go) /.test(label))}]`);
    });
  }
  await clearTheRoom(table, 'ana', 'bo');
}

/** One round against the troll, with a restart between the two orders. */
async function firstRound(table: Table): Promise<void> {
  const half = await table.play('gm: /ref spawn troll distance:5', 'ana: /attack troll', 'restart');
  expect(half.text).not.toContain('**Round 1**');
  expect(Object.keys((await stored(table)).orders)).toHaveLength(1);
  const round = await table.play('bo: /attack troll');
  expect(round.public).toHaveLength(1);
  expect(round.text).toMatch(/\*\*Round 1\*\*/);
  expect(round.text).toMatch(/Ilse (hits|misses) the troll/);
}

async function delve(table: Table): Promise<void> {
  await table.play(START, STOCK, SET_OUT, 'gm: /ref give torch count:30', 'gm: /ref give torch to:Bram count:30');
  await makeHeroes(table);
  await openDoors(table);
  await firstRound(table);
}

/** Both players give an order. If the troll has run off, the referee brings another. */
async function round(table: Table, order: (trollIsDown: boolean) => string) {
  if (!(await stored(table)).game.encounter) await table.play('gm: /ref spawn troll distance:5');
  const down = /Troll:\*\* down/.test(table.history.public.at(-1).text);
  return table.play(`ana: ${order(down)}`, `bo: ${order(down)}`);
}

describe('Iceclaw Castle', () => {
  it('prints the same twice: stocking, doors, a troll and a restart in mid-round', async () => {
    await using first = await openChannel();
    await using second = await openChannel();
    await delve(first);
    await delve(second);
    expect(first.history.to('gm').text).toMatch(/level 1\n\*\*Stocked \d+ rooms/);
    expect(first.history.public.flatMap(({ files }) => files)).not.toEqual([]);
    expect(second.history).toEqual(first.history);
  });

  it('looks the same to players in town whether it is stocked or not', async () => {
    const looks = async (stocking: string) => {
      await using table = await openChannel();
      await table.play(START, 'ana: /join name:Ilse class:fighter', stocking, 'ana: /look', 'ana: /map', 'ana: ?/go ');
      await table.play('bo: /join name:Bram class:cleric');
      return table.history.seenBy('ana');
    };
    const stocked = await looks(STOCK);
    expect(stocked.length).toBeGreaterThan(4);
    expect(stocked).toEqual(await looks('gm: /ref log'));
  });

  it('has a troll that rises again when it is only cut down', async () => {
    await using table = await openChannel();
    await delve(table);
    await until(/troll falls/i, () => round(table, () => '/attack troll'));
    await until(/troll rises again/i, () => round(table, () => '/hold'));
    expect((await stored(table)).game.encounter).toBeDefined();
  });

  it('has a troll that burns for good under torches', async () => {
    await using table = await openChannel();
    await delve(table);
    await until(/burned for good/, () => round(table, (down) => `/attack troll${down ? ' weapon:torch' : ''}`));
    expect((await stored(table)).game.encounter).toBeUndefined();
    const later = await table.play('ana: /search', 'ana: /look');
    expect(later.text).not.toMatch(/rises again/);
  });
});
