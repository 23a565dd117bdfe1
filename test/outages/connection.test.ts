import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import { DELVEPOST, Running, settingsFor } from '../support/process.ts';
import { CHANNEL_POST, inTheVault, REPLY, told, type } from './support.ts';

describe.concurrent('a dropped gateway', () => {
  it('is resumed, and a command sent meanwhile is played once', async () => {
    await using table = await inTheVault();
    table.discord.gateway.drop();
    expect(await table.play('ana: /say First')).toMatchObject([{ to: 'channel' }]);
    await table.play('ana: /say Second');
    expect(told(table)).toEqual(['First', 'Second']);
  });

  it('that cannot be resumed is opened afresh, and posts go out meanwhile', async () => {
    await using table = await inTheVault();
    const { gateway, rest } = table.discord;
    rest.mishaps.add({ route: CHANNEL_POST, status: 500, times: 2 });
    await table.play('gm: /ref narrate First');
    gateway.drop({ resumable: false });
    await table.play('wait 1m');
    expect([told(table), gateway.connected]).toEqual([['First'], false]);
    // Discord allows a new session only every five seconds.
    await vi.waitFor(() => expect(gateway.connected).toBe(true), { timeout: 30_000 });
    await table.play('ana: /say Second');
    expect(told(table)).toEqual(['First', 'Second']);
  });
});

it.concurrent('a revoked token ends the process with advice, once the command in hand is done', async (test) => {
  const [discord, folder] = [await StandIn.start(), await mkdtemp(join(tmpdir(), 'delvepost-'))];
  test.onTestFinished(() => discord.close().then(() => rm(folder, { recursive: true })));
  const settings = () => ({ ...settingsFor(discord), DATABASE_URL: `file:${join(folder, 'games.db')}` });
  const channel = discord.world.channel();
  await using bot = new Running([...DELVEPOST, 'start'], folder, settings());
  await bot.prints(/is ready/);

  const release = discord.rest.mishaps.add({ route: REPLY, delayMs: Infinity, afterEffect: true });
  await type({ discord, channel }, 'gm', '/game start').done;
  discord.revokeToken();
  await discord.gateway.flush();
  release();
  expect(await bot.ended).toBe(1);
  expect(bot.output).toMatch(/Discord no longer accepts DISCORD_TOKEN\. Copy a new one .* Every game is saved\.\n$/);
  expect(discord.messages.visible(channel)).toEqual([]);

  await using again = new Running([...DELVEPOST, 'start'], folder, settings());
  await again.prints(/is ready/);
  await vi.waitFor(() => expect(discord.messages.visible(channel)).toHaveLength(1), { timeout: 30_000 });
});
