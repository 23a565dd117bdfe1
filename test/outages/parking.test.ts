import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { openStore } from '../../src/store/store.ts';
import { IN_THE_VAULT } from '../scenarios/support.ts';
import type { Table } from '../support/channel.ts';
import { CHANNEL_POST, inTheVault, refused, requestsDuring, told } from './support.ts';

/** Parked posts keep their reason, and neither time nor a restart brings them up. */
async function expectParked(table: Table, obstacle: string) {
  expect(await requestsDuring(table, () => table.play('wait 3h', 'restart', 'wait 3h'), /\/channels/)).toBe(0);
  const store = await openStore(table.databaseUrl);
  const [first] = await store.outbox.waitingIn(table.channel.id);
  const due = await store.outbox.dueChannels(Number.MAX_SAFE_INTEGER, 10);
  await store.close();
  expect([first?.obstacle, due]).toEqual([obstacle, []]);
}

async function inAThread() {
  const table = await inTheVault();
  table.channel = table.discord.world.thread('crawl', table.channel);
  await table.play(IN_THE_VAULT);
  return table;
}

describe.concurrent('lost permissions', () => {
  it('park posts, are named at any next interaction, and let them out in order at the first after they return', async () => {
    await using table = await inTheVault();
    table.channel.denied = Permission.SendMessages | Permission.EmbedLinks;
    await refused(table, 50013, 'gm: /ref narrate First');
    await expectParked(table, 'permissions');
    expect(await refused(table, 50013, 'ana: /say Second')).toMatchObject([
      {
        to: 'ana',
        text: 'The game is saved, but 2 posts are waiting to appear. The bot may not post here. Ask a moderator to give it these permissions here: Send Messages, Embed Links.',
      },
    ]);
    for (const command of ['/sheet', '/go nowhere'])
      expect((await refused(table, 50013, `bo: ${command}`)).to('bo').at(-1)?.text).toContain('2 posts are waiting');

    table.channel.denied = 0n;
    expect((await table.play('bo: /sheet')).text).not.toContain('waiting to appear');
    expect(told(table)).toEqual(['First', 'Second']);
  });

  it('need no command once Discord says that the channel has changed', async () => {
    await using table = await inTheVault();
    table.channel.denied = Permission.ViewChannel;
    expect((await refused(table, 50001, 'gm: /ref narrate First')).text).toContain('permissions here: View Channel.');
    table.discord.world.changeChannel(table.channel, { denied: 0n });
    await table.discord.gateway.flush();
    await table.play('wait 1m');
    expect(told(table)).toEqual(['First']);
  });

  it('keep the end of one game before the start of the next', async () => {
    await using table = await inTheVault();
    await table.play('gm: /game end');
    table.channel.denied = Permission.SendMessages;
    const end = table.discord.rest.mishaps.add({ route: /callback/, status: 400, times: 1 });
    await refused(table, 50013, `gm: [${table.history.at(-1)?.buttons[0]}]`);
    end();
    expect((await refused(table, 50013, 'ana: /help')).at(-1)?.text).toContain('1 post is waiting');
    table.channel.denied = 0n;
    const posts = await table.play('gm: /game start');
    expect(posts.public.map(({ buttons }) => buttons.includes('Join'))).toEqual([false, true]);
  });
});

describe.concurrent('a thread', () => {
  it('that is archived is reopened by the next post', async () => {
    await using table = await inAThread();
    table.discord.world.changeChannel(table.channel, { archived: true });
    const posts = await table.play('restart', 'wait 49h');
    expect(posts.pings).toContain('ana');
    expect(table.channel.thread?.archived).toBe(false);
  });

  it('that is locked parks its posts until it is unlocked', async () => {
    await using table = await inAThread();
    const { world, gateway } = table.discord;
    world.changeChannel(table.channel, { locked: true });
    expect((await refused(table, 160005, 'gm: /ref narrate First')).text).toContain('Ask a moderator to unlock it.');
    await expectParked(table, 'locked');
    world.changeChannel(table.channel, { locked: false });
    await gateway.flush();
    await table.play('wait 1m');
    expect(told(table)).toEqual(['First']);
  });
});

describe.concurrent('a place that is gone', () => {
  it('parks the posts of a deleted channel, whatever else changes on its server', async () => {
    await using table = await inTheVault();
    const { world, gateway, rest } = table.discord;
    const end = rest.mishaps.add({ route: CHANNEL_POST, status: 500 });
    await table.play('gm: /ref narrate First');
    world.deleteChannel(table.channel);
    end();
    await refused(table, 10003, 'wait 1m');
    world.changeChannel(world.channel('other'), {});
    await gateway.flush();
    await expectParked(table, 'deleted');
  });

  it('parks the posts of a server that removes the bot, until it is added back', async () => {
    await using table = await inTheVault();
    const { world, gateway, rest } = table.discord;
    const end = rest.mishaps.add({ route: CHANNEL_POST, status: 500 });
    await table.play('gm: /ref narrate First');
    world.loseGuild(table.channel.guild, 'removed');
    end();
    await refused(table, 50001, 'wait 1m');
    await expectParked(table, 'access');
    world.regainGuild(table.channel.guild);
    await gateway.flush();
    await table.play('wait 1m', 'ana: /say Second');
    expect(told(table)).toEqual(['First', 'Second']);
  });
});
