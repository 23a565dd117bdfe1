import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import { scratchFile } from '../store/fixtures.ts';
import { DELVEPOST, Running, settingsFor } from '../support/process.ts';

let discord: StandIn;

beforeEach(async () => {
  discord = await StandIn.start();
});
afterEach(() => discord.close());

async function status(headers: object) {
  const authorization = `Bot ${discord.token}`;
  const [response] = await once(
    get(`${discord.apiUrl}/v10/users/@me`, { headers: { authorization, ...headers } }),
    'response',
  );
  return response.resume().statusCode;
}

test('the stand-in answers a bot, and no other site even with the token', async () => {
  expect(await status({})).toBe(200);
  expect(await status({ origin: 'https://example.org' })).toBe(403);
  expect(await status({ host: 'example.org' })).toBe(403);
  expect(await status({ host: 'localhost.example.org' })).toBe(403);
});

test('its gateway turns every page away', async () => {
  const [error] = await once(new WebSocket(`${discord.gateway.url}?v=10`, { origin: 'https://example.org' }), 'error');
  expect(error.message).toContain('401');
});

test.each([
  { verb: ['play', 'script.txt'], done: /is the referee/ },
  { verb: ['sandbox', '--port', '0'], done: /open at http:\/\/127\.0\.0\.1:/ },
])("$verb.0 uses neither the real bot's database nor its Discord", async ({ verb, done }) => {
  const folder = dirname(scratchFile());
  writeFileSync(join(folder, 'script.txt'), 'gm: /game start');
  await using run = new Running([...DELVEPOST, ...verb], folder, {
    ...settingsFor(discord),
    DATABASE_URL: 'file:./real.db',
  });
  await run.prints(done);
  expect(readdirSync(folder)).toEqual(['script.txt']);
  expect(discord.rest.requests).toEqual([]);
});
