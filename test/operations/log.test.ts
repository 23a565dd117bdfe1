import { inspect } from 'node:util';
import { DiscordAPIError } from 'discord.js';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { files, stored } from '../scenarios/support.ts';
import { scratchStore } from '../store/fixtures.ts';
import { openChannel } from '../support/channel.ts';
import { botWith, recordingLog } from './support.ts';

const SECRET = 'xyzzy';

describe('the log', () => {
  it('has one line for each command, and nothing of tokens, seeds, users or their words', async () => {
    const { log, lines, text } = recordingLog();
    await using table = await openChannel({ files, launch: botWith({ log }) });
    const opened = vi.spyOn(table.discord.interactions, 'open');
    await table.play(`gm: /game start file:@vault.md seed:${SECRET}`, `ana: /join name:${SECRET} class:fighter`);
    await table.play(`ana: /go ${SECRET}`, 'ana: /sheet');
    const { id: game, channelId: channel, guildId: server, snapshot } = await stored(table);

    // Discord turns an answer down, and then the snapshot is found damaged right beside the seed.
    table.discord.rest.mishaps.add({ route: /callback/, times: 1, status: 400 });
    await table.play('ana: /sheet');
    const { client } = await scratchStore(table.databaseUrl);
    await client.snapshot.updateMany({ data: { body: snapshot.replace(`"${SECRET}"`, SECRET) } });
    await table.play('ana: /look');

    const common = { game, channel, server, ms: expect.any(Number) };
    expect(lines().filter(({ outcome }) => outcome)).toMatchObject([
      { ...common, level: 'info', command: 'game start', outcome: 'played' },
      { ...common, level: 'info', command: 'join', outcome: 'played' },
      { ...common, level: 'info', command: 'go', outcome: 'refused', why: 'no-such' },
      { ...common, level: 'info', command: 'sheet', outcome: 'answered' },
      { ...common, level: 'error', command: 'sheet', outcome: 'failed', err: { method: 'POST', status: 400 } },
      { ...common, level: 'error', command: 'look', outcome: 'failed', err: { type: 'SyntaxError' } },
    ]);
    const { token, world } = table.discord;
    const interactionTokens = opened.mock.results.map(({ value }) => value.token);
    expect(interactionTokens).toHaveLength(6);
    for (const secret of [SECRET, token, world.user('ana').id, ...interactionTokens])
      expect(text()).not.toContain(secret);
  });

  const request = { body: { content: SECRET } };
  const complaint = { code: 50035, message: `Invalid ${SECRET}` };

  it.each([
    [
      'discord.js',
      () => Promise.reject(new DiscordAPIError(complaint, 50035, 400, 'POST', `/${SECRET}`, request)),
      { code: 50035, status: 400 },
    ],
    ['zod', () => z.strictObject({}).parse({ [SECRET]: SECRET }), { issues: [{ code: 'unrecognized_keys' }] }],
    [
      'Prisma',
      async () => (await scratchStore()).client.draft.create({ data: { body: SECRET } }),
      { type: 'PrismaClientValidationError' },
    ],
    ['a URL', () => new URL(`postgres://bot:${SECRET}@`), { code: 'ERR_INVALID_URL' }],
    [
      'a cause',
      () => Promise.reject(new Error('Outer', { cause: new RangeError(SECRET) })),
      { cause: { type: 'RangeError' } },
    ],
    [
      'words that look like a stack',
      () => Promise.reject(new Error(`No.\n    at ${SECRET}:1:1`)),
      { at: expect.arrayContaining([expect.stringContaining('log.test.ts')]) },
    ],
    ['a thrown string', () => Promise.reject(SECRET), { type: 'string' }],
  ])('says what went wrong in %s, but quotes nothing', async (_source, fail, expected) => {
    const err = await Promise.resolve()
      .then(fail)
      .then(
        () => expect.unreachable(),
        (error) => error,
      );
    expect(inspect(err)).toContain(SECRET);
    const { log, lines, text } = recordingLog();
    log.error({ err }, 'It failed.');
    log.error({ err });
    expect(lines()[0].err).toMatchObject(expected);
    expect(text()).not.toContain(SECRET);
  });
});
