import { setTimeout as delay } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord.js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { OutboxStore } from '../../src/store/outbox.ts';
import { Store } from '../../src/store/store.ts';
import { openChannel } from '../support/channel.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

afterEach(() => vi.restoreAllMocks());

/** The next call takes longer than Discord's three seconds. The stand-in fails any test whose answer is late. */
function slowDown(method: 'commit' | 'load'): void {
  const original = Store.prototype[method];
  vi.spyOn(Store.prototype, method).mockImplementationOnce(async function (this: Store, argument) {
    await delay(3100);
    return original.call(this, argument);
  });
}

describe('an unexpected error', () => {
  it('is logged, changes nothing and is apologised for', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const before = await stored(table);
    vi.spyOn(Store.prototype, 'commit').mockRejectedValueOnce(new Error('the disk is on fire'));
    table.expectFault(/the disk is on fire/);
    expect(await table.play('ana: /take')).toMatchObject([
      { to: 'ana', text: 'Sorry, something went wrong on our side. Nothing in the game has changed.' },
    ]);
    expect(await stored(table)).toEqual(before);
    expect((await table.play('ana: /take')).public.text).toContain('gem');
  });

  it('after a post has gone out does not post it twice', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    vi.spyOn(OutboxStore.prototype, 'markDelivered').mockRejectedValueOnce(new Error('the disk is on fire'));
    expect(await table.play('ana: /take', 'restart')).toMatchObject([{ to: 'channel' }]);
    expect((await stored(table)).hasPendingPosts).toBe(false);
  });

  it('in an autocomplete is logged, and suggests nothing', async () => {
    await using table = await openChannel();
    vi.spyOn(Store.prototype, 'load').mockRejectedValueOnce(new Error('the disk is on fire'));
    table.expectFault(/the disk is on fire/);
    expect(await table.play('ana: ?/go t')).toMatchObject([{ text: '' }]);
  });
});

describe('slow storage', () => {
  it('is acknowledged in time, for the command, those queued behind it and autocomplete', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const before = await stored(table);
    slowDown('load');
    slowDown('commit');
    const posts = await table.together('cy: ?/go t', 'ana: /take', 'bo: /roll d6', 'gm: /ref log');
    expect(posts.map(({ to }) => to)).toEqual(['channel', 'channel', 'gm', 'cy']);
    expect((await stored(table)).revision).toBe(before.revision + 2);
  });
});

describe('permissions', () => {
  it('that a thread lacks are named, and no game starts there', async () => {
    await using table = await openChannel();
    const parent = table.channel;
    parent.denied = PermissionFlagsBits.SendMessagesInThreads;
    table.channel = table.discord.world.thread('crawl', parent);
    expect(await table.play('gm: /game start')).toMatchObject([
      { to: 'gm', text: 'To run a game here the bot needs these permissions: Send Messages in Threads.' },
    ]);

    parent.denied = PermissionFlagsBits.SendMessages;
    expect((await table.play('gm: /game start')).public.buttons).toContain('Join');
  });
});
