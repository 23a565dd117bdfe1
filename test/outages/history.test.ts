import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { must } from '../adventure/support.ts';
import { IN_THE_VAULT } from '../scenarios/support.ts';
import type { Table } from '../support/channel.ts';
import { CHANNEL_POST, HISTORY, inTheVault, refused, requestsDuring, told } from './support.ts';

/** Posts something, leaves the bot unsure whether it arrived, and lets its nonce lapse. */
async function inDoubt(table: Table, arrived: boolean) {
  table.discord.rest.mishaps.add({ route: CHANNEL_POST, status: 500, times: 2, afterEffect: arrived });
  await table.play('gm: /ref narrate First');
  expect(told(table).length > 0).toBe(arrived);
  table.discord.clock.advance(600_000);
}

function deleteNewest({ discord, channel }: Table, back = 1) {
  discord.messages.delete(must(discord.messages.visible(channel).at(-back)));
}

describe.concurrent.for([true, false])('a post in doubt appears once (it had arrived: %s)', (arrived) => {
  it('under 250 messages from people', async () => {
    await using table = await inTheVault();
    await inDoubt(table, arrived);
    const { messages, world } = table.discord;
    for (let count = 0; count < 250; count++) messages.chat(table.channel, world.user('bo'), 'Any news?');
    expect(await requestsDuring(table, () => table.play('restart'), HISTORY)).toBe(3);
    expect(told(table)).toEqual(['First']);
  });

  it('when the post before it has been deleted', async () => {
    await using table = await inTheVault();
    await inDoubt(table, arrived);
    deleteNewest(table, arrived ? 2 : 1);
    await table.play('ana: /say Second');
    expect(told(table)).toEqual(['First', 'Second']);
  });

  it('and waits, saying why, while the bot may not read the history', async () => {
    await using table = await inTheVault();
    await inDoubt(table, arrived);
    table.channel.denied = Permission.ReadMessageHistory;
    expect((await refused(table, 50001, 'ana: /say Second')).to('ana').text).toContain('give it Read Message History');
    table.channel.denied = 0n;
    await table.play('ana: /say Third');
    expect(told(table)).toEqual(['First', 'Second', 'Third']);
  });
});

describe.concurrent('a post', () => {
  it('is not mistaken for its twin in an earlier game', async () => {
    await using table = await inTheVault();
    const { messages } = table.discord;
    await table.play('gm: /ref narrate First');
    const twin = must(messages.visible(table.channel).at(-1));
    await table.play('gm: /game end');
    await table.play(`gm: [${table.history.at(-1)?.buttons[0]}]`, IN_THE_VAULT);
    for (const message of messages.visible(table.channel)) if (message !== twin) messages.delete(message);
    table.discord.rest.mishaps.add({ route: CHANNEL_POST, status: 500, times: 2 });
    await table.play('gm: /ref narrate First', 'wait 1m');
    expect(messages.visible(table.channel).map(({ embeds }) => embeds)).toEqual([twin.embeds, twin.embeds]);
  });

  it('in doubt is sent to a channel that has been emptied', async () => {
    await using table = await inTheVault();
    await inDoubt(table, true);
    while (table.discord.messages.visible(table.channel).length > 0) deleteNewest(table);
    await refused(table, 10008, 'wait 1m');
    expect(told(table)).toEqual(['First']);
  });

  it('that is deleted once it is known to have arrived stays deleted', async () => {
    await using table = await inTheVault();
    await table.play('ana: /say First');
    deleteNewest(table);
    await table.play('restart', 'ana: /say Second');
    expect(told(table)).toEqual(['Second']);
  });

  it('that was refused outright needs no history', async () => {
    await using table = await inTheVault();
    table.channel.denied = Permission.SendMessages | Permission.ReadMessageHistory;
    await refused(table, 50013, 'gm: /ref narrate First');
    table.channel.denied = Permission.ReadMessageHistory;
    await table.play('ana: /say Second');
    expect(told(table)).toEqual(['First', 'Second']);
  });
});
