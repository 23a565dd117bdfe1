import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { warren } from '../support/warren.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

describe('/stock', () => {
  it('fills the unkeyed rooms once, and shows only the referee the keyed map and the totals', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const posts = await table.play('gm: /stock level 1');
    expect(posts).toMatchObject([{ to: 'gm', files: [{ name: 'map.png' }] }]);
    expect(posts.text).toMatch(/Stocked 2 rooms.*Left alone: 1 keyed room\.\n.* gp.* XP.*Gallery.*Strongroom/s);
    expect(posts.buttons).toEqual([
      'Reroll 2. Gallery',
      'Reroll 3. Strongroom',
      'Edit 1. Lobby',
      'Edit 2. Gallery',
      'Edit 3. Strongroom',
    ]);

    const { levels } = (await stored(table)).game;
    expect((await table.play('gm: /stock level 1')).text).toContain('Nothing is left to stock');
    expect((await stored(table)).game.levels).toEqual(levels);
  });

  it('pages a long key, and forecasts for a standard party until someone joins', async () => {
    await using table = await openChannel({ files: { 'warren.md': warren({ across: 5, down: 2 }) } });
    const first = await table.play('gm: /game start file:@warren.md seed:3', 'gm: /stock level 1');
    expect(first.text).toMatch(/death \d+%, wipe .*Page 1 of 2\. .*500 fights by a standard party of 6 at level 1/s);
    expect((await table.play('gm: [Next]')).buttons).toContain('Reroll 10. Room');
    await table.play('ana: /join name:Ilse class:fighter');
    expect((await table.play('gm: [Previous]')).text).toContain('your party of 1');
  });

  it('leaves alone a room that the party has been in', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /open door');
    expect((await table.play('gm: /stock room gallery')).text).toContain('the party has been there');
    const { text, buttons } = await table.play('gm: /stock level 1');
    expect(text).toContain('Left alone: 1 keyed room and 1 visited room.');
    expect(buttons).not.toContain('Reroll 2. Gallery');
  });

  it('rerolls a room from its reply, until the party has been there, and never one that the author keyed', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /stock level 1', 'restart');
    const rolls = new Set();
    for (let count = 0; count < 3; count++) rolls.add((await table.play('gm: [Reroll 2. Gallery]')).to('gm').text);
    expect(rolls.size).toBeGreaterThan(1);

    await table.play('gm: /ref move gallery');
    expect((await table.play('gm: [Reroll 2. Gallery]')).text).toContain('the party has been there');
    expect((await table.play('gm: /stock room lobby reroll:true')).text).toContain('has its contents already');
  });

  it('offers the levels that there are when asked for another', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    expect((await table.play('gm: /stock level 9')).buttons).toEqual(['1']);
  });

  it('happens by itself, unseen, when the bot referees', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /stock level 1');
    const byHand = (await stored(table)).game.levels;

    const posts = await table.play('channel other', IN_THE_VAULT.replace('seed:1', 'seed:1 referee:bot'));
    expect((await stored(table)).game.levels).toEqual(byHand);
    expect(posts.text).not.toMatch(/Stocked|Strongroom/);
    expect((await table.play('gm: /stock level 1')).text).toContain('the bot referees this game alone');
  });
});
