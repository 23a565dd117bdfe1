import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../../src/sandbox/client/commands.ts';
import { exported, opened, verified } from '../scenarios/records-support.ts';
import { files, IN_THE_VAULT, stored } from '../scenarios/support.ts';
import { openChannel, type Table } from '../support/channel.ts';

const NOTHING = 'has lost its channel';

/** `mod` owns the server, and `gm` referees a game in its first channel. */
async function open(...lines: string[]) {
  const table = await openChannel({ files: { ...files } });
  await table.play('mod: /roll d6', IN_THE_VAULT, ...lines);
  return table;
}

async function deleteChannel(table: Table, next = 'annex') {
  table.discord.world.deleteChannel(table.channel);
  await table.discord.gateway.flush();
  table.channel = table.discord.world.channel(next);
}

/** For a line that has the bot ask Discord about a channel that is gone. */
function asking(table: Table, ...lines: string[]) {
  table.expectFault(/10003|50001/);
  return table.play(...lines);
}

describe('a game whose channel is deleted', () => {
  it('is attached to another by its referee, with its log and undo', async () => {
    await using table = await open('ana: /take gem');
    const before = await stored(table);
    await deleteChannel(table);
    const { text: label } = await asking(table, 'gm: ?/game attach game:vau');
    expect(label).toMatch(/^The Vault, with (Ilse, Bram|Bram, Ilse) \(played 2030-01-01\)$/);
    const attached = await asking(table, `gm: /game attach game:${label}`);
    expect(attached.public.text).toContain('@gm brings **The Vault** here');
    expect(await stored(table)).toMatchObject({ id: before.id, game: before.game, lastPost: before.lastPost + 1 });

    expect((await table.play('gm: /ref undo confirm:true', 'bo: [Take]')).text).toContain('Bram takes a gem');
    const file = await exported(table, 'gm');
    expect(opened(file).log).toHaveLength(before.revision + 3);
    expect(verified(file)).toMatchObject({ sound: true });
  });

  it('plays no round unseen, even if the bot was down at the time, and then gives everyone their full time', async () => {
    // The reminder has gone out, so the next thing due is the round itself.
    await using table = await open('gm: /ref spawn troll', 'ana: /attack troll', 'wait 23h');
    const before = await stored(table);
    table.discord.world.channels.delete(table.channel.id);
    table.channel = table.discord.world.channel('annex');
    await asking(table, 'restart', 'wait 3d', 'mod: /game attach');
    expect(await stored(table)).toMatchObject({ game: before.game, orders: before.orders });
    expect((await table.play('wait 23h')).text).not.toContain('Round 1');
    expect((await table.play('wait 1h')).public.text).toContain('Round 1');
  });

  it('brings its undelivered posts, as does one whose channel is closed to the bot', async () => {
    await using table = await open();
    table.channel.denied = PermissionFlagsBits.ViewChannel;
    await asking(table, 'gm: /ref narrate A bell tolls.');
    table.channel = table.discord.world.channel('annex');
    const attached = await asking(table, 'gm: /game attach');
    expect(attached.public.map(({ text }) => /A bell tolls|brings/.exec(text)?.[0])).toEqual([
      'A bell tolls',
      'brings',
    ]);
  });

  it('is not offered to a player, to another server, or to a channel that has a game', async () => {
    await using table = await open();
    await deleteChannel(table);
    expect((await table.play('ana: ?/game attach game:v')).text).toBe('');
    expect((await table.play('ana: /game attach game:The Vault')).to('ana').text).toContain(NOTHING);
    await table.play('gm: /game start file:@vault.md');
    expect((await table.play('gm: /game attach')).to('gm').text).toContain('already has a game');

    const { world } = table.discord;
    table.channel = world.channel('annex', world.guild('Elsewhere'));
    expect((await table.play('gm: /game attach game:The Vault')).to('gm').text).toContain(NOTHING);
  });

  it('goes to one of two channels that ask at once', async () => {
    await using table = await open();
    await deleteChannel(table);
    const { discord } = table;
    const channels = [table.channel, discord.world.channel('cellar')];
    const user = discord.world.user('gm');
    const typed = (channel) => runCommand({ discord, user, channel, readFile: () => Buffer.of() }, '/game attach');
    await table.session.perform(...channels.map(typed));
    expect(table.session.takeFaults().filter(({ code }) => code !== 10003)).toEqual([]);
    expect(table.history.filter(({ text }) => text.includes('brings'))).toHaveLength(1);
    expect(table.history.to('gm').text).toContain(NOTHING);
  });

  it('ignores the buttons of a younger game that ended in its new channel, and ends as the latest there', async () => {
    await using table = await open();
    const home = table.channel;
    await table.play('channel annex', IN_THE_VAULT.replace('Ilse', 'Odo'), 'gm: /game end confirm:true');
    table.channel = home;
    await table.play('gm: /game pause');
    await deleteChannel(table);
    await asking(table, 'gm: /game attach');
    const [old] = table.discord.messages
      .visible(table.channel)
      .filter(({ embeds }) => /a gem/.test(JSON.stringify(embeds)));
    await table.play('gm: /game resume');
    for (const message of table.discord.messages.visible(table.channel))
      if (message !== old) table.discord.messages.delete(message);
    expect((await table.play('ana: [Take]')).to('ana').text).toContain('has moved on');
    await table.play('gm: /game end confirm:true');
    expect(JSON.stringify(opened(await exported(table, 'bo', 'ended:1')).table)).toContain('Ilse');
  });
});

it('a game stays in a channel that is still there, such as an archived thread', async () => {
  await using table = await openChannel({ files });
  const thread = table.discord.world.thread('side quest', table.channel);
  table.channel = thread;
  await table.play('gm: /game start file:@vault.md');
  Object.assign(thread.thread ?? {}, { archived: true });
  await table.play('restart', 'channel annex');
  expect((await table.play('gm: /game attach')).to('gm').text).toContain(NOTHING);

  Object.assign(thread.thread ?? {}, { locked: true });
  expect((await table.play('gm: /game attach')).public.text).toContain('brings');
});

it('of two imports and a start that come together, one opens a game and the rest replace nothing', async () => {
  await using table = await open();
  table.files['game.gz'] = await exported(table, 'gm');
  await table.play('channel annex');
  const raced = await table.together(
    'gm: /game import file:@game.gz',
    'ana: /game start',
    'bo: /game import file:@game.gz',
  );
  expect(raced.filter(({ text }) => text.includes('already has a game')).map(({ to }) => to)).toEqual(['ana', 'bo']);
  expect(await stored(table)).toMatchObject({ revision: 1, host: table.discord.world.user('gm').id });
});
