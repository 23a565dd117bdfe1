import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { stored } from './support.ts';

const START = 'gm: /game start adventure:random seed:1';

describe('a random adventure', () => {
  it('is the same for the same seed, and another for another', async () => {
    await using table = await openChannel();
    const levels = async (channel: string, seed: number) => {
      await table.play(`channel ${channel}`, `gm: /game start adventure:random seed:${seed}`);
      return (await stored(table)).game.levels;
    };
    const first = await levels('one', 1);
    expect(await levels('two', 1)).toEqual(first);
    expect(await levels('three', 2)).not.toEqual(first);
  });

  it('can follow another adventure', async () => {
    await using table = await openChannel();
    await table.play('gm: /game start seed:1', 'ana: /join name:Ilse class:fighter');
    await table.play('gm: /game next adventure:random', 'gm: [Move on]');
    expect((await table.play('ana: /go dungeon')).text).toContain('(1)');
  });
});

describe('/dungeon generate', () => {
  it('shows the referee alone the keyed map, and the key is still known after a restart', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: /join name:Ilse class:fighter');
    const posts = await table.play('gm: /dungeon generate rooms:9 theme:fortress');
    expect(posts).toMatchObject([{ to: 'gm', files: [{ name: 'map.png' }], buttons: ['Stock level 2', 'Roll again'] }]);
    expect(posts.text).toMatch(/Level 2: Buried fortress/);
    expect(posts.text).toContain('**9**');
    expect(posts.text).not.toContain('**10**');

    const key = /The (.+) in room \d+ opens/.exec(posts.text)?.[1];
    expect((await table.play('restart', `gm: /ref give ${key}`)).text).toContain(key);
  });

  it('asks before it replaces a level', async () => {
    await using table = await openChannel();
    await table.play(START, 'gm: /dungeon generate');
    const { levels } = (await stored(table)).game;
    expect((await table.play('gm: [Roll again]')).text).toContain('Replace level 2?');
    expect((await stored(table)).game.levels).toEqual(levels);
    await table.play('gm: [Replace level 2]');
    const after = (await stored(table)).game.levels;
    expect(Object.keys(after)).toEqual(Object.keys(levels));
    expect(after).not.toEqual(levels);
  });

  it('is for the referee, and offers the themes when given another', async () => {
    await using table = await openChannel();
    await table.play(START);
    expect((await table.play('ana: /dungeon generate')).text).toContain("Only this game's referee");
    expect((await table.play('gm: /dungeon generate theme:moon')).buttons).toContain('Forgotten crypt');
  });
});
