import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

describe('a repeated interaction', () => {
  it.each([
    'ana: /roll d20',
    'ana: /take',
    'ana: /open door',
    'ana: /look',
    'ana: /go nowhere',
    'ana: ?/go t',
    'gm: /ref give torch',
  ])('changes and says nothing: %s', async (line) => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, line);
    const once = await stored(table);
    expect(await table.repeat()).toEqual([]);
    await table.play('restart');
    expect(await table.repeat()).toEqual([]);
    expect(await stored(table)).toEqual(once);
  });

  it('does not start a game twice', async () => {
    await using table = await openChannel();
    await table.play('gm: /game start');
    expect(await table.repeat()).toEqual([]);
    expect((await stored(table)).revision).toBe(1);
  });
});

describe('commands sent at one instant', () => {
  it('are all carried out, once each and in order, though there are fifty', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const before = await stored(table);
    const sums = Array.from({ length: 50 }, (_, index) => 100 + index);
    const posts = await table.together(...sums.map((sum) => `user${sum}: /roll d6+${sum}`));

    const seen = posts.public.map(({ text }) => [/\+ ?(1\d\d)/.exec(text)?.[1], /#(\d+)$/.exec(text)?.[1]].map(Number));
    expect(seen).toEqual(sums.map((sum, index) => [sum, before.lastPost + index + 1]));
    expect(await stored(table)).toMatchObject({ revision: before.revision + 50, hasPendingPosts: false });
  });

  it('give one gem to one of two who reach for it', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const posts = await table.together('ana: /take gem', 'bo: /take gem');
    expect(posts.map(({ to }) => to)).toEqual(['channel', 'bo']);
    const carried = (await stored(table)).game.party.flatMap(({ items }) => items);
    expect(carried.filter(({ item }) => item === 'gem')).toMatchObject([{ count: 1 }]);
  });

  it('move the party once when two ask for the same way', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const posts = await table.together('ana: /open door east', 'bo: /open door east');
    expect(posts.to('bo').text).toContain('The game has moved on');
    expect(posts.text).not.toContain('Strongroom');
  });

  it('resolve a round once when they are its last orders', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /ref spawn troll distance:120');
    const posts = await table.together('ana: /attack troll', 'bo: /attack troll');
    expect(posts.text.match(/\*\*Round 1\*\*/g)).toEqual(['**Round 1**']);
  });
});

describe('a button', () => {
  it('still works after a month and a restart', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'wait 30d', 'restart');
    expect((await table.play('bo: [Take]')).public.text).toContain('gem');
  });

  it('from a room that the party has left says so, and shows where things stand', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /open door');
    const before = await stored(table);
    const posts = await table.play('bo: [Take]');
    expect(posts).toMatchObject([{ to: 'bo', text: expect.stringMatching(/^Gallery.*\nThe game has moved on/) }]);
    expect(await stored(table)).toEqual(before);
  });

  it("from the channel's last game does nothing to the next", async () => {
    await using table = await openChannel({ files });
    await table.play('gm: /game start', 'gm: /game end', 'gm: /game end confirm:true', 'gm: /game start');
    expect((await table.play('gm: [End the game]')).to('gm').text).toContain('The game has moved on');
    expect((await stored(table)).revision).toBe(1);
  });
});
