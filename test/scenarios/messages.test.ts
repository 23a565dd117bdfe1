import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { files, IN_THE_VAULT, makeHeroes, stored, VAULT } from './support.ts';

describe('a long result', () => {
  it.each([
    ['in a game', 'gm: /game start'],
    ['with no game', ''],
  ])('shows every die of 500d100 %s', async (_where, opening) => {
    await using table = await openChannel();
    await table.play(opening);
    const { text } = (await table.play('ana: /roll 500d100')).public;
    const dice = /\(([\d,\s]+)\)/.exec(text)[1].split(',').map(Number);
    expect(dice).toHaveLength(500);
    expect(text).toContain(`**${dice.reduce((sum, die) => sum + die).toLocaleString('en-GB')}**`);
  });

  it('is split over several posts with nothing lost, and the buttons on the last', async () => {
    const words = Array.from({ length: 2000 }, (_, index) => `word${index}`);
    await using table = await openChannel({ files: { 'long.md': VAULT.replace('\n', `\n\n> ${words.join(' ')}\n`) } });
    const posts = (await table.play('gm: /game start file:@long.md')).public;
    expect(posts.text.match(/word\d+/g)).toEqual(words);
    expect(posts.map(({ buttons }) => buttons.length > 0)).toEqual([false, false, false, false, true]);
  });

  it('fits when it is a round against sixty goblins', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /ref spawn goblin count:60 distance:5');
    await makeHeroes(table);
    expect((await table.play('gm: /ref resolve')).public.text).toContain('**Round 1**');
  });
});

describe("users' text", () => {
  it.each([
    ['@everyone', '@\u200beveryone'],
    ['<@123456789012345678>', '<@\u200b123456789012345678>'],
    ['**a**_b_||c||`d`', '\\*\\*a\\*\\*\\_b\\_\\|\\|c\\|\\|\\`d\\`'],
    ['[a](https://example.org)', '\\[a](https:\u200b//example.org)'],
  ])('stays text in a name: %s', async (name, shown) => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    for (const command of [`/join name:"${name}" class:fighter`, '/roll d6', '/look', `/go where:"${name}"`]) {
      expect((await table.play(`cy: ${command}`)).text).toContain(shown);
    }
    expect(table.history.pings).toEqual([]);
  });

  it("mentions nobody from an adventure's title or prose", async () => {
    const loud = VAULT.replace('The Vault', '@everyone\n\n> @here, see [this](https://example.org).');
    await using table = await openChannel({ files: { 'loud.md': loud } });
    const posts = await table.play('gm: /game start file:@loud.md');
    expect(posts.public.text).toContain('@\u200bhere, see this.');
    expect(posts.text).not.toMatch(/@everyone|example\.org/);
  });
});

describe('an upload that cannot be played', () => {
  it.each([
    ['empty.md', '', /The file is empty/],
    ['notes.txt', 'Buy milk.', /not an adventure in a format/],
    ['map.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not an adventure in a format/],
    ['slip.md', VAULT.replace('item: gem', 'item: gme'), /slip\.md:19: error: .*gme/],
    ['huge.md', VAULT.padEnd(6 * 2 ** 20), /larger than 5 MB/],
  ])('is explained, and leaves the channel free: %s', async (name, content, explanation) => {
    await using table = await openChannel({ files: { [name]: content } });
    const posts = await table.play(`gm: /game start file:@${name}`);
    expect(posts).toMatchObject([{ to: 'gm', text: expect.stringMatching(explanation) }]);
    await table.play('gm: /game start');
    expect((await stored(table)).revision).toBe(1);
  });
});
