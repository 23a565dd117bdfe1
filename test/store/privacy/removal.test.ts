import { describe, expect, test, vi } from 'vitest';
import { missedNow } from '../../../src/bot/privacy/absence.ts';
import { DAY } from '../../../src/sandbox/discord/clock.ts';
import type { Guild } from '../../../src/sandbox/discord/world.ts';
import type { Launch } from '../../../src/sandbox/session.ts';
import { Backlog } from '../../../src/store/backlog.ts';
import { IN_THE_VAULT, VAULT } from '../../scenarios/support.ts';
import { delvepost, type Table } from '../../support/channel.ts';
import { commandAt, crypt, scratchStore, scratchUrl } from '../fixtures.ts';
import { ADD_FEN, holding, moveTo, open, openFrozen, rows, verifies } from './support.ts';

/** The bot runs all the while, but looks only once a day. */
async function days(table: Table, count: number) {
  for (let day = 0; day < count; day++) {
    table.discord.clock.advance(DAY - 1000);
    await table.play('wait 1s');
  }
}

async function lose(table: Table, absence: Guild['absence'] = 'removed') {
  table.discord.world.loseGuild(table.channel.guild, absence);
  await table.discord.gateway.flush();
}

/** Paused, so that no nudge is posted to a server that the bot has left. */
const PAUSED = `${IN_THE_VAULT}\ngm: /game pause`;

const games = async (table: Table) => (await rows(table)).Game.length;
const asksDiscord = (table: Table) => table.expectFault(/Unknown Guild/);

describe("a server's data", () => {
  test('goes thirty days after the bot is removed, but for the versions that another server uses', async () => {
    await using table = await open();
    await table.play(PAUSED, ADD_FEN('bo'));
    const { guild } = moveTo(table, 'Gone');
    table.files['own.md'] = VAULT.replace('Gallery', 'Marmot gallery');
    await table.play(`cy: /game start file:@own.md\ncy: /game end confirm:true\n${PAUSED}\n${ADD_FEN('cy')}
      cy: /homebrew add file:@fen.zip\ngm: /dungeon import file:@own.md`);
    await lose(table);
    await days(table, 29);
    expect(await games(table)).toBe(3);
    asksDiscord(table);
    await days(table, 1);
    for (const gone of [guild.id, 'Marmot gallery', table.discord.world.user('cy').id])
      expect(await holding(table, gone)).toEqual([]);

    moveTo(table, 'Sandbox');
    await table.play('restart', 'gm: /game resume');
    expect((await table.play('gm: /ref spawn fen hound count:1')).public.text).toContain('fen hound');
    expect(await verifies(table, 'gm')).toBe(true);
  });

  test('goes too if the bot was down, counting from when it finds out', async () => {
    const databaseUrl = await scratchUrl();
    let whileDown = () => {};
    const launch: Launch = async (connection) => {
      whileDown();
      return (await delvepost())(connection);
    };
    await using table = await open({ launch, databaseUrl });
    await table.play(PAUSED);
    whileDown = () => table.discord.world.loseGuild(table.channel.guild, 'removed');
    await table.play('outage 60d', 'outage 29d');
    expect(await games(table)).toBe(1);
    asksDiscord(table);
    await table.play('outage 1d');
    expect(Object.entries(await rows(table)).filter(([name, left]) => name !== 'Uptime' && left.length > 0)).toEqual(
      [],
    );
  });

  test('is kept through an outage of any length', async () => {
    await using table = await open();
    await table.play(PAUSED);
    await lose(table, 'unavailable');
    await days(table, 40);
    expect(await games(table)).toBe(1);
  });

  test('has its thirty days afresh if the bot is added back, however briefly', async () => {
    await using table = await open();
    await table.play(PAUSED);
    await lose(table);
    await days(table, 29);
    table.discord.world.regainGuild(table.channel.guild);
    await lose(table);
    await days(table, 29);
    expect(await games(table)).toBe(1);
  });

  test('is kept if Discord, asked again, says that the bot is there or does not say', async () => {
    await using table = await open();
    await table.play(PAUSED);
    await lose(table);
    table.channel.guild.absence = undefined;
    await days(table, 31);
    table.channel.guild.absence = 'removed';
    table.discord.rest.mishaps.add({ route: /GET \/guilds/, status: 503 });
    await days(table, 1);
    expect(await games(table)).toBe(1);
  });

  test("is never touched by a process whose shards do not include the server's", async () => {
    let shards: { ids: number[]; count: number } | undefined;
    const launch: Launch = async (connection) => (await delvepost())({ ...connection, shards } as typeof connection);
    await using table = await open({ launch });
    await table.play(PAUSED);
    await lose(table);
    shards = { ids: [1 - Number((BigInt(table.channel.guild.id) >> 22n) % 2n)], count: 2 };
    await table.play('restart');
    await days(table, 31);
    expect(await games(table)).toBe(1);
  });

  test('that an older version stored keeps its versions when another server goes', async () => {
    await using table = await openFrozen();
    await table.play('gm: /game pause');
    moveTo(table, 'Gone');
    await table.play(PAUSED);
    await lose(table);
    const unread = vi.spyOn(Backlog.prototype, 'clear').mockResolvedValue(false);
    await days(table, 31);
    expect(await games(table)).toBe(3);
    unread.mockRestore();
    asksDiscord(table);
    await days(table, 1);
    expect(await games(table)).toBe(2);
    moveTo(table, 'Sandbox');
    await table.play('restart');
    expect((await table.play('ana: /lookup nettle')).text).toContain('Nettle');
    for (const which of ['', 'ended:1']) expect(await verifies(table, 'gm', which)).toBe(true);
  });
});

describe('a bot that was never seen in a server', () => {
  const sinceAfter = (looks: [string, number][], seenBy: string | null = 'ours') =>
    looks.reduce((known, [bot, day]) => missedNow(known, bot, day * DAY), missedNow({ seenBy }, 'other', 0)).missed
      .since / DAY;

  test('gains nothing by opening the database twice, a month apart', () => {
    expect(sinceAfter([['other', 40]])).toBe(40);
    expect(sinceAfter([['other', 40]], null)).toBe(40);
  });

  test('does not start the count for the bot that was', () => {
    expect(
      sinceAfter([
        ['ours', 25],
        ['ours', 50],
      ]),
    ).toBe(25);
  });

  test('counts the days that it really runs', () => {
    expect(sinceAfter(Array.from({ length: 30 }, (_, day) => ['other', day + 1]))).toBe(0);
  });
});

test('a version that a commit reuses during a sweep is kept, or the commit fails whole', async () => {
  const { store } = await scratchStore();
  for (let round = 0; round < 20; round++) {
    const versions = [{ hash: `level ${round}`, body: '{}' }];
    const [gone, live] = ['gone', 'live'].map((guildId) => ({ id: `${guildId} ${round}`, guildId }));
    await store.commit(commandAt(0, { game: { ...crypt, ...gone, channelId: gone.id }, versions }));
    await store.servers.deleteGame(gone.id);
    await store.servers.deleteRest('gone');
    const sweep = store.servers.sweepVersions();
    for (let lag = 0; lag < round % 5; lag++) await store.load('');
    const commit = store.commit(commandAt(0, { game: { ...live, channelId: live.id }, versions }));
    await Promise.allSettled([sweep, commit]);
    expect((await store.versions([`level ${round}`])).size).toBe((await store.load(live.id)) ? 1 : 0);
  }
});
