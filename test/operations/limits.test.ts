import { describe, expect, it } from 'vitest';
import { Allowance, MOST_REMEMBERED } from '../../src/bot/limits/allowance.ts';
import { type Limits, scaledLimits } from '../../src/bot/limits/limits.ts';
import { VAULT } from '../scenarios/support.ts';
import { openChannel } from '../support/channel.ts';
import { botWith } from './support.ts';

const HOUR = 3_600_000;

const open = (limits: Partial<Limits>) =>
  openChannel({ files: { 'vault.md': VAULT }, launch: botWith({ limits: { ...scaledLimits(), ...limits } }) });

describe('an allowance', () => {
  it('is spent at once, comes back evenly, and never builds up', () => {
    const allowance = new Allowance(3, 60_000);
    const spendAll = (at: number) => {
      let spent = 0;
      for (; allowance.wait('ana', at) === 0; spent++) allowance.spend('ana', at);
      return spent;
    };
    expect(spendAll(0)).toBe(3);
    expect([allowance.wait('ana', 5000), allowance.wait('bo', 5000)]).toEqual([15_000, 0]);
    expect([spendAll(20_000), spendAll(60_000), spendAll(HOUR)]).toEqual([1, 2, 3]);
    expect(allowance.wait('ana', 0), 'The clock was put back').toBe(0);
  });

  it('remembers only so many', () => {
    const allowance = new Allowance(1, HOUR);
    for (let user = 0; user <= MOST_REMEMBERED; user++) allowance.spend(String(user), 0);
    expect([allowance.wait('0', 0), allowance.wait('1', 0)]).toEqual([0, HOUR]);
  });
});

describe('the limits', () => {
  it('turn away a user privately, at no cost to the others, until the wait that they state is over', async () => {
    await using table = await open({ commands: { user: 2, server: 4, period: HOUR } });
    await table.play('gm: /game start file:@vault.md');
    const posts = await table.together(...Array(5).fill('ana: /roll d6'));
    expect(posts.public).toHaveLength(2);
    expect(posts.to('ana').map(({ text }) => text)).toEqual(
      Array(3).fill(expect.stringMatching(/^You have sent a lot of commands.*1,800 seconds/)),
    );
    expect((await table.play('bo: /roll d6')).public).toHaveLength(1);
    expect((await table.play('cy: /roll d6')).to('cy').text).toContain('This server has sent a lot');
    expect((await table.play('wait 28m', 'ana: /roll d6')).public).toHaveLength(1);
  });

  it('are tighter for heavy commands and separate for suggestions, and leave play alone', async () => {
    const once = { user: 1, server: 10, period: HOUR };
    await using table = await open({ heavy: once, autocomplete: once });
    await table.play('gm: /game start file:@vault.md');
    for (const line of ['gm: /game export', 'gm: /dungeon generate', 'gm: /homebrew add file:@vault.md'])
      expect(await table.play(line)).toMatchObject([{ to: 'gm', text: expect.stringContaining('uploads, exports') }]);
    expect((await table.play('gm: ?/lookup troll')).text).toContain('Troll');
    expect((await table.play('gm: ?/lookup troll')).text).toBe('');
    expect((await table.play('gm: /roll d6')).public).toHaveLength(1);
  });

  it("keep a channel's queue short", async () => {
    await using table = await open({ queue: 3 });
    await table.play('gm: /game start file:@vault.md');
    table.discord.rest.mishaps.add({ route: /callback/, times: 1, delayMs: 300 });
    const burst = await table.together(...Array(5).fill('ana: /roll d6'));
    expect(burst.public).toHaveLength(3);
    expect(burst.to('ana').text).toContain('has a lot waiting');
    expect((await table.together(...Array(3).fill('ana: /roll d6'))).public).toHaveLength(3);
  });

  it("count a server's games", async () => {
    await using table = await open({ runningGames: 1, games: 2 });
    const start = async () => (await table.play('gm: /game start file:@vault.md')).text;
    await start();
    await table.play('channel annex');
    expect(await start()).toContain('1 game running, which is its limit');
    await table.play('channel dungeon', 'gm: /game end confirm:true');
    expect(await start()).toContain('The Vault');
    await table.play('gm: /game end confirm:true');
    expect(await start()).toContain('has had 2 games');
    table.channel = table.discord.world.channel('dungeon', table.discord.world.guild('Elsewhere'));
    expect(await start()).toContain('The Vault');
  });

  it('let a server that has filled its space play on and export', async () => {
    await using table = await open({ storedBytes: 100 });
    await table.play('gm: /game start file:@vault.md');
    expect((await table.play('gm: /dungeon generate')).text).toContain('no more can be added');
    expect((await table.play('gm: /roll d6')).public).toHaveLength(1);
    expect((await table.play('gm: /game export')).text).toContain('Here is the whole game');
  });
});
