import { tmpdir } from 'node:os';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { runCommand } from '../../src/sandbox/client/commands.ts';
import { Clock } from '../../src/sandbox/discord/clock.ts';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import { openStore } from '../../src/store/store.ts';
import { hashesOf } from '../../src/table/saved.ts';
import { files, IN_THE_VAULT, makeHeroes, stored } from '../scenarios/support.ts';
import { openChannel } from '../support/channel.ts';
import { POSTGRES_URL } from '../support/database.ts';
import { Running, settingsFor, until } from '../support/process.ts';
import { commandAt, scratchStore, scratchUrl } from './fixtures.ts';

const GAMES = 1000;

/** A game whose round waits on one player, with the versions that it refers to. */
async function gameInMidRound() {
  await using table = await openChannel({ files });
  await table.play(IN_THE_VAULT);
  await makeHeroes(table);
  await table.play('gm: /ref spawn "black dragon" distance:5 stance:attacking', 'ana: /attack dragon');
  const game = await stored(table);
  const store = await openStore(table.databaseUrl);
  const versions = [...(await store.versions(hashesOf(game)))].map(([hash, body]) => ({ hash, body }));
  await store.close();
  return { snapshot: game.snapshot, deadline: game.window.due, versions };
}

/** A thousand copies of it on twenty servers, all due, and two processes with a shard each. */
async function twoProcesses() {
  const game = await gameInMidRound();
  const ahead = game.deadline - Date.now() + 1000;
  const discord = await StandIn.start(new Clock(() => Date.now() + ahead));
  const { world } = discord;
  const channels = Array.from({ length: GAMES }, (_, n) => world.channel(`game ${n}`, world.guild(`server ${n % 20}`)));
  const url = await scratchUrl();
  const { store, client } = await scratchStore(url);
  await Promise.all(
    channels.map(({ id, guild }) =>
      store.commit(commandAt(0, { ...game, game: { id, channelId: id, guildId: guild.id } })),
    ),
  );

  const preloads = ['test/crash/clock-ahead.mjs', 'test/store/often.mjs'].flatMap((file) => [
    '--import',
    packagePath(file),
  ]);
  const command = [process.execPath, ...preloads, packagePath('dist/src/cli/main.js'), 'start'];
  const settings = { ...settingsFor(discord), DATABASE_URL: url, CLOCK_AHEAD_MS: `${ahead}`, LOG_LEVEL: 'debug' };
  const bots = ['0/2', '1/2'].map((SHARDS) => new Running(command, tmpdir(), { ...settings, SHARDS }));
  let posted = 0;
  discord.messages.on('change', () => posted++);

  return {
    discord,
    channels,
    bots,
    posted: () => posted,
    /** Every round is in the log once and in its channel once. */
    async expectResolvedOnce() {
      await expect.poll(() => client.logEntry.count({ where: { userId: 'clock' } }), { timeout: 100_000 }).toBe(GAMES);
      await expect.poll(() => client.post.count(), { timeout: 20_000 }).toBe(0);
      expect(await client.game.count({ where: { revision: 2 } })).toBe(GAMES);
      const rounds = channels.map((channel) =>
        discord.messages
          .visible(channel)
          .filter(({ embeds }) => embeds[0]?.description?.includes('On standing orders')),
      );
      expect(rounds.map(({ length }) => length)).toEqual(Array(GAMES).fill(1));
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(bots.map((bot) => bot.stop()));
      await discord.close();
    },
  };
}

const fired = ({ output }: Running) => output.match(/A deadline fired/g)?.length ?? 0;

describe.runIf(POSTGRES_URL)('two processes on one PostgreSQL', () => {
  it('share a thousand due deadlines, and each answers its own servers', async () => {
    await using trial = await twoProcesses();
    const { discord, bots, channels } = trial;
    await trial.expectResolvedOnce();

    // The stand-in would drop a second send with the same nonce, so the requests are counted too.
    const sends = discord.rest.requests.filter(
      ({ method, route }) => method === 'POST' && route.startsWith('/channels'),
    );
    expect(sends).toHaveLength(trial.posted());
    expect(fired(bots[0]) + fired(bots[1])).toBe(GAMES);
    expect(Math.min(...bots.map(fired))).toBeGreaterThan(0);

    for (const channel of channels.slice(0, 20)) {
      const client = { discord, channel, user: discord.world.user('ana'), readFile: () => Buffer.alloc(0) };
      const interaction = discord.interact(runCommand(client, '/roll d6'));
      await interaction.done;
      expect(interaction.state).not.toBe('missed');
    }
    expect(discord.rest.rejected).toEqual([]);
  });

  it('resolve each exactly once when one is killed midway', async () => {
    await using trial = await twoProcesses();
    const [victim] = trial.bots;
    await until(() => fired(victim) >= 100);
    await victim.stop('SIGKILL');
    expect(trial.posted()).toBeLessThan(GAMES);

    await trial.expectResolvedOnce();
  });
});
