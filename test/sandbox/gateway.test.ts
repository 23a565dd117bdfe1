import { on, once } from 'node:events';
import { GatewayIntentBits as Intent } from 'discord.js';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';

let discord: StandIn;

beforeEach(async () => {
  discord = await StandIn.start();
});
afterEach(() => discord.close());

async function connect() {
  const socket = new WebSocket(`${discord.gateway.url}?v=10&encoding=json`);
  const frames = on(socket, 'message');
  const next = async () => JSON.parse((await frames.next()).value[0]);
  expect(await next()).toMatchObject({ op: 10 });
  const send = (op: number, d: object) => socket.send(JSON.stringify({ op, d: { token: discord.token, ...d } }));
  return { socket, next, send };
}

async function identify() {
  const connection = await connect();
  connection.send(2, { intents: Intent.Guilds });
  const ready = await connection.next();
  expect(ready).toMatchObject({ t: 'READY', d: { guilds: [{ unavailable: true }] } });
  expect(await connection.next()).toMatchObject({ t: 'GUILD_CREATE', s: 2, d: { channels: [{ name: 'dungeon' }] } });
  return { ...connection, session_id: ready.d.session_id };
}

test('a bot hears of new servers, channels and threads', async () => {
  const { next } = await identify();
  const { world } = discord;
  world.thread('side', world.channel('hall', world.guild('Other')));
  const events = [await next(), await next(), await next()];
  expect(events.map(({ t }) => t)).toEqual(['GUILD_CREATE', 'CHANNEL_CREATE', 'THREAD_CREATE']);
});

test('a dropped session resumes with what it missed', async () => {
  const { socket, session_id } = await identify();
  socket.terminate();
  discord.world.channel('missed');
  const { next, send } = await connect();
  send(6, { session_id, seq: 2 });
  expect([await next(), await next()]).toMatchObject([{ s: 3, d: { name: 'missed' } }, { t: 'RESUMED' }]);
});

test('a session that was closed normally cannot resume', async () => {
  const { socket, session_id } = await identify();
  socket.close(1000);
  await once(socket, 'close');
  const { next, send } = await connect();
  send(6, { session_id, seq: 2 });
  expect(await next()).toEqual({ op: 9, d: false });
});

test.each([
  ['a wrong token', { token: 'wrong', intents: 0 }, 4004],
  ['a privileged intent', { intents: Intent.MessageContent }, 4014],
  ['a shard out of range', { intents: 0, shard: [2, 2] }, 4010],
  ['a frame over 4096 bytes', { intents: 0, padding: 'x'.repeat(4096) }, 4002],
])('%s closes the connection', async (_, identity, code) => {
  const { socket, send } = await connect();
  send(2, identity);
  expect((await once(socket, 'close'))[0]).toBe(code);
});
