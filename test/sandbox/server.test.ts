import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Loopback } from '../../src/sandbox/loopback.ts';
import { Session } from '../../src/sandbox/session.ts';
import { servePage } from '../../src/sandbox/web/server.ts';
import { toyBot } from './toy-bot.ts';

let session: Session;
let server: Loopback;

beforeAll(async () => {
  session = await Session.open({ launch: toyBot });
  server = await servePage(session, 0);
});
afterAll(async () => {
  await server.close();
  await session.close();
});

async function act(asked: object, headers = {}, user = 'Host') {
  const sent = request(`${server.origin}/act?user=${user}`, { method: 'POST', headers }).end(JSON.stringify(asked));
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, body: await text(response) };
}

const hello = { kind: 'command', line: '/say hello' };

test('it listens on loopback and answers its own page', async () => {
  expect(server.server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(await act(hello, { origin: server.origin })).toMatchObject({ status: 200 });
});

test.each([
  { origin: 'https://example.org' },
  { origin: 'http://127.0.0.1' },
  { origin: 'null' },
  { host: 'example.org' },
  { 'sec-fetch-site': 'cross-site' },
])('it refuses a request with %o', async (headers) => {
  const before = session.discord.rest.requests.length;
  expect(await act(hello, headers)).toMatchObject({ status: 403 });
  expect(session.discord.rest.requests).toHaveLength(before);
});

test('a typed file name is never read from the disk', async () => {
  const { body } = await act({ kind: 'command', line: '/read file:@package.json' });
  expect(body).toContain('Attach package.json');
});

test('a request that the page would not send is refused', async () => {
  expect(await act({ kind: 'wait', hours: -1 })).toMatchObject({ status: 400 });
  expect(await act(hello, {}, 'x'.repeat(33))).toMatchObject({ status: 400 });
});
