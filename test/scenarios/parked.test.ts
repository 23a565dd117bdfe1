import { describe, expect, it } from 'vitest';
import { openChannel, type Table } from '../support/channel.ts';
import { arrange, makeHeroes, stored, VAULT } from './support.ts';

const DEN = VAULT.replace(/treasure:\n.*/, 'encounter: { monsters: [black-dragon], stance: attacking }');

function setFoe(table: Table, template: string) {
  return arrange(table, ({ game }) => Object.assign(game.encounter.groups[0].members[0], { template }));
}

/** `ana` hosts with no referee. A round waits on `bo`, past its reminder, and cannot be fought. */
async function withBug() {
  const table = await openChannel({ files: { 'den.md': DEN } });
  await table.play(`ana: /game start file:@den.md seed:1 referee:bot
    ana: /game settings decisions:anyone
    ana: /join name:Ilse class:fighter
    bo: /join name:Bram class:cleric`);
  await makeHeroes(table);
  await table.play('ana: /go dungeon', 'ana: /attack dragon', 'wait 23h');
  await setFoe(table, 'no-such-monster');
  return table;
}

function failing(table: Table, wait: string) {
  table.expectFault(/A deadline failed/);
  return table.play(wait);
}

async function parked() {
  const table = await withBug();
  for (const wait of ['wait 1h', 'wait 1m']) await failing(table, wait);
  return table;
}

describe('a deadline that fails', () => {
  it('is parked the third time, and announced once', async () => {
    await using table = await withBug();
    const { snapshot } = await stored(table);
    expect(await failing(table, 'wait 1h')).toEqual([]);
    expect((await stored(table)).strikes).toBe(1);
    // The line takes a minute of its own, so this is two more tries.
    expect(await failing(table, 'wait 1m')).toMatchObject([
      { to: 'channel', text: expect.stringContaining('The game is stuck'), buttons: ['Step back'] },
    ]);

    expect(await table.play('restart', 'wait 5h')).toEqual([]);
    expect(await failing(table, 'wait 2h')).toEqual([]);
    expect((await stored(table)).snapshot).toBe(snapshot);
  });

  it('lets the host, and no other player, step back with no referee', async () => {
    await using table = await parked();
    // The refusal says how things stand, which this bug prevents too.
    table.expectFault(/no-such-monster/);
    expect((await table.play('bo: /ref undo confirm:true')).public).toEqual([]);
    expect((await stored(table)).undos).toBe(0);

    const preview = await table.play('ana: [Step back]');
    expect(preview).toMatchObject([{ to: 'ana', buttons: ['Undo'] }]);
    await table.play('ana: [Undo]');
    expect((await table.play('wait 24h')).public.text).toContain('On standing orders: Bram');

    expect((await table.play('ana: /ref undo confirm:true')).public).toEqual([]);
    expect((await stored(table)).undos).toBe(1);
  });

  it('shows the host nothing of what the commands said', async () => {
    await using table = await parked();
    const { text } = await table.play('ana: /ref undo steps:2');
    expect(text).toContain('a command of @ana');
    expect(text).not.toContain('attack dragon');
  });

  it('goes ahead by itself once the fault is mended', async () => {
    await using table = await parked();
    await setFoe(table, 'black-dragon');
    expect((await table.play('wait 7h')).public.text).toContain('On standing orders: Bram');
    expect((await stored(table)).strikes).toBe(0);
  });
});
