import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { EXPORTS } from '../../src/bot/records/format.ts';
import { readSavedGame } from '../../src/bot/records/import.ts';
import { type Format, NewerFormat, type Step, upgraded } from '../../src/table/formats.ts';
import { SNAPSHOTS } from '../../src/table/state.ts';
import { doctored, exported, opened, verified } from '../scenarios/records-support.ts';
import { files, IN_THE_VAULT } from '../scenarios/support.ts';
import { scratchStore } from '../store/fixtures.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel } from '../support/channel.ts';
import { FROZEN } from './support.ts';

function renaming(from: string, to: string): Step {
  return (document) =>
    Object.fromEntries(Object.entries(document).map(([name, it]) => [name === from ? to : name, it]));
}

/** Makes up a format 0, in which `field` was called "old". Gives the way to write a document in it. */
function inventOlder(format: Format, field: string): Step {
  format.steps.unshift(renaming('old', field));
  onTestFinished(() => void format.steps.shift());
  return (document) => ({ ...renaming(field, 'old')(document), [format.field]: 0 });
}

const imported = (bytes: Buffer) => readSavedGame({ name: 'game.json.gz', bytes }, catalogue);

describe('steps', () => {
  const format = { name: 'note', field: 'v', current: 3, steps: [renaming('a', 'b'), renaming('b', 'c')] };

  it('are taken in order, from the format that is found', () => {
    expect(upgraded(format, { v: 1, a: 'x' })).toEqual({ v: 3, c: 'x' });
    expect(upgraded(format, { v: 2, a: 'y', b: 'x' })).toEqual({ v: 3, a: 'y', c: 'x' });
    expect(() => upgraded(format, { v: 4 })).toThrow(NewerFormat);
  });

  it.each([{ v: 3 }, { v: 0 }, { v: 1.5 }, { v: '1' }, {}, null, 7])('leave %j as it is', (json) => {
    expect(upgraded(format, json)).toBe(json);
  });

  it.each([SNAPSHOTS, EXPORTS])('lead from $name format 1 to the current one', ({ current, steps }) => {
    expect(steps).toHaveLength(current - 1);
  });
});

describe('an older format', () => {
  it('is played on, gone back to and exported, from snapshots and checkpoints alike', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /take gem', 'gm: /ref undo confirm:true', 'bo: /take gem');
    const older = inventOlder(SNAPSHOTS, 'game');
    const aged = (body: string) => JSON.stringify(older(JSON.parse(body)));
    const { client } = await scratchStore(table.databaseUrl);
    for (const { revision, body } of await client.snapshot.findMany())
      await client.snapshot.updateMany({ where: { revision }, data: { body: aged(body) } });
    for (const { revision, checkpoint } of await client.logEntry.findMany({ where: { checkpoint: { not: null } } }))
      await client.logEntry.updateMany({ where: { revision }, data: { checkpoint: aged(String(checkpoint)) } });

    const file = await exported(table, 'gm');
    const checkpoints = opened(file).log.flatMap(({ checkpoint }) => checkpoint ?? []);
    expect([opened(file).table, ...checkpoints].map(({ format }) => format)).toEqual(Array(2).fill(SNAPSHOTS.current));
    expect(verified(file)).toMatchObject({ sound: true });
    expect((await table.play('gm: /ref undo confirm:true', 'ana: /take gem')).text).toContain('Ilse takes a gem');
  });

  it('of export, holding an older snapshot, is imported and verified', () => {
    const bytes = readFileSync(FROZEN.export);
    const [olderExport, olderSnapshot] = [inventOlder(EXPORTS, 'table'), inventOlder(SNAPSHOTS, 'seats')];
    const file = opened(bytes);
    for (const entry of file.log) entry.checkpoint &&= olderSnapshot(entry.checkpoint);
    const old = Buffer.from(JSON.stringify(olderExport({ ...file, table: olderSnapshot(file.table) })));
    expect(imported(old)).toEqual(imported(bytes));
    expect(verified(old)).toEqual(verified(bytes));
  });
});

describe('a newer format', () => {
  it('of snapshot is refused by commands and passed over by deadlines, and nothing is written', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /ref spawn troll', 'ana: /attack troll');
    const { client, store } = await scratchStore(table.databaseUrl);
    const { revision, snapshot = '' } = (await store.load(table.channel.id)) ?? {};
    const setBody = (body: string) => client.snapshot.updateMany({ where: { revision }, data: { body } });
    await setBody(JSON.stringify({ format: 99, unheardOf: true }));
    const before = await store.load(table.channel.id);

    for (const line of ['bo: /hold', 'bo: /look', 'gm: /game end confirm:true', 'gm: /game start', 'gm: /game export'])
      expect(await table.play(line)).toMatchObject([
        { text: expect.stringMatching(/format 99, from a newer.*untouched/) },
      ]);
    expect((await table.play('bo: ?/attack t', 'wait 25h')).text).toBe('');
    expect(await store.load(table.channel.id)).toEqual(before);

    await setBody(snapshot);
    expect((await table.play('wait 1m')).public.text).toContain('Round 1');
  });

  it.each([
    ['export', (file) => Object.assign(file, { version: 99, log: 'unheard of' })],
    ['snapshot', (file) => Object.assign(file, { table: { format: 99 } })],
  ])('of %s is neither imported nor verified', (name, change) => {
    const bytes = doctored(readFileSync(FROZEN.export), change);
    const refusal = `game.json.gz is in ${name} format 99, from a newer Delvepost`;
    expect(() => imported(bytes)).toThrow(refusal);
    expect(() => verified(bytes)).toThrow(refusal);
  });
});
