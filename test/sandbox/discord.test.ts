import { PermissionFlagsBits as Permission } from 'discord.js';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/sandbox/discord/clock.ts';
import type { Action } from '../../src/sandbox/discord/interactions.ts';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import { BOT, type Channel } from '../../src/sandbox/discord/world.ts';

let discord: StandIn;
let channel: Channel;

beforeEach(async () => {
  discord = await StandIn.start();
  channel = discord.world.channel();
});
afterEach(() => {
  vi.useRealTimers();
  return discord.close();
});

/** The response's body, with its status. */
async function call(method: string, path: string, body?: object, token = discord.token) {
  const response = await fetch(`${discord.apiUrl}/v10${path}`, {
    method,
    headers: { authorization: `Bot ${token}` },
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  return Object.assign(JSON.parse((await response.text()) || '{}'), { status: response.status });
}

function withFiles(body: object, ...files: [name: string, bytes: string | Uint8Array][]) {
  const form = new FormData();
  form.set('payload_json', JSON.stringify(body));
  for (const [index, [name, bytes]] of files.entries()) form.set(`files[${index}]`, new Blob([bytes]), name);
  return form;
}

const post = (body: object, to = channel) => call('POST', `/channels/${to.id}/messages`, body);
const history = (query = '') => call('GET', `/channels/${channel.id}/messages${query}`);
const contents = (messages: { content: string }[]) => messages.map(({ content }) => content);

function interact(action: Partial<Action> = {}) {
  const { id, token } = discord.interact({ type: 2, user: discord.world.user('ana'), channel, data: {}, ...action });
  const webhook = `/webhooks/${BOT.id}/${token}`;
  return {
    answer: (type: number, data?: object) => call('POST', `/interactions/${id}/${token}/callback`, { type, data }),
    followUp: (body: object) => call('POST', webhook, body),
    edit: (body: object) => call('PATCH', `${webhook}/messages/%40original`, body),
  };
}

const x = (length: number) => 'x'.repeat(length);
const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const button = (id: string | number, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: `${id}`, ...more });
const entry = (value: string | number) => ({ label: 'Entry', value: `${value}` });
const menu = (options: object[], more = {}) => ({ type: 3, custom_id: 'menu', options, ...more });
const rows = (...all: object[][]) => ({ components: all.map((components) => ({ type: 1, components })) });
const embed = (parts: object) => ({ embeds: [parts] });

describe('a message', () => {
  test.each<[string, number, (size: number) => object]>([
    ['code points of content', 2000, (n) => ({ content: '🐉'.repeat(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, () => ({ title: 'T' })) })],
    ['characters of title', 256, (n) => embed({ title: x(n) })],
    ['characters of description', 4096, (n) => embed({ description: x(n) })],
    ['fields', 25, (n) => embed({ fields: many(n, () => ({ name: 'N', value: 'V' })) })],
    ['characters in a field', 1024, (n) => embed({ fields: [{ name: 'N', value: x(n) }] })],
    [
      'characters in all embeds',
      6000,
      (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] }),
    ],
    ['rows', 5, (n) => rows(...many(n, (index) => [button(index)]))],
    ['buttons in a row', 5, (n) => rows(many(n, button))],
    ['characters of custom_id', 100, (n) => rows([button(x(n))])],
    ['characters of label', 80, (n) => rows([button(1, { label: x(n) })])],
    ['menu entries', 25, (n) => rows([menu(many(n, entry))])],
    ['characters of nonce', 25, (n) => ({ content: 'Hi', nonce: x(n) })],
    ['files', 10, (n) => withFiles({}, ...many<[string, string]>(n, () => ['a.txt', 'a']))],
  ])('has a limit on %s of %i', async (_, limit, make) => {
    expect(await post(make(limit))).toMatchObject({ status: 200 });
    expect(await post(make(limit + 1))).toMatchObject({ status: 400, code: 50035 });
  });

  test.each([
    ['nothing in it', { content: ' ' }, 50006],
    ['an empty embed', embed({ color: 1 }), 50035],
    ['a custom_id twice', rows([button('a')], [button('a')]), 50035],
    ['a menu beside a button', rows([menu([entry(1)]), button('a')]), 50035],
    ['a menu value twice', rows([menu([entry(1), entry(1)])]), 50035],
    ['more picks than entries', rows([menu([entry(1)], { max_values: 2 })]), 50035],
    ['a link button with a custom_id', rows([button('a', { style: 5, url: 'https://example.org' })]), 50035],
    ['an emoji that is none', rows([button('a', { emoji: { name: '→' } })]), 50035],
    ['a picture that is not attached', embed({ image: { url: 'attachment://map.png' } }), 50035],
    ['users both parsed and listed', { content: 'Hi', allowed_mentions: { parse: ['users'], users: ['1'] } }, 50035],
    ['the ephemeral flag outside a reply', { content: 'Hi', flags: 64 }, 50035],
    ['a file over 10 MiB', withFiles({}, ['big.bin', new Uint8Array(10 * 2 ** 20 + 1)]), 40005],
  ])('is refused with %s, and the refusal is recorded', async (_, body, code) => {
    expect(await post(body)).toMatchObject({ code });
    expect(discord.rest.rejected).toMatchObject([{ route: '/channels/{channel_id}/messages', rejection: { code } }]);
    expect(await history()).toHaveLength(0);
  });

  test('that is refused has its faulty field named', async () => {
    expect((await post(embed({ title: x(257) }))).errors.embeds[0].title._errors).toHaveLength(1);
  });

  test('notifies only from its content, and only those allowed', async () => {
    const [ana, bo] = ['ana', 'bo'].map((name) => discord.world.user(name).id);
    const content = `<@${ana}> <@${bo}> @everyone`;
    await post({ content });
    await post({ content, allowed_mentions: { users: [bo] } });
    await post({ content, allowed_mentions: { parse: [] } });
    await post(embed({ description: content }));
    const pings = discord.messages.visible(channel).map(({ pings }) => pings);
    expect(pings).toEqual([['ana', 'bo', '@everyone'], ['bo'], [], []]);
  });

  test('is sent once for an enforced nonce, but only for a few minutes', async () => {
    const body = { content: 'Hi', nonce: '7', enforce_nonce: true };
    const { id } = await post(body);
    expect((await post(body)).id).toBe(id);
    discord.clock.advance(10 * MINUTE);
    expect((await post(body)).id).not.toBe(id);
  });

  test('gathers files when edited, unless the edit lists those to keep', async () => {
    const { id } = await post(withFiles({}, ['a.txt', 'A']));
    const edit = (body: object) => call('PATCH', `/channels/${channel.id}/messages/${id}`, body);
    const { attachments } = await edit(withFiles({}, ['b.txt', 'B']));
    expect(attachments).toMatchObject([{ filename: 'a.txt' }, { filename: 'b.txt' }]);
    expect((await edit({ attachments: [{ id: attachments[1].id }] })).attachments).toMatchObject([
      { filename: 'b.txt' },
    ]);
  });

  test('has file addresses that expire, and that fetching it renews', async () => {
    const { url } = (await post(withFiles({}, ['a.txt', 'A']))).attachments[0];
    discord.clock.advance(2 * DAY);
    expect((await fetch(url)).status).toBe(404);
    expect(await (await fetch((await history())[0].attachments[0].url)).text()).toBe('A');
  });
});

describe('a channel', () => {
  test('lists its history newest first, in pages, without ephemeral messages', async () => {
    const ids = [];
    for (const content of 'abcd') ids.push((await post({ content })).id);
    await interact().answer(4, { content: 'secret', flags: 64 });
    expect(contents(await history('?limit=3'))).toEqual(['d', 'c', 'b']);
    expect(contents(await history(`?before=${ids[2]}`))).toEqual(['b', 'a']);
    expect(contents(await history(`?after=${ids[0]}&limit=2`))).toEqual(['c', 'b']);
    expect(await history('?limit=101')).toMatchObject({ code: 50035 });
  });

  test.each([
    ['ViewChannel', { content: 'Hi' }, 50001],
    ['SendMessages', { content: 'Hi' }, 50013],
    ['EmbedLinks', embed({ title: 'T' }), 50013],
    ['AttachFiles', withFiles({}, ['a.txt', 'A']), 50013],
  ] as const)('that denies %s refuses a post, but not a reply', async (permission, body, code) => {
    channel.denied = Permission[permission];
    expect(await post(body)).toMatchObject({ status: 403, code });
    expect(await interact().answer(4, embed({ title: 'T' }))).toMatchObject({ status: 204 });
  });

  test('pins only with the permission to', async () => {
    const pins = `/channels/${channel.id}/messages/pins`;
    const { id } = await post({ content: 'Hi' });
    await call('PUT', `${pins}/${id}`);
    expect((await call('GET', pins)).items).toMatchObject([{ message: { id, pinned: true } }]);
    channel.denied = Permission.PinMessages;
    expect(await call('DELETE', `${pins}/${id}`)).toMatchObject({ code: 50013 });
  });

  test('that is a thread has its own permission to post, and may be archived or locked', async () => {
    const side = discord.world.thread('side', channel);
    channel.denied = Permission.SendMessages;
    const { id } = await post({ content: 'Hi' }, side);
    const edit = () => call('PATCH', `/channels/${side.id}/messages/${id}`, { content: 'Ho' });
    side.thread = { parent: channel, archived: true, locked: false };
    expect(await edit()).toMatchObject({ code: 50083 });
    await post({ content: 'Wake up' }, side);
    expect(await edit()).toMatchObject({ content: 'Ho' });
    side.thread.locked = true;
    expect(await post({ content: 'Hi' }, side)).toMatchObject({ code: 160005 });
    channel.denied = Permission.SendMessagesInThreads;
    expect(await post({ content: 'Hi' }, side)).toMatchObject({ code: 50013 });
  });

  test('must exist, as must its messages, and takes only the right token', async () => {
    expect(await call('GET', '/channels/1')).toMatchObject({ status: 404, code: 10003 });
    expect(await call('GET', `/channels/${channel.id}/messages/1`)).toMatchObject({ status: 404, code: 10008 });
    expect(await call('GET', `/channels/${channel.id}`, undefined, 'wrong')).toMatchObject({ status: 401 });
  });
});

describe('an interaction', () => {
  const hello = { content: 'Hello' };
  const input = (id: number) => ({ type: 18, label: 'L', component: { type: 4, style: 1, custom_id: `${id}` } });
  const form = (fields: number, title = 'T') => ({ custom_id: 'form', title, components: many(fields, input) });

  test('takes one callback, before which its token is unknown', async () => {
    const { answer, followUp } = interact();
    expect(await followUp(hello)).toMatchObject({ status: 404, code: 10015 });
    expect(await answer(4, hello)).toMatchObject({ status: 204 });
    expect(await answer(4, hello)).toMatchObject({ status: 400, code: 40060 });
  });

  test('dies unanswered after three seconds', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const { answer } = interact();
    vi.advanceTimersByTime(3000);
    vi.useRealTimers();
    expect(await answer(4, hello)).toMatchObject({ status: 404, code: 10062 });
  });

  test('has a token for fifteen minutes', async () => {
    const { answer, edit } = interact();
    await answer(5);
    discord.clock.advance(15 * MINUTE);
    expect(await edit(hello)).toMatchObject({ status: 200 });
    discord.clock.advance(1);
    expect(await edit(hello)).toMatchObject({ status: 401, code: 50027 });
  });

  test("gives a deferral's audience to the first follow-up, whatever that asks for", async () => {
    const { answer, followUp } = interact();
    await answer(5);
    await followUp({ content: 'first', flags: 64 });
    await followUp({ content: 'second', flags: 64 });
    await followUp({ content: 'third' });
    expect(contents(await history())).toEqual(['third', 'first']);
  });

  test.each<[string, Partial<Action>, number, object?]>([
    ['an update to a command', {}, 7, hello],
    ['choices for a command', {}, 8, { choices: [] }],
    ['a deferral of autocomplete', { type: 4 }, 5],
    ['26 choices', { type: 4 }, 8, { choices: many(26, (value) => ({ name: 'N', value })) }],
    ['a deferral with another flag', {}, 5, { flags: 4 }],
    ['a form for a form', { type: 5 }, 9, form(1)],
    ['a form of six fields', {}, 9, form(6)],
    ['a form with a title of 46', {}, 9, form(1, x(46))],
  ])('refuses %s', async (_, action, type, data) => {
    expect(await interact(action).answer(type, data)).toMatchObject({ code: 50035 });
  });
});

describe('registration', () => {
  const register = (commands: object[]) => call('PUT', `/applications/${BOT.id}/commands`, commands);
  const named = (name: string, more = {}) => ({ name, description: 'D', ...more });
  const option = (name: string, more = {}) => named(name, { type: 3, ...more });
  const withOptions = (...options: object[]) => [named('go', { options })];
  const choices = many(25, (index) => ({ name: x(100), value: `${index}` }));

  test('replaces every command, and keeps the ids of those that stay', async () => {
    const [go] = await register([named('go'), named('look')]);
    await register([named('go')]);
    expect(discord.world.commands).toMatchObject([{ id: go.id, name: 'go' }]);
  });

  test.each([
    ['a capital in a name', [named('Go')]],
    ['a name twice', [named('go'), named('go')]],
    ['101 commands', many(101, (index) => named(`c${index}`))],
    ['a description of 101', [named('go', { description: x(101) })]],
    ['26 options', withOptions(...many(26, (index) => option(`o${index}`)))],
    ['a required option after an optional one', withOptions(option('a'), option('b', { required: true }))],
    ['an option beside a subcommand', withOptions(option('a'), named('b', { type: 1 }))],
    ['a subcommand in a subcommand', withOptions(named('a', { type: 1, options: [named('b', { type: 1 })] }))],
    ['autocomplete with choices', withOptions(option('a', { autocomplete: true, choices }))],
    ['text choices for a number', withOptions(option('a', { type: 4, choices }))],
    ['over 8000 characters', withOptions(...many(4, (index) => option(`o${index}`, { choices })))],
  ])('refuses %s', async (_, commands) => {
    expect(await register(commands)).toMatchObject({ code: 50035 });
  });
});
