import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { arrange, files, IN_THE_VAULT, makeHeroes, stored } from './support.ts';

/** Ilse and Bram face an ogre that will outlast any test. */
async function fighting() {
  const table = await openChannel({ files });
  await table.play(IN_THE_VAULT, 'gm: /ref spawn ogre distance:5 stance:attacking');
  await makeHeroes(table);
  await arrange(table, ({ game }) =>
    Object.assign(game.encounter?.groups[0]?.members[0] ?? {}, { hp: 9000, maxHp: 9000 }),
  );
  return table;
}

describe('a week with a silent player', () => {
  it('costs the others two days, and the player nothing', async () => {
    await using table = await fighting();
    const first = await table.play('ana: /attack ogre', 'restart', 'wait 24h');
    expect(first.pings).toEqual(['bo']);
    expect(first.text).toMatch(/Standing orders take over <t:\d+:R>/);
    expect(first.text).toContain('On standing orders: Bram');
    expect((await table.play('ana: [Attack ogre]', 'wait 24h')).text).toContain('@bo has missed two deadlines');

    for (let day = 3; day <= 7; day++) {
      const posts = await table.play('ana: [Attack ogre]');
      expect(posts.text).toContain('**Round');
      await table.play('wait 12h', 'ana: [Attack ogre]', 'wait 12h');
    }
    const recap = await table.play('bo: /recap');
    expect(recap).toMatchObject([{ to: 'bo', text: expect.stringContaining('@bo has missed two deadlines') }]);
    expect(recap.text).not.toContain('d20');
    expect((await table.play('bo: [Attack ogre]')).text).toContain('@bo is back');
  });
});

describe('a ten-day outage', () => {
  it('resolves nothing, and gives players their time again', async () => {
    await using table = await fighting();
    await table.play('ana: /attack ogre');
    const back = await table.play('outage 10d');
    expect(back).toMatchObject([{ text: expect.stringContaining('everyone has their full time again') }]);
    expect((await table.play('wait 23h')).text).not.toContain('**Round');
    expect((await table.play('wait 1h')).text).toContain('**Round 1**');
  });

  it('or one that ends just before the deadline', async () => {
    await using table = await fighting();
    expect((await table.play('ana: /attack ogre', 'outage 23h', 'wait 12h')).text).not.toContain('**Round');
  });
});

describe('a deadline', () => {
  it('that the last order lands on resolves the round once', async () => {
    await using table = await fighting();
    await table.play('ana: /attack ogre', 'wait 23h');
    table.discord.clock.advance(3_600_000);
    await Promise.all([table.play('bo: [Attack ogre]'), table.session.wait(1)]);
    expect(table.history.public.text.match(/\*\*Round 1\*\*/g)).toHaveLength(1);
  });

  it('in an archived thread still resolves the round', async () => {
    await using table = await openChannel({ files });
    table.channel = table.discord.world.thread('crawl', table.channel);
    await table.play(IN_THE_VAULT, 'gm: /ref spawn ogre distance:5 stance:attacking', 'ana: /attack ogre');
    Object.assign(table.channel.thread ?? {}, { archived: true });
    expect((await table.play('restart', 'wait 24h')).public.text).toContain('**Round 1**');
  });

  it('pings nobody from another game', async () => {
    await using table = await fighting();
    await table.play('channel other', 'cy: /game start', 'cy: /join name:Ida class:thief', 'cy: /game pause');
    expect((await table.play('wait 3d')).pings).not.toContain('cy');
  });
});

describe('a proposal', () => {
  it('is put, opposed and carried by buttons', async () => {
    await using table = await openChannel({ files });
    await table.play(
      'gm: /game start file:@vault.md',
      'ana: /join name:A class:thief',
      'bo: /join name:B class:elf',
      'cy: /join name:C class:cleric',
    );
    expect((await table.play('ana: [Set out]')).text).toMatch(/@ana proposes.*it goes ahead <t:\d+:R>/s);
    expect((await table.play('bo: /help')).text).toContain('There is a proposal');
    expect((await table.play('bo: [Object]')).text).toContain('1 for and 1 against');
    expect((await table.play('cy: [Agree]')).text).toContain('The party sets out');
    expect((await table.play('bo: [Object]')).to('bo').text).toContain('has been settled');
  });
});

describe('coming and going', () => {
  it('is a tap each way', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'bo: /orders', 'bo: [Stay back]', 'bo: /leave', 'gm: /game remove player:ana');
    expect((await table.play('bo: /join')).public.text).toContain('Bram is back with the party');
    expect((await table.play('bo: /orders')).text).toContain('Bram will stay back');
  });
});

describe('the status card', () => {
  const cards = (table: Awaited<ReturnType<typeof openChannel>>) =>
    table.discord.messages.visible(table.channel).filter(({ embeds }) => embeds[0]?.title?.startsWith('Status'));

  it('is one pinned message, edited once for a burst of posts', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /status', 'bo: /status', 'restart');
    expect(cards(table)).toMatchObject([{ pinnedAt: expect.any(Number) }]);
    const posts = await table.play('ana: /take', 'ana: /open door', 'wait 1h');
    expect(posts.filter(({ text }) => text.startsWith('Status'))).toMatchObject([
      { text: expect.stringContaining('Gallery') },
    ]);
    await table.play('gm: /game end confirm:true', 'wait 1h');
    expect(cards(table)).toEqual([]);
  });

  it('goes unpinned where the bot may not pin', async () => {
    await using table = await openChannel({ files });
    table.channel.denied = PermissionFlagsBits.PinMessages;
    await table.play(IN_THE_VAULT, 'ana: /status');
    expect(cards(table).map(({ pinnedAt }) => pinnedAt)).toEqual([undefined]);
    expect((await stored(table)).card).not.toBeNull();
  });
});
