import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { exported, opened, verified } from '../scenarios/records-support.ts';
import { stored } from '../scenarios/support.ts';
import { openChannel, type Table } from '../support/channel.ts';
import { botWith, FROZEN, NO_BOT } from './support.ts';

/** The channel as it was when the database was frozen, with today's bot started on a copy of that. */
async function thawed(): Promise<Table> {
  let launch = NO_BOT;
  const table = await openChannel({ launch: (connection) => launch(connection) });
  const { at, messages } = JSON.parse(readFileSync(FROZEN.channel, 'utf8'));
  table.discord.clock.advance(at - table.discord.clock.now());
  table.discord.world.user('gm');
  for (const body of messages) table.discord.messages.send(table.channel, { body, uploads: new Map() });
  copyFileSync(FROZEN.database, fileURLToPath(table.databaseUrl));
  launch = botWith({ backups: true });
  await table.session.restart();
  return table;
}

const bramsOrder = async (table: Table) => JSON.stringify((await stored(table)).orders['character-0002']);

describe('format 1', () => {
  it('has a database that is backed up, migrated and played on', async () => {
    await using table = await thawed();
    const backups = readdirSync(join(dirname(fileURLToPath(table.databaseUrl)), 'backups'));
    expect(backups.map((name) => /daily|before/.exec(name)?.[0]).sort()).toEqual(['before', 'daily']);
    const waiting = table.history.public.filter(({ text }) => text.includes('The fen mist thickens.'));
    expect(waiting).toMatchObject([{ text: expect.stringMatching(/#15$/) }]);

    // Bram's order is in, and the round waits on Ilse, whose class and foe are homebrew.
    expect(await bramsOrder(table)).toContain('attack');
    const frozen = await stored(table);
    const round = await table.play('ana: [Attack fen hound]');
    expect(round.public.text).toMatch(/Round 2.*Bram.*the fen hound.*#16/s);
    expect((await table.play('ana: [Open east door]')).to('ana').text).toContain('has moved on');
    expect((await table.play('ana: ?/lookup fen hou')).text).toContain('Fen hound');

    // Back over today's order, the narration and Bram's order, to a snapshot that was frozen.
    const undone = await table.play('gm: /ref undo steps:3 confirm:true');
    expect(undone.public.text).toContain('round 2');
    expect((await stored(table)).game.encounter).toEqual(frozen.game.encounter);

    const file = await exported(table, 'gm');
    expect(opened(file).log.slice(0, -2)).toEqual(opened(readFileSync(FROZEN.export)).log);
    expect(verified(file)).toMatchObject({ sound: true });
    const ended = opened(await exported(table, 'cy', 'ended:1')).table;
    expect(ended).toMatchObject({ ended: true, game: { party: [{ name: 'Odo' }] } });
  });

  it('has an export that is verified, imported by another bot and played on', async () => {
    const bytes = readFileSync(FROZEN.export);
    expect(verified(bytes)).toMatchObject({ sound: true });
    await using table = await openChannel({
      files: { 'game.json.gz': bytes },
      launch: botWith({ seedAfter: () => 'thawed' }),
    });
    expect((await table.play('gm: /game import file:@game.json.gz')).public.text).toMatch(/The Vault\*\* was imported/);
    expect((await table.play('cy: /status')).text).toMatch(/imported/i);

    const round = await table.play('bo: /attack fen hound', 'cy: /hold', 'ana: [Attack fen hound]');
    expect(round.public.text).toMatch(/Round 2.*the fen hound.*round 3/s);
    await table.play('gm: /ref undo confirm:true');
    expect(verified(await exported(table, 'gm'))).toMatchObject({ sound: true });
  });
});
