import { PermissionsBitField } from 'discord.js';
import { pino } from 'pino';
import { describe, expect, it } from 'vitest';
import { type BotOptions, startBot } from '../../src/bot/bot.ts';
import { InputError } from '../../src/input-error.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel, type Table } from '../support/channel.ts';

/** A bot on the table's stand-in and database, but for the settings given. */
function startWith({ discord, databaseUrl }: Table, settings: Partial<Pick<BotOptions, 'token' | 'databaseUrl'>> = {}) {
  const { token, apiUrl, clock } = discord;
  return startBot({
    token,
    databaseUrl,
    ...settings,
    apiUrl,
    catalogue,
    now: clock.now,
    log: pino({ enabled: false }),
  });
}

const noBot = async () => ({ settled: async () => {}, runDeadlines: async () => {}, stop: async () => {} });

describe('starting the bot', () => {
  it('gives an invite link with just the permissions that it needs', async () => {
    await using table = await openChannel({ launch: noBot });
    const bot = await startWith(table);
    await bot.stop();
    const { origin, searchParams } = new URL(bot.inviteUrl);
    expect(origin).toBe('https://discord.com');
    expect(searchParams.get('scope')).toBe('bot applications.commands');
    expect(new PermissionsBitField(BigInt(searchParams.get('permissions'))).toArray().sort()).toEqual([
      'AttachFiles',
      'EmbedLinks',
      'PinMessages',
      'ReadMessageHistory',
      'SendMessages',
      'SendMessagesInThreads',
      'ViewChannel',
    ]);
  });

  it('with a bad token gives one plain sentence', async () => {
    await using table = await openChannel({ launch: noBot });
    await expect(startWith(table, { token: 'mistyped' })).rejects.toStrictEqual(
      new InputError('Discord does not accept DISCORD_TOKEN; copy a new one from the Bot page of your application.'),
    );
    expect(table.session.takeFaults()).toMatchObject([{ message: expect.stringContaining('GET /gateway/bot') }]);
  });

  it.each(['games.db', 'file:', 'file::memory:'])('with the database %s gives one plain sentence', async (url) => {
    await using table = await openChannel({ launch: noBot });
    await expect(startWith(table, { databaseUrl: url })).rejects.toStrictEqual(
      new InputError(
        'DATABASE_URL must name a SQLite file, as in file:./data/delvepost.db, or start with postgres://.',
      ),
    );
  });
});
