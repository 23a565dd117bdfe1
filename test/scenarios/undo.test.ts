import { describe, expect, test } from 'vitest';
import { openChannel, type Table } from '../support/channel.ts';
import { GALLERIES } from '../table/support.ts';
import { exported, verified } from './records-support.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

const UNDO = 'gm: /ref undo confirm:true';

async function inTheVault(...script: string[]) {
  const table = await openChannel({ files });
  await table.play(IN_THE_VAULT, ...script);
  return table;
}

async function member(table: Table, name: string) {
  return (await stored(table)).game.party.find((one) => one.name === name);
}

async function expectToReplay(table: Table) {
  expect(verified(await exported(table, 'gm'))).toMatchObject({ sound: true });
}

describe('undo', () => {
  test('previews, and after a restart restores room, clock and torch and tells the channel why', async () => {
    await using table = await inTheVault();
    const { game: before } = await stored(table);
    await table.play('ana: /search', 'ana: /go east', 'restart');

    const preview = await table.play('gm: /ref undo steps:2 reason:"Wrong door, @everyone"');
    expect(preview.public).toEqual([]);
    expect(preview.text).toMatch(/@ana: \*\*go east\*\*\n- @ana: \*\*search\*\*[\s\S]*back to \*\*.*Lobby/);
    expect((await stored(table)).game.clock).toBeGreaterThan(before.clock);

    const done = await table.play('restart', 'gm: [Undo]');
    expect(done.public.text).toMatch(/turns the game back\*\*: Wrong door/);
    expect(done.pings).toEqual([]);
    const { position, clock, effects, explored } = before;
    expect((await stored(table)).game).toMatchObject({ position, clock, effects });
    expect((await stored(table)).game.explored).toEqual(explored);
    await expectToReplay(table);
  });

  test('names a room of the key as the referee knows it', async () => {
    await using table = await openChannel({ files: { 'galleries.md': GALLERIES } });
    await table.play('gm: /game start file:@galleries.md seed:7', 'gm: /stock level 2', 'gm: [Reroll 1]');
    expect((await table.play('gm: /ref undo')).text).toContain('**stock room 1**');
  });

  test('goes further back each time, fifty times over and no more', async () => {
    await using table = await inTheVault(...Array.from({ length: 51 }, (_, n) => `gm: /ref flag count value:${n + 1}`));
    await table.play(UNDO, UNDO);
    expect((await stored(table)).game.flags).toEqual([{ key: 'count', value: 49 }]);
    expect((await table.play('gm: /ref undo steps:49')).text).toContain('Only 48 commands');
    await table.play(...Array(48).fill(UNDO));
    expect((await stored(table)).game.flags).toEqual([{ key: 'count', value: 1 }]);
    expect((await table.play(UNDO)).text).toContain('nothing within reach');
    await expectToReplay(table);
  }, 30_000);

  test('does nothing from a preview that play has overtaken, or that was pressed already', async () => {
    await using table = await inTheVault('ana: /search', 'gm: /ref undo', 'ana: /take');
    expect((await table.play('gm: [Undo]')).text).toContain('out of date');
    await table.play('gm: /ref undo', 'gm: [Undo]');
    expect((await table.play('gm: [Undo]')).text).toContain('out of date');
    expect((await stored(table)).undos).toBe(1);
  });

  test('retires the undone buttons, even when the same move is made again', async () => {
    await using table = await inTheVault('ana: /go east');
    const scenes = [(await stored(table)).game.scene];
    for (const line of [UNDO, 'ana: /go east', UNDO]) {
      await table.play(line);
      scenes.push((await stored(table)).game.scene);
    }
    expect(scenes).toEqual([...new Set(scenes)].sort((a, b) => a - b));
    expect(await table.play('ana: [Go west]')).toMatchObject([
      { to: 'ana', text: expect.stringContaining('moved on') },
    ]);
  });

  test('keeps joins, standing orders, settings and absence, but not what a newcomer took', async () => {
    await using table = await inTheVault(
      'ana: /search',
      'cy: /join name:Cai class:thief',
      'cy: /take',
      'ana: /orders tactic:shoot',
      'bo: /away',
      'gm: /game settings fight_hours:6',
      'gm: /ref undo steps:2 confirm:true',
    );
    const { settings, standing, players, seats, game } = await stored(table);
    expect(settings.fightHours).toBe(6);
    expect(Object.values(standing)).toMatchObject([{ tactic: 'shoot' }]);
    expect(Object.values(players).filter(({ away }) => away)).toHaveLength(1);
    expect(
      Object.values(seats)
        .map(({ character }) => character)
        .sort(),
    ).toEqual(game.party.map(({ id }) => id).sort());
    expect(game.party).toHaveLength(3);
    expect(JSON.stringify(game.party)).not.toContain('"gem"');
    expect((await table.play('cy: /take')).public.text).toMatch(/Cai.*gem/);
    await expectToReplay(table);
  });

  test('leaves a leaver gone, with their character as it was', async () => {
    await using table = await inTheVault('bo: /take', 'bo: /leave', UNDO);
    expect(await member(table, 'Bram')).toBeUndefined();
    await table.play('bo: /join');
    expect(await member(table, 'Bram')).toBeDefined();
    expect(JSON.stringify((await stored(table)).game.party)).not.toContain('"gem"');
    await expectToReplay(table);
  });

  test('of a death gives the player both the old character and the new', async () => {
    await using table = await inTheVault('gm: /ref damage Ilse amount:99', 'ana: /join name:Una class:thief', UNDO);
    expect((await member(table, 'Ilse'))?.hp).toBeGreaterThan(0);
    expect((await table.play('ana: /play Ilse')).text).toContain('now plays **Ilse**');
    expect((await table.play('bo: /play Una')).text).not.toContain('now plays');
  });

  test.each([
    [true, 'the same'],
    [false, 'other'],
  ])('with same_dice:%s rolls %s dice', async (same) => {
    const spawn = 'gm: /ref spawn ogre count:12';
    await using table = await inTheVault(spawn);
    const hitPoints = async () => (await stored(table)).game.encounter?.groups[0]?.members.map(({ hp }) => hp).join();
    const first = await hitPoints();
    await table.play(`${UNDO} same_dice:${same}`, spawn);
    expect((await hitPoints()) === first).toBe(same);
    await expectToReplay(table);
  });

  test('gives a round its full time again', async () => {
    await using table = await inTheVault('gm: /ref spawn troll', 'ana: /attack troll', 'wait 20h', 'bo: /hold', UNDO);
    const { window, orders } = await stored(table);
    expect(window?.due).toBe(table.discord.clock.now() + 24 * 3_600_000);
    expect(Object.keys(orders)).toHaveLength(1);
    expect((await table.play('wait 25h')).text).toContain('On standing orders: Bram');
    await expectToReplay(table);
  });
});
