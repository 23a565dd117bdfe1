import { createHash } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { openChannel, type Table } from '../support/channel.ts';
import { MAP, toyBot } from './toy-bot.ts';

let table: Table;
let channels = 0;

beforeAll(async () => {
  table = await openChannel({ launch: toyBot, files: { 'old crypt.md': '# Crypt', 'ilse.png': MAP } });
  await table.play('gm: /say I was here first');
});
beforeEach(() => table.play(`channel room-${++channels}`));
afterAll(() => table.close());

describe('a slash command', () => {
  test.each([
    ['/attack giant rat', { target: 'giant rat' }],
    ['/ATTACK  giant rat Weapon:short sword', { target: 'giant rat', weapon: 'short sword' }],
    ['/attack weapon:"short sword" target: rat', { target: 'rat', weapon: 'short sword' }],
    ['/attack “giant rat” weapon:‘ogre’s club’', { target: 'giant rat', weapon: 'ogre’s club' }],
    ['/attack "weapon:none"', { target: 'weapon:none' }],
    ['/attack the "big" one, note: at 10:30', { target: 'the "big" one, note: at 10:30' }],
    ['/ref flag bell rung true', { key: 'bell rung', value: 'true' }],
    ['/ref flag motto "ever onward"', { key: 'motto', value: 'ever onward' }],
    ['/ref flag bell rung value:"1"', { key: 'bell rung', value: '1' }],
    [`/ref flag key:bell value:'"1"'`, { key: 'bell', value: '"1"' }],
    ['/ref flag key:bell value:a:b', { key: 'bell', value: 'a:b' }],
    ['/ref spawn orc count:3 secret:TRUE near:@bo', { monster: 'orc', count: 3, secret: true, near: 'bo' }],
    ['/ref spawn orc stance:out for BLOOD', { monster: 'orc', stance: 'hostile' }],
    ['/ref spawn orc stance:Hostile', { monster: 'orc', stance: 'hostile' }],
  ])('%s reaches the bot with its options', async (line, options) => {
    expect(JSON.parse((await table.play(`ana: ${line}`)).text)).toEqual(options);
  });

  test.each([
    ['/dance', 'Unknown command /dance'],
    ['/ref', '/ref flag, /ref spawn'],
    ['/purge', 'Unknown command /purge'],
    ['/attack', 'needs target:'],
    ['/ref flag bell', 'needs value:'],
    ['/attack rat wepon:axe', 'no option "wepon"'],
    ['/attack target:rat target:bat', 'given twice'],
    ['/attack rat weapon:', 'needs a value'],
    ['/attack rat weapon:"short sword', 'never closed'],
    ['/open door wide', 'no option left for "wide"'],
    ['/ref spawn orc count:two', 'whole number'],
    ['/ref spawn orc count:1.5', 'whole number'],
    ['/ref spawn orc count:21', 'at most 20'],
    ['/ref spawn orc count:0', 'at least 1'],
    ['/ref spawn orc stance:shy', 'one of Out for blood'],
    ['/ref spawn orc secret:perhaps', 'one of True, False'],
    ['/read file:@missing.md', 'Cannot read missing.md'],
    ['?/say he', 'no autocomplete'],
    ['[Search]', 'Unknown button [Search]'],
    ['{name: Ilse}', 'no form open'],
    ['hello', 'expected /command'],
  ])('%s is a fault in the script', async (line, cause) => {
    await expect(table.play(`ana: ${line}`)).rejects.toThrow(cause);
  });

  test.each(['file:@old crypt.md', 'file:"@old crypt.md"', 'file:@"old crypt.md"'])('uploads %s', async (file) => {
    expect(await table.play(`ana: /read ${file}`)).toMatchObject([{ to: 'ana', text: 'old_crypt.md: # Crypt' }]);
  });

  test('comes from a manager only if the first user sent it', async () => {
    expect((await table.play('gm: /whoami', 'ana: /whoami', 'GM: /purge')).text).toBe('manager\nmember\n{}');
  });
});

test('a post is one line with its text, buttons, files and pings', async () => {
  const [post] = await table.play('ana: /open door');
  expect(Object.keys(post ?? {})).toEqual(['line', 'to', 'text', 'buttons', 'files', 'pings']);
  expect(post).toMatchObject({
    to: 'channel',
    text: expect.stringMatching(/^The Hall\n.*\nLight\n.*\nTurn 7$/s),
    buttons: ['🔍 Search', 'Search the bones', 'Close', 'Join', 'Rope', 'Lamp', 'Key'],
    files: [{ name: 'map.png', sha256: createHash('sha256').update(MAP).digest('hex') }],
  });
});

test('a mention is shown by name and notifies, but a reply cannot call everyone', async () => {
  expect(await table.play('ana: /say @gm and @everyone')).toMatchObject([{ text: '@gm and @everyone', pings: ['gm'] }]);
});

test.each([
  ['?/attack tr', 'Troll\nTroglodyte'],
  ['?/attack', 'Troll\nTroglodyte\nGiant rat'],
  ['?/attack rat weapon:"short s', 'Short sword'],
  ['?/attack dragon', ''],
  ['?/ref spawn orc stance:blood', 'Out for blood'],
])('%s suggests to its user alone', async (line, text) => {
  expect(await table.play(`ana: ${line}`)).toMatchObject([{ to: 'ana', text }]);
});

describe('a label', () => {
  beforeEach(() => table.play('ana: /open door'));

  test('ignores case and emoji, and prefers a whole label to a part of one', async () => {
    expect((await table.play('ana: [search]', 'ana: [bones]')).text).toBe(
      'Pressed 🔍 Search.\nPressed Search the bones.',
    );
    await expect(table.play('ana: [sea]')).rejects.toThrow('could be any of');
  });

  test('picks one entry of a menu, or as many as it allows', async () => {
    expect((await table.play('ana: [Rope]', 'ana: [Lamp] [Key]')).text).toBe('Took rope.\nTook lamp and key.');
    await expect(table.play('ana: [Rope] [Lamp] [Key]')).rejects.toThrow('at most 2');
  });

  test("cannot press a disabled button, another user's, another channel's or one edited away", async () => {
    await table.play('ana: [Search]');
    await expect(table.play('ana: [Flee]')).rejects.toThrow('Unknown button');
    await expect(table.play('gm: [Pocket it]')).rejects.toThrow('Unknown button');
    expect(await table.play('gm: [Close]')).toMatchObject([{ text: 'The door is shut.', buttons: [], files: [] }]);
    await expect(table.play('gm: [Close]')).rejects.toThrow('Unknown button');
    await expect(table.play('channel elsewhere', 'ana: [Pocket it]')).rejects.toThrow('Unknown button');
  });

  test('works after a restart', async () => {
    expect((await table.play('restart', 'ana: [Rope]')).text).toBe('Took rope.');
  });
});

describe('a form', () => {
  beforeEach(async () => {
    const shown = await table.play('ana: /open door', 'ana: [Join]');
    expect(shown.to('ana').text).toContain('New character');
  });

  test.each([
    ['{name: Ilse, class: thief}', 'Ilse the thief (Onward; no portrait)'],
    [
      '{Character Name: “Ilse, II”, Class: Fighter, motto: 007, portrait: @ilse.png}',
      'Ilse, II the fighter (007; ilse.png)',
    ],
  ])('takes %s, once', async (answers, text) => {
    expect((await table.play(`ana: ${answers}`)).text).toBe(text);
    await expect(table.play(`ana: ${answers}`)).rejects.toThrow('no form open');
  });

  test.each([
    ['{class: thief}', '"Character name" is required'],
    ['{name: Ilse, class: bard}', 'one of Fighter, Thief'],
    ['{name: Ilse of the Seven Long Names, class: thief}', 'at most 20'],
    ['{age: 30}', 'one of Character name'],
    ['{name: Ilse', 'A form is'],
    ['{name: *Ilse*}', 'A form is'],
  ])('refuses %s', async (answers, cause) => {
    await expect(table.play(`ana: ${answers}`)).rejects.toThrow(cause);
  });
});

test('wait lets a deadline fire when it is due', async () => {
  await table.play('ana: /remind');
  expect(await table.play('wait 23h 30m')).toEqual([]);
  expect(await table.play('wait 1 hour')).toMatchObject([{ to: 'channel', text: '@ana, your turn.', pings: ['ana'] }]);
});

describe('the test channel', () => {
  test('sends fifty commands at once', async () => {
    const words = Array.from({ length: 50 }, (_, index) => `word${index}`);
    const posts = await table.together(...words.map((word) => `${word}: /say ${word}`));
    expect(posts.map(({ text }) => text).sort()).toEqual(words.sort());
  });

  test('repeats an interaction, which Discord lets the bot answer only once', async () => {
    await table.play('ana: /say once');
    expect(await table.repeat()).toEqual([]);
    expect(table.discord.rest.requests.at(-1)?.rejection?.code).toBe(40060);
  });

  test.each([
    ['long', /rejected POST .*50035.*data\.content/],
    ['throw', /logged an error.*The toy broke/],
    ['stall', /never gave it/],
  ])('fails on /break %s unless that is expected', async (how, fault) => {
    await expect(table.play(`ana: /break ${how}`)).rejects.toThrow(fault);
    table.expectFault(fault);
    await table.play(`ana: /break ${how}`);
    table.expectFault(fault);
    await expect(table.play('ana: /say fine')).rejects.toThrow('No fault matched');
  });
});
