import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { readSavedGame } from '../../src/bot/records/import.ts';
import { versionOf } from '../../src/crawl/state/version.ts';
import { must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel } from '../support/channel.ts';
import { doctored, exported, opened, verified } from './records-support.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

const hexIn = (text: string) => text.match(/[\da-f]{64}/g) ?? [];
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

describe('the seed', () => {
  test('is sealed by the opening post and revealed by the last', async () => {
    await using table = await openChannel({ files });
    const opening = await table.play('gm: /game start file:@vault.md');
    const ending = await table.play('gm: /game end', 'gm: [End the game]');
    expect(hexIn(opening.public.text)).toHaveLength(1);
    expect(hexIn(ending.public.text).map(sha256)).toEqual(hexIn(opening.text));
  });

  test('has no hash to guess it from if the starter chose it', async () => {
    await using table = await openChannel({ files });
    const { text } = await table.play('gm: /game start file:@vault.md seed:7');
    expect(text).toContain('started the game chose the seed');
    expect(hexIn(text)).toEqual([]);
  });
});

describe('an export', () => {
  test('of a running game goes to its referee alone, unannounced and without whispers', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /ref whisper Ilse words:"Bram is a doppelganger"');
    const refused = await table.play('ana: /game export');
    expect(refused).toMatchObject([{ to: 'ana', files: [], text: expect.stringContaining('only its referee') }]);
    const bytes = await exported(table, 'gm');
    expect(table.history.slice(-2)).toMatchObject([
      { to: 'ana' },
      { to: 'gm', files: [{ name: 'the-vault.json.gz' }, { name: 'the-vault-chronicle.md' }] },
    ]);
    expect(gunzipSync(bytes).toString()).not.toContain('is a doppelganger');
    expect(verified(bytes).sound).toBe(true);
  });

  test("with no referee is the host's, is announced, and does not hold the seed that follows", async () => {
    await using table = await openChannel({ files });
    await table.play('ana: /game start file:@vault.md referee:bot', 'bo: /join name:Bram class:cleric');
    expect((await table.play('bo: /game export')).text).toContain('only its host');
    const bytes = await exported(table, 'ana');
    const { seed } = (await stored(table)).game.dice;
    expect(table.history.public.at(-1)?.text).toContain('@ana has taken an export');
    expect(table.history.public.flatMap((post) => post.files)).toEqual([]);
    expect(gunzipSync(bytes).toString()).not.toContain(seed);

    const announced = hexIn(table.history.public.text);
    const ending = await table.play('bo: /roll d20', 'ana: /game end confirm:true');
    expect(hexIn(ending.text).map(sha256)).toEqual(announced);
    expect(verified(await exported(table, 'bo')).report).toContain('Confirmed 5 of 5');
  });

  test("of an ended game is anyone's, even once another has begun", async () => {
    await using table = await openChannel({ files });
    expect((await table.play('cy: /game export')).text).toContain('no such game');
    await table.play(IN_THE_VAULT, 'gm: /game end confirm:true', 'gm: /game start seed:2');
    expect(opened(await exported(table, 'cy', 'ended:1')).table).toMatchObject({
      ended: true,
      seeds: { opening: '1' },
    });
    expect((await table.play('cy: /game export ended:2')).text).toContain('no such game');
  });
});

describe('an import', () => {
  let bytes: Buffer;
  beforeAll(async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /take', 'gm: /ref spawn troll', 'ana: /attack troll');
    bytes = await exported(table, 'gm');
  });

  test('goes on in a free channel, with the same seats and a new seed', { timeout: 60_000 }, async () => {
    await using table = await openChannel({ files: { ...files } });
    await table.play(IN_THE_VAULT, 'gm: /ref spawn troll', 'ana: /attack troll');
    table.files['game.gz'] = await exported(table, 'gm');
    const before = await stored(table);
    expect((await table.play('gm: /game import file:@game.gz')).text).toContain('already has a game');
    expect((await stored(table)).revision).toBe(before.revision);

    table.channel = table.discord.world.channel('elsewhere', table.channel.guild);
    expect((await table.play('gm: /game import file:@vault.md')).text).toContain('not a whole export');
    const opening = await table.play('gm: /game import file:@game.gz');
    const after = await stored(table);
    expect(after.game).toEqual({ ...before.game, dice: after.game.dice });
    expect(hexIn(opening.public.text)).toEqual([sha256(after.game.dice.seed)]);
    expect((await table.play('ana: /attack troll', 'bo: /hold')).text).toContain('Round 1');

    const again = await exported(table, 'gm');
    expect(verified(again)).toEqual({ sound: true, report: expect.stringContaining('an imported game') });
    // The game that it came from is still rolling with that.
    expect(opened(again).log[0].checkpoint.seeds).toEqual({ opening: '' });
  });

  /** Changes the level, and gives it the hash that goes with that. */
  const onLevel = (change) => (file) => {
    const [id, hash] = must(Object.entries<string>(file.table.game.levels)[0]);
    const level = file.versions[hash];
    change(level);
    delete file.versions[hash];
    file.versions[versionOf(level).hash] = level;
    file.table.game.levels[id] = versionOf(level).hash;
  };
  const set = (part, changes) => (file) => Object.assign(part(file.table), changes);
  const troll = ({ game }) => game.encounter.groups[0].members[0];

  test.each([
    ['a later format', (file) => Object.assign(file, { version: 2 }), /export format 2/],
    ['a wrong type', set(({ game }) => game, { clock: 'noon' }), /game\.clock/],
    ['an unknown item', set(({ game }) => game.party[0].items[0], { item: 'laser' }), /no item “laser”/],
    ['an unknown monster', set(troll, { template: 'grue' }), /no monster “grue”/],
    ['an unknown class', set(({ game }) => game.party[0], { classId: 'bard' }), /no class “bard”/],
    ['too high a level', set(({ game }) => game.party[0], { level: 99 }), /reaches level 99/],
    ['a party in rock', set(({ game }) => game.position, { y: 7 }), /no floor at 0,7/],
    ['one id twice', set(troll, { id: 'character-0001' }), /have one id/],
    ['a seat for nobody', set(({ seats }) => seats, { everyone: {} }), /no Discord user/],
    ['no time for orders', set(({ settings }) => settings, { fightHours: 0 }), /out of range/],
    ['an unknown trait', set(({ game }) => game.effects[0], { grants: { godhood: true } }), /unknown trait/],
    ['a missing level', set(({ game }) => game.levels, { cellar: 'nowhere' }), /version nowhere is missing/],
    ['a false hash', (file) => Object.assign(file.versions[file.table.game.setting], { title: 'X' }), /that hash/],
    ['a room in rock', onLevel(({ rooms }) => rooms[2].cells.push({ x: 9, y: 9 })), /no floor at 9,9/],
    ['stairs to nowhere', onLevel(({ stairs }) => Object.assign(stairs[0], { to: { level: 'z', x: 0, y: 0 } })), /“z”/],
    ['unknown treasure', onLevel(({ rooms }) => rooms[0].caches[0].types.push('Z')), /treasure type “Z”/],
  ])('refuses %s', (_name, change, fault) => {
    expect(() => readSavedGame({ name: 'x.gz', bytes: doctored(bytes, change) }, catalogue)).toThrow(fault);
  });

  test('takes a file that has been unpacked, and refuses one cut short or one that unpacks without end', () => {
    const read = (bytes: Buffer) => () => readSavedGame({ name: 'x', bytes }, catalogue);
    expect(read(gunzipSync(bytes))()).toEqual(read(bytes)());
    expect(read(bytes.subarray(0, 200))).toThrow('cut short');
    expect(read(Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(2 ** 20)))))).toThrow('more than the 64 MB');
  });
});

test('an export nested too deep to walk is refused, and says so', () => {
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  const file = `{"format":"delvepost-game","version":1,"table":{},"versions":{"a":${deep}},"log":[]}`;
  expect(() => verified(Buffer.from(file))).toThrow('nests more than 200 deep');
});
