import { gunzipSync } from 'node:zlib';
import { PermissionFlagsBits } from 'discord.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Erasures } from '../../../src/store/erasures.ts';
import { Store } from '../../../src/store/store.ts';
import { exported } from '../../scenarios/records-support.ts';
import { IN_THE_VAULT, stored, VAULT } from '../../scenarios/support.ts';
import { ADD_FEN, erase, holding, idOf, moveTo, open, openFrozen, rows, verifies } from './support.ts';

afterEach(() => vi.restoreAllMocks());

test('a played database holds no name, token or address', async () => {
  await using table = await open();
  const delivered = vi.spyOn(table.discord, 'deliver');
  moveTo(table, 'Quillfeather Club', 'thursday-marmots');
  await table.play(`Wilhelmina: /game start file:@vault.md
    ${ADD_FEN('Bartholomew')}
    Bartholomew: /homebrew add file:@fen.zip
    Bartholomew: /join name:Ilse class:fighter
    Bartholomew: /say well met @Wilhelmina
    Bartholomew: /lookup troll
    Bartholomew: /go nowhereinparticular
    Wilhelmina: /dungeon import file:@vault.md
    Wilhelmina: /ref whisper Ilse words:hush
    Wilhelmina: /game referee host:@Bartholomew
    Wilhelmina: /status`);
  table.files['game.json.gz'] = await exported(table, 'Wilhelmina');
  moveTo(table, 'Quillfeather Club', 'friday-marmots');
  await table.play('Bartholomew: /game import file:@game.json.gz');

  const { token, apiUrl } = table.discord;
  const tokens = delivered.mock.calls.map(([interaction]) => interaction.token);
  const dump = JSON.stringify(await rows(table));
  expect(tokens.length).toBeGreaterThan(10);
  expect(dump).toContain(idOf(table, 'Bartholomew'));
  expect(dump).not.toMatch(/Wilhelmina|Bartholomew|Quillfeather|marmots|nowhereinparticular|attachments\/|https?:/i);
  for (const secret of [token, new URL(apiUrl).host, ...tokens]) expect(dump).not.toContain(secret);
});

describe('erasing a user', () => {
  test('takes a confirmation, and then their id from every table on every server', async () => {
    await using table = await open();
    const ana = idOf(table, 'gm') && idOf(table, 'ana');
    await table.play(`ana: /game start file:@vault.md
      ana: /game end confirm:true
      ${IN_THE_VAULT}
      ana: /take gem
      gm: /ref undo confirm:true
      gm: /ref whisper Ilse words:"Bram is a doppelganger"
      ${ADD_FEN('ana')}
      ana: /homebrew add file:@fen.zip`);
    table.files['game.json.gz'] = await exported(table, 'gm');
    moveTo(table, 'Elsewhere', 'imported');
    await table.play('cy: /game import file:@game.json.gz');
    moveTo(table, 'Elsewhere', 'refereed');
    await table.play('ana: /game start file:@vault.md', 'ana: /dungeon import file:@vault.md');
    table.channel.denied = PermissionFlagsBits.SendMessages;
    table.expectFault(/50013/);
    await table.play('ana: /ref narrate Stuck.');
    table.expectFault(/50013/);
    await table.play('ana: /game referee host:@cy');

    moveTo(table, 'A third');
    await table.play('ana: /privacy', 'ana: [Erase me]');
    const everywhere = ['Draft', 'Homebrew', 'LogEntry', 'Post', 'Snapshot', 'Submission', 'Trace'];
    expect(await holding(table, ana)).toEqual(everywhere);
    table.expectFault(/50013/);
    expect((await table.play('ana: [Erase me everywhere]')).to('ana').text).toContain('Your id is erased');
    expect(await holding(table, ana)).toEqual([]);

    moveTo(table, 'Elsewhere', 'refereed').denied = 0n;
    const later = await table.play('cy: /join name:Wren class:thief');
    expect(later.public.text).toMatch(/Stuck.*Erased User makes @cy the host.*Wren/s);
    moveTo(table, 'Elsewhere', 'imported');
    expect(await verifies(table, 'cy')).toBe(true);
    moveTo(table, 'Sandbox');
    expect(await verifies(table, 'gm')).toBe(true);
    expect(await verifies(table, 'gm', 'ended:1')).toBe(true);
    expect(gunzipSync(await exported(table, 'gm')).toString()).not.toContain('is a doppelganger');
    expect((await table.play('gm: /homebrew list')).text).toMatch(/Fen hound.*by Erased User/);
    expect((await table.play('ana: /homebrew remove fen hound')).text).not.toContain('removed');
  });

  test('leaves the game as /leave does, and no undo brings them back', async () => {
    await using table = await open();
    await table.play(IN_THE_VAULT, 'ana: /take gem', 'ana: /do juggle', 'bo: /search');
    expect((await erase(table, 'ana')).public.text).toContain('Erased User leaves the game, with Ilse');
    const ruled = await table.play('wait 3d');
    expect(ruled.text).toContain('juggle');
    expect(ruled.pings).toEqual(['bo']);

    expect((await table.play('gm: /ref undo steps:5')).text).toContain('Erased User: **take');
    await table.play('gm: /ref undo steps:5 confirm:true');
    expect((await stored(table)).game.party.map(({ name }) => name)).toEqual(['Bram']);
    expect(await holding(table, idOf(table, 'ana'))).toEqual([]);
    expect(await verifies(table, 'gm')).toBe(true);

    expect((await table.play('ana: /join name:Odo class:thief')).public.text).toContain('Odo');
    await erase(table, 'ana');
    expect(await holding(table, idOf(table, 'ana'))).toEqual([]);
    expect(await verifies(table, 'gm')).toBe(true);
  });

  test('passes on their roles, down to the last player', async () => {
    await using table = await open();
    await table.play(IN_THE_VAULT, 'gm: /game settings caller:@ana');
    const succession = (await erase(table, 'gm')).public;
    expect(succession.text).toMatch(/makes @ana the host.*hands the refereeing to the bot/s);
    expect(succession.pings).toEqual(['ana']);
    await erase(table, 'ana');
    const { host, settings } = await stored(table);
    expect([host, settings.caller]).toEqual([idOf(table, 'bo'), undefined]);
    await erase(table, 'bo');
    expect((await table.play('cy: /game referee host:@cy')).public.text).toContain('@cy takes over as host');
    expect(await verifies(table, 'cy')).toBe(true);
  });

  test('lets a round that waited only for them go ahead', async () => {
    await using table = await open();
    await table.play(IN_THE_VAULT, 'gm: /ref spawn ogre count:1 stance:hostile distance:60', 'bo: /attack ogre');
    expect((await erase(table, 'ana')).public.text).toContain('Round 1');
    expect(await verifies(table, 'gm')).toBe(true);
  });

  test('finds games in which they never posted, and words that mention them', async () => {
    await using table = await open();
    const dee = idOf(table, 'gm') && idOf(table, 'dee');
    await table.play(IN_THE_VAULT, 'gm: /game referee to:@dee', 'channel mentioned', IN_THE_VAULT);
    await table.play('bo: /say where is @dee', 'channel uploaded');
    table.files['thanks.md'] = `${VAULT}\nWith thanks to ${dee}.\n`.replace('Lobby\n', `Lobby\n\nMapped by ${dee}.\n`);
    await table.play(IN_THE_VAULT.replace('vault.md', 'thanks.md'));
    expect(await holding(table, dee)).toContain('Version');

    expect((await erase(table, 'dee')).public).toMatchObject([
      { text: expect.stringContaining('refereeing to the bot') },
    ]);
    await table.play('ana: /open door', 'ana: /go back');
    expect(await holding(table, dee)).toEqual([]);
    for (const channel of ['uploaded', 'mentioned', 'dungeon']) {
      await table.play(`channel ${channel}`);
      expect(await verifies(table, 'gm')).toBe(true);
    }
  });

  test('cannot race a command or deadlock with another erasure', async () => {
    await using table = await open();
    await table.play(IN_THE_VAULT, 'cy: /join name:Wren class:thief', 'channel other', IN_THE_VAULT);
    await table.play('bo: /privacy', 'bo: [Erase me]');
    const elsewhere = await table.play('bo: [Erase me everywhere]');
    expect(elsewhere.to('bo').text).toContain('erased');
    await table.play('channel dungeon', 'ana: /privacy', 'ana: [Erase me]', 'gm: /privacy', 'gm: [Erase me]');
    const sayings = ['one', 'two', 'three'].map((word) => `cy: /say ${word}`);
    const all = await table.together('ana: [Erase me everywhere]', ...sayings, 'gm: [Erase me everywhere]');
    expect(all.public.text).toMatch(/one.*two.*three/s);
    for (const user of ['ana', 'bo', 'gm']) expect(await holding(table, idOf(table, user))).toEqual([]);
    expect(await verifies(table, 'cy')).toBe(true);
  });

  test('is finished after a restart if it is cut short', async () => {
    await using table = await open();
    await table.play(IN_THE_VAULT, 'ana: /privacy', 'ana: [Erase me]');
    vi.spyOn(Erasures.prototype, 'fromGame').mockRejectedValueOnce(new Error('Cut short.'));
    table.expectFault(/An erasure failed/);
    expect((await table.play('ana: [Erase me everywhere]')).to('ana').text).toContain('keep trying');
    await table.play('restart');
    expect(await holding(table, idOf(table, 'ana'))).toEqual([]);
    expect(table.history.text.match(/leaves the game/g)).toHaveLength(1);
  });

  test('touches only their own games, which an ordinary post does no work to list', async () => {
    await using table = await open();
    await table.play(IN_THE_VAULT, 'channel other', 'cy: /game start file:@vault.md');
    const commits = vi.spyOn(Store.prototype, 'commit');
    const rewrites = vi.spyOn(Erasures.prototype, 'fromGame');
    await table.play('channel dungeon', 'ana: /search', 'bo: /say hello', 'gm: /ref narrate Dust.');
    expect(commits.mock.calls.map(([{ newcomers }]) => newcomers)).toEqual([[], [], []]);
    await erase(table, 'cy');
    expect(rewrites).toHaveBeenCalledOnce();
  });

  test('reaches what an older version stored, free pages and all', async () => {
    await using table = await openFrozen();
    for (const user of ['ana', 'bo']) {
      expect(await holding(table, idOf(table, user))).toContain('LogEntry');
      await erase(table, user);
      expect(await holding(table, idOf(table, user))).toEqual([]);
    }
    expect((await stored(table)).game.party.map(({ name }) => name)).toEqual(['Wren']);
    expect(await verifies(table, 'gm')).toBe(true);
  });
});
