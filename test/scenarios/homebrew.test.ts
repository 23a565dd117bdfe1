import { describe, expect, it } from 'vitest';
import { FEN, HOUND, spell, WITCH, zipOf } from '../homebrew/support.ts';
import { openChannel, type Table } from '../support/channel.ts';
import { exported, verified } from './records-support.ts';

const ADD_FEN = ['bo: /homebrew add file:@fen.zip', 'bo: [Save all 3]'];
const MEET_HOUND = [
  'ana: /join name:Ilse class:hedge witch',
  'ana: /go dungeon',
  'gm: /ref spawn fen hound count:1 distance:30',
];

const open = (files = {}) => openChannel({ files: { 'fen.zip': zipOf(FEN), ...files } });

function moveToAnotherServer(table: Table): void {
  const { world } = table.discord;
  table.channel = world.channel('dungeon', world.guild('Elsewhere'));
}

async function expectSound(table: Table): Promise<Buffer> {
  const file = await exported(table, 'gm');
  const { sound, report } = verified(file);
  expect(sound, report).toBe(true);
  return file;
}

describe('homebrew', () => {
  it('plays a class, a spell and a monster from one zip, which a second server never sees', async () => {
    await using table = await open();
    const preview = await table.play('gm: /help', 'bo: /homebrew add file:@fen.zip');
    expect(preview.to('bo').text).toMatch(/Goes to the referee:\*\* Baying.*Runs by itself:\*\* Nettle/s);
    expect((await table.play('ana: ?/lookup fen hou')).text).not.toContain('Fen hound');
    await table.play('restart', 'bo: [Save all 3]');
    expect((await table.play('ana: ?/lookup fen hou')).text).toContain('Fen hound');

    const fight = await table.play('gm: /game start seed:7', ...MEET_HOUND, 'ana: /cast nettle');
    expect(fight.public.text).toMatch(/Ilse\*\* the hedge witch.*The fen hound takes \*\*7\*\* damage/s);
    await expectSound(table);

    moveToAnotherServer(table);
    await table.play('gm: /game start seed:7');
    const sought = await table.play(
      'gm: ?/lookup fen hou',
      'gm: ?/lookup nettl',
      'ana: ?/join class:hed',
      'gm: ?/ref spawn fen',
      'gm: /homebrew list',
    );
    expect(sought.text).not.toMatch(/fen hound|nettle|hedge/i);
    expect((await table.play('ana: /join name:Ilse class:hedge witch')).public).toEqual([]);
  });

  it('reaches a game in progress, which outlives its removal, and undoes, verifies and moves', async () => {
    await using table = await open({ 'nettle.md': spell('Nettle', '[{ damage: 9 }]') });
    await table.play('gm: /game start seed:7', ...ADD_FEN, ...MEET_HOUND);
    await table.play('bo: /homebrew add file:@nettle.md', 'bo: [Save]', 'bo: /homebrew remove fen hound');
    await table.play('bo: /homebrew remove hedge witch', 'bo: /homebrew remove nettle', 'restart');
    expect((await table.play('gm: /homebrew list')).text).toContain('no homebrew');
    // The spell was changed and removed between two posts, so the game never saw the change.
    expect((await table.play('ana: /cast nettle')).public.text).toContain('takes **7** damage');
    await table.play('gm: /ref undo same_dice:true confirm:true', 'bo: /homebrew add file:@nettle.md', 'bo: [Save]');
    expect((await table.play('ana: /cast nettle')).public.text).toContain('takes **9** damage');
    await table.play('wait 25h');

    table.files['game.json.gz'] = await expectSound(table);
    moveToAnotherServer(table);
    const moved = await table.play('gm: /game import file:@game.json.gz', 'ana: /hold', 'restart', 'ana: /hold');
    expect(moved.public.text).toMatch(/fen hound/i);
    expect((await table.play('ana: ?/lookup fen hou')).text).not.toContain('Fen hound');
    await expectSound(table);
  });

  it('keeps a character whose class came after the moment undone to, or was since cut short', async () => {
    await using table = await open({ 'hedge-witch.md': WITCH.replace(/\| 2 {5}\|.*\n/, '') });
    await table.play('gm: /game start seed:7', 'gm: /ref flag bell true', ...ADD_FEN, MEET_HOUND[0] ?? '');
    await table.play('bo: /homebrew add file:@hedge-witch.md', 'bo: [Save]');
    expect((await table.play('ana: /sheet')).text).toContain('to level 2');
    await table.play('bo: /homebrew remove hedge witch', 'bo: /homebrew remove fen hound');
    await table.play('gm: /ref undo confirm:true', 'restart', 'gm: /game next adventure:assize confirm:true');
    expect((await table.play('ana: /sheet')).text).toContain('hedge witch, level 1');
    expect((await table.play('gm: ?/ref spawn fen hou')).text).not.toContain('Fen hound');
    await expectSound(table);
  });

  it('is changed only by its author or a manager, and only as shown', async () => {
    await using table = await open({
      'fen-hound.md': HOUND,
      'whistle.md': spell('Whistle', '[{ summon: { monster: fen-hound } }]'),
    });
    await table.play('gm: /help', 'ana: /homebrew add file:@fen-hound.md', ...ADD_FEN);
    expect((await table.play('ana: [Save]')).text).toMatch(/Nothing was saved.*Someone else added/s);
    expect((await table.play('ana: /homebrew remove fen hound')).text).toContain('Only its author');
    expect((await table.play('gm: /homebrew add file:@fen-hound.md')).text).toContain('It replaces');
    expect((await table.play('gm: [Save]', 'gm: /homebrew list')).text).toContain('**Fen hound** (monster), by @bo');

    await table.play('ana: /homebrew add file:@whistle.md', 'ana: [Save]');
    expect((await table.play('bo: /homebrew remove fen hound all:true')).text).toMatch(/used by \*\*Whistle.*manager/);
    expect((await table.play('gm: /homebrew remove fen hound', 'gm: [Remove all 2]')).text).toContain('Removed');
  });

  it('stocks a dungeon, once a manager has replaced an encounter table', async () => {
    const encounters = '# Fen encounters\n\n| d2 | Monster | Number |\n|-|-|-|\n| 1-2 | [Hound](fen-hound.md) | 1 |\n';
    await using table = await open({ 'encounters-level-1.md': encounters });
    await table.play('gm: /help', ...ADD_FEN);
    expect((await table.play('bo: /homebrew add file:@encounters-level-1.md')).text).toContain('Only a server manager');
    expect((await table.play('gm: /homebrew add file:@encounters-level-1.md')).text).toContain(
      'replaces the bot’s own',
    );
    await table.play('gm: [Save]', 'gm: /game start adventure:random seed:7');
    expect((await table.play('gm: /stock level 1')).text).toMatch(/fen hound/i);
  });

  it('asks about a pasted line, and its poison then bites', async () => {
    await using table = await open();
    await table.play(
      'gm: /game start seed:7',
      'ana: /join name:Ilse class:fighter',
      'ana: /go dungeon',
      'gm: /homebrew add',
    );
    const asked = await table.play('gm: {line: "Lurker: AC 9, HD 30, #At 20 fangs, Dam 0 + poison, ML 70"}');
    expect(asked.text).toContain('descending or ascending');
    const shown = await table.play('gm: [Descending]', 'gm: [Answer]', 'restart', 'gm: {answer: 12}');
    expect(shown.text).toMatch(/Derived from hit dice:\*\* THAC0, Saves, XP.*Runs by itself:\*\* Poison/s);
    const fight = await table.play(
      'gm: [Save]',
      'gm: /ref spawn lurker count:1 distance:5',
      'ana: /hold',
      'ana: /hold',
    );
    expect(fight.public.text).toMatch(/poison/i);
  });

  it('saves an NPC from the builder', async () => {
    await using table = await open();
    await table.play('gm: /game start seed:7', 'ana: /join name:Ilse class:fighter', 'ana: /go dungeon');
    await table.play('gm: /npc class:cleric level:8 name:Mord seed:3', 'gm: [Save to this server]', 'gm: [Save]');
    const met = await table.play('gm: /ref spawn mord', 'gm: /homebrew remove mord', 'ana: /hold', 'ana: /hold');
    expect(met.public.text).toMatch(/Round 1.*Mord/s);
    table.files['game.json.gz'] = await expectSound(table);
    moveToAnotherServer(table);
    expect((await table.play('gm: /game import file:@game.json.gz')).public).not.toEqual([]);
  });

  it('refuses a round that would never end, and the game goes on', async () => {
    const spin =
      'eachRound: [{ repeat: { times: 100, do: [{ repeat: { times: 100, do: [{ only: { is: monster } }] } }] } }]';
    await using table = await open({
      'fen-hound.md': `${HOUND}\n\`\`\`rules\n${spin}\n\`\`\`\n`,
      'big.md': Buffer.alloc(3 * 2 ** 20, 'a'),
    });
    await table.play('gm: /game start seed:7', 'ana: /join name:Ilse class:fighter', 'ana: /go dungeon');
    expect((await table.play('gm: /homebrew add file:@big.md')).text).toContain('larger than 2 MB');
    await table.play(
      'gm: /homebrew add file:@fen-hound.md',
      'gm: [Save]',
      'gm: /ref spawn fen hound count:200 distance:200',
    );
    expect((await table.play('ana: /hold')).to('ana').text).toContain('more than the bot can play out');
    await table.play('gm: /homebrew add file:@fen.zip', 'gm: [Save all 3]');
    expect((await table.play('ana: /hold')).public.text).toContain('They attack');

    // A deadline has nobody to refuse, and must not try again every minute.
    await table.play('gm: /homebrew add file:@fen-hound.md', 'gm: [Save]', 'bo: /join name:Brom class:fighter');
    table.expectFault(/runaway/);
    expect((await table.play('ana: /hold', 'wait 27h')).public.text).toContain('The game is stuck');
  });
});
