import { ApplicationCommandOptionType } from 'discord.js';
import { describe, expect, it } from 'vitest';
import type { Command } from '../../commands/kit/command.ts';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { toCustomId } from '../../src/render/custom-id.ts';
import { openChannel, type Table } from '../support/channel.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

const REFEREES = [...COMMANDS.values()].filter(({ name, refereeOnly }) => refereeOnly || /^(ref|stock) /.test(name));
const REFUSED = [{ to: 'ana', text: "Only this game's referee can do that." }];

/** The command with something that Discord would accept in each required option. */
function typed(table: Table, { name }: Command): string {
  const [top, sub] = name.split(' ');
  const registered = table.discord.world.commands.find((one) => one.name === top);
  const { options = [] } = sub ? registered.options.find((one) => one.name === sub) : registered;
  const sample = ({ type, choices, min_value }) =>
    type === ApplicationCommandOptionType.Attachment
      ? `@${Object.keys(files)[0]}`
      : (choices?.[0].value ?? min_value ?? 1);
  const required = options.filter((option) => option.required);
  return [`/${name}`, ...required.map((one) => `${one.name}:${sample(one)}`)].join(' ');
}

/** Puts a button in the channel for anyone to press, as if a private message had gone astray. */
function leaveButton(table: Table, customId: string): void {
  const components = [{ type: 1, components: [{ type: 2, style: 1, label: 'Stray', custom_id: customId }] }];
  table.discord.messages.send(table.channel, { body: { content: 'Stray', components }, uploads: new Map() });
}

describe('a player', () => {
  it("is refused every one of the referee's commands, typed or on a button, and gets no suggestions", async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const before = await stored(table);
    expect(REFEREES.length).toBeGreaterThanOrEqual(8);
    for (const command of REFEREES) {
      if (command.description) expect(await table.play(`ana: ${typed(table, command)}`)).toMatchObject(REFUSED);
      leaveButton(table, toCustomId({ command: command.name }));
      expect(await table.play('ana: [Stray]')).toMatchObject(REFUSED);
      for (const [option, { suggest }] of Object.entries(command.options)) {
        if (suggest && command.description)
          expect(await table.play(`ana: ?/${command.name} ${option}:`)).toMatchObject([{ text: '' }]);
      }
    }
    expect(await table.play('ana: /look secrets:true')).toMatchObject(REFUSED);
    expect(await table.play('ana: /map secrets:true')).toMatchObject(REFUSED);
    expect(await stored(table)).toEqual(before);
  });

  it('cannot end the game, which its host can after being asked again', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    expect((await table.play('ana: /game end confirm:true')).to('ana').text).toContain('Only the one who started');
    expect((await table.play('gm: /game end')).public).toEqual([]);
    expect((await table.play('gm: [End the game]')).public.text).toContain('is over');
    expect((await table.play('ana: /look')).text).toContain('no game in this channel');
  });
});

describe('the referee', () => {
  it('gets suggestions', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    expect((await table.play('gm: ?/ref spawn trol')).text).toMatch(/^Troll/);
    expect((await table.play('gm: ?/stock room str')).text).toBe('3. Strongroom');
  });

  it('opens a gate with a flag of just the right type, or with a condition', async () => {
    const gated = files['vault.md']
      .replace('treasure:', 'doors: { east: { gate: { flag-equals: { key: lever, value: 1 }, refusal: Shut. } } }\n$&')
      .replace(
        'Gallery',
        '$&\n\n```rules\ndoors: { east: { gate: { effect-active: warded, refusal: Barred. } } }\n```',
      );
    await using table = await openChannel({ files: { 'vault.md': gated } });
    await table.play(IN_THE_VAULT);
    for (const value of ['true', `'"1"'`]) {
      expect((await table.play(`gm: /ref flag key:lever value:${value}`)).public).toEqual([]);
      expect((await table.play('ana: /open door')).public.text).toContain('Shut.');
    }
    expect((await table.play('gm: /ref flag lever 1', 'ana: /open door')).public.text).toContain('Gallery');
    expect((await table.play('ana: /open door east')).public.text).toContain('Barred.');
    expect((await table.play('gm: /ref condition warded', 'ana: /open door east')).text).toContain('Strongroom');
  });

  it('can resolve a round that is waiting on someone', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /ref spawn troll distance:120');
    expect((await table.play('ana: /attack troll')).text).not.toContain('**Round 1**');
    expect((await table.play('gm: /ref resolve')).public.text).toContain('**Round 1**');
  });
});

describe('two games on one server', () => {
  it('have their own referees, parties and posts', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const first = { channel: table.channel, game: await stored(table) };
    const postsThere = () => table.discord.messages.visible(first.channel, table.discord.world.user('ana')).length;
    const posted = postsThere();

    await table.play('channel second', 'ana: /game start', 'gm: /join name:Ilse class:thief', 'ana: /stock level 1');
    expect((await table.play('gm: /ref log')).text).toBe("Only this game's referee can do that.");
    expect((await stored(table)).game.party).toMatchObject([{ classId: 'thief' }]);

    table.channel = first.channel;
    expect(await stored(table)).toEqual(first.game);
    expect(postsThere()).toBe(posted);
    expect(await table.play('ana: /ref log')).toMatchObject(REFUSED);
    expect(table.history.pings).toEqual([]);
  });
});
