import { describe, expect, it } from 'vitest';
import { openChannel, type Table } from '../support/channel.ts';
import { clearTheRoom, makeHeroes, offered, stored, until } from './support.ts';

const AT_THE_PORCH = `gm: /game start seed:1
  ana: /join name:Ilse class:fighter
  ana: /go dungeon`;

/** Gives a command, and fights whatever interrupts it, until the channel shows this. */
function persist(table: Table, command: string, pattern: RegExp) {
  return until(pattern, async () => {
    await clearTheRoom(table, 'ana');
    return table.play(`ana: ${command}`);
  });
}

describe('the starter', () => {
  it('refuses its first door at no cost, and opens it once the key is carried', async () => {
    await using table = await openChannel();
    await table.play(AT_THE_PORCH);
    const before = await stored(table);
    for (const command of ['/open door', '/force']) {
      const refused = await table.play(`ana: ${command}`);
      expect(refused).toMatchObject([{ to: 'channel', text: expect.stringContaining('No key, no callers') }]);
    }
    expect(await stored(table)).toEqual(before);

    await table.play('ana: [Go west]', 'ana: [Take]', 'ana: [Go east]');
    const opened = await table.play('ana: /open door');
    expect(opened.public.text).toContain('The Porter takes the key in its teeth');
    expect(opened.public.text).toContain('Hall of Lamps');
  });

  it('takes a key from the referee as well', async () => {
    await using table = await openChannel();
    await table.play(AT_THE_PORCH, 'gm: /ref give brass key');
    expect((await table.play('ana: /open door')).public.text).toContain('The Porter takes the key in its teeth');
  });

  it('has a shrine whose door takes a flask of oil, and a counting house with a strongbox', async () => {
    await using table = await openChannel();
    await table.play(AT_THE_PORCH, 'gm: /ref give brass key', 'gm: /ref give torch count:20', 'ana: /open door');
    await makeHeroes(table);
    await persist(table, '/take', /flasks of oil/);
    await persist(table, '/go north', /east passage/);
    await persist(table, '/go east', /swollen door/);
    await clearTheRoom(table, 'ana');
    const flasks = async () => (await stored(table)).game.party[0].items.find(({ item }) => item === 'oil-flask').count;
    const before = await flasks();
    await persist(table, '/open door saint', /You empty a flask of oil/);
    expect(await flasks()).toBe(before - 1);
    await persist(table, '/take', /1,200 gp/);
    await persist(table, '/go west', /swollen door/);
    await persist(table, '/force swollen', /Ledgers climb/);
    await persist(table, '/open chest', /500 gp/);
  });

  it('can be played from town to the troll and home again', async () => {
    await using table = await openChannel();
    await table.play(AT_THE_PORCH, 'gm: /stock level 1', 'gm: /ref give torch count:20');
    await makeHeroes(table);
    await table.play('ana: /go west', 'ana: /take', 'ana: /go east');
    await persist(table, '/open door', /thousand dark lanterns/);
    await persist(table, '/take', /flasks of oil/);
    await persist(table, '/open door kitchen', /flying a dishcloth/);
    await persist(table, '/open chest', /bread crock/);
    await persist(table, '/open door north', /Dormitory|Passage/);
    await persist(table, '/open door east', /vats of cold tallow/);
    await persist(table, '/open door clawed', /a troll/);
    await until(/burned for good|gone into the dark|gives up/, () => table.play('ana: /attack troll weapon:torch'));
    await persist(table, '/take', /3,000 gp/);
    await persist(table, '/go town', /Tallow Cross/);
    expect(offered(table)).toContain('Set out');
  });
});
