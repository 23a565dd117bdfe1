import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

describe('/stock', () => {
  it('fills the unkeyed rooms once, and answers only the referee', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const posts = await table.play('gm: /stock level 1');
    expect(posts).toMatchObject([{ to: 'gm' }]);
    expect(posts.text).toMatch(/Stocked 2 rooms.*\n.*Gallery.*\n.*Strongroom.*\nLeft alone: 1 keyed room\./);

    const { levels } = (await stored(table)).game;
    expect((await table.play('gm: /stock level 1')).text).toContain('Nothing is left to stock');
    expect((await stored(table)).game.levels).toEqual(levels);
  });

  it('leaves alone a room that the party has been in', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /open door');
    expect((await table.play('gm: /stock room gallery')).text).toContain('the party has been there');
    const { text } = await table.play('gm: /stock level 1');
    expect(text).toContain('Left alone: 1 keyed room and 1 visited room.');
    expect(text).not.toContain('Gallery');
  });

  it('gives a room the same contents alone as with its level', async () => {
    await using table = await openChannel({ files });
    const strongroom = async (command: string) =>
      /Strongroom.*/.exec((await table.play(IN_THE_VAULT, command)).to('gm').text)?.[0];
    const alone = await strongroom('gm: /stock room 3');
    await table.play('channel other');
    expect(alone).toBeDefined();
    expect(await strongroom('gm: /stock level 1')).toBe(alone);
  });

  it('rerolls a room from its reply, until the party has been there, and never one that the author keyed', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /stock level 1');
    const rolls = new Set();
    for (let count = 0; count < 8; count++) rolls.add((await table.play('gm: [Reroll 2. Gallery]')).to('gm').text);
    expect(rolls.size).toBeGreaterThan(1);

    await table.play('ana: /open door');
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
