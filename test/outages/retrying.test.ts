import { describe, expect, it } from 'vitest';
import {
  CHANNEL_POST,
  inTheVault,
  NOT_DEFERRAL,
  REPLY,
  refused,
  requestsDuring,
  told,
  type,
  untilTold,
} from './support.ts';

// `/say` is posted as its own reply. `/ref narrate` is answered privately and posted to the channel.

describe.concurrent('a server error', () => {
  it.for([false, true])('costs nothing if it comes once (after taking effect: %s)', async (afterEffect) => {
    await using table = await inTheVault();
    const { mishaps } = table.discord.rest;
    mishaps.add({ route: REPLY, status: 502, times: 1, afterEffect });
    if (afterEffect) table.expectFault(/40060/);
    expect(await table.play('ana: /say First')).toMatchObject([{ to: 'channel' }]);
    mishaps.add({ route: CHANNEL_POST, status: 500, times: 1, afterEffect });
    expect((await table.play('gm: /ref narrate Second')).text).not.toContain('waiting to appear');
    expect(told(table)).toEqual(['First', 'Second']);
  });

  it('on every reply sends the post to the channel instead', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: REPLY, body: NOT_DEFERRAL, status: 503 });
    expect(await table.play('ana: /say First')).toMatchObject([{ to: 'channel' }]);
    expect(table.discord.messages.visible(table.channel).at(-1)?.cause).toBeUndefined();
  });

  it.for([false, true])(
    'on everything leaves one post when it passes (after taking effect: %s)',
    async (afterEffect) => {
      await using table = await inTheVault();
      const { mishaps } = table.discord.rest;
      const ends = [
        mishaps.add({ route: REPLY, status: 500, times: 1, afterEffect }),
        mishaps.add({ route: /./, status: 500 }),
      ];
      if (!afterEffect) table.expectFault(/did not answer/);
      await table.play('ana: /say First');
      for (const end of ends) end();
      await table.play('wait 1h', 'ana: /say Second');
      expect(told(table)).toEqual(['First', 'Second']);
    },
  );

  it('that lasts is tried after 2, 4 and 8 seconds and at last every five minutes, through a restart', async () => {
    await using table = await inTheVault();
    const end = table.discord.rest.mishaps.add({ route: CHANNEL_POST, status: 500 });
    expect((await table.play('gm: /ref narrate First')).to('gm').text).toContain(
      'The game is saved, but 1 post is waiting to appear. Discord is having trouble.',
    );
    const { session } = table;
    const triesIn = async (ms: number) => (await requestsDuring(table, () => session.wait(ms), CHANNEL_POST)) > 0;
    for (const seconds of [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]) {
      if (seconds === 8) expect(await requestsDuring(table, () => session.restart(), CHANNEL_POST)).toBe(0);
      expect([seconds, await triesIn(seconds * 1000 - 1), await triesIn(1)]).toEqual([seconds, false, true]);
    }
    end();
    // The clock alone moves: the bot must notice by itself, well before its next minute's rounds.
    table.discord.clock.advance(300_000);
    await untilTold(table, ['First']);
  });

  it('from a server that is unavailable is an outage, and no removal', async () => {
    await using table = await inTheVault();
    const { world, rest } = table.discord;
    const end = rest.mishaps.add({ route: CHANNEL_POST, status: 503 });
    await table.play('gm: /ref narrate First');
    world.loseGuild(table.channel.guild, 'unavailable');
    end();
    await refused(table, 503, 'wait 1m');
    // Even if the bot does not hear that it is over.
    table.channel.guild.absence = undefined;
    await table.play('wait 1m');
    expect(told(table)).toEqual(['First']);
  });
});

describe.concurrent('a rate limit', () => {
  it.for([false, true])('of a moment is sat out (global: %s)', async (global) => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: CHANNEL_POST, rateLimit: { seconds: 0.1, global }, times: 1 });
    expect((await table.play('gm: /ref narrate First')).text).not.toContain('waiting to appear');
    expect(told(table)).toEqual(['First']);
  });

  it('of an hour is left alone for an hour, while other channels play on', async () => {
    await using table = await inTheVault();
    const { channel } = table;
    table.discord.rest.mishaps.add({ route: CHANNEL_POST, channel, rateLimit: { seconds: 3600 }, times: 1 });
    expect((await table.play('gm: /ref narrate First')).to('gm').text).toContain('The bot will keep trying');
    expect((await table.play('channel other', 'gm: /game start')).public.buttons).toContain('Join');
    await table.play('restart', 'wait 50m');
    expect(told(table, channel)).toEqual([]);
    await table.play('wait 10m');
    expect(told(table, channel)).toEqual(['First']);
  });

  it('on the whole bot holds up no reply and no private answer', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: CHANNEL_POST, rateLimit: { seconds: 600, global: true }, times: 1 });
    const posts = await table.play('channel other', 'gm: /game start');
    // The second is a follow-up, which discord.js would count towards the limit.
    expect(posts.to('gm').at(-1)?.text).toContain('The bot will keep trying');
    expect(await table.play('channel dungeon', 'ana: /say First')).toMatchObject([{ to: 'channel' }]);
  });

  it('on a reply sends the post to the channel instead', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: REPLY, rateLimit: { seconds: 60 }, times: 1 });
    expect(await table.play('ana: /say First')).toMatchObject([{ to: 'channel' }]);
  });
});

describe.concurrent('a slow answer', () => {
  it.for([false, true])(
    'that never comes is given up on, and nothing doubles (after taking effect: %s)',
    async (afterEffect) => {
      await using table = await inTheVault(1000);
      const { mishaps } = table.discord.rest;
      mishaps.add({ route: REPLY, delayMs: Infinity, times: 1, afterEffect });
      if (afterEffect) table.expectFault(/40060/);
      await table.play('ana: /say First');
      mishaps.add({ route: CHANNEL_POST, delayMs: Infinity, times: 1, afterEffect });
      await table.play('gm: /ref narrate Second', 'wait 1h');
      expect(told(table)).toEqual(['First', 'Second']);
    },
  );

  it('to a reply, which makes it too late, sends the post to the channel instead', async () => {
    await using table = await inTheVault();
    const end = table.discord.rest.mishaps.add({ route: REPLY, delayMs: Infinity });
    await type(table, 'ana', '/say First').done;
    end();
    await untilTold(table, ['First']);
    await refused(table, 10062, 'wait 1h');
    expect(told(table)).toEqual(['First']);
  });

  it('in one channel delays no other, and that channel’s next command is acknowledged in time', async () => {
    await using table = await inTheVault();
    const stuck = table.channel;
    await table.play('channel other', 'gm: /game start');
    const { mishaps } = table.discord.rest;
    const endOutage = mishaps.add({ route: CHANNEL_POST, status: 500 });
    await table.play('gm: /ref narrate Third');
    const endHang = mishaps.add({ route: CHANNEL_POST, channel: stuck, delayMs: Infinity });
    endOutage();

    type(table, 'gm', '/ref narrate First', stuck);
    const next = type(table, 'ana', '/say Second', stuck);
    await next.done;
    expect(next.state).toBe('answered');
    table.discord.clock.advance(60_000);
    await untilTold(table, ['Third']);
    expect(told(table, stuck)).toEqual([]);

    endHang();
    await untilTold(table, ['First', 'Second'], stuck);
  });
});
