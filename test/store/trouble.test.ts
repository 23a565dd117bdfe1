import { renameSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { databaseFile } from '../../src/store/location.ts';
import { SharedConnection } from '../../src/store/sqlite/connection.ts';
import { files, IN_THE_VAULT, stored } from '../scenarios/support.ts';
import { openChannel, type Table } from '../support/channel.ts';
import { administer, POSTGRES_URL, scratchDatabase } from '../support/database.ts';
import { relayTo } from '../support/relay.ts';

afterEach(() => vi.restoreAllMocks());

const FULL = /disk is full, so that could not be saved\. Nothing in the game has changed/;
const LOST = /cannot reach its database just now\. Nothing in the game has changed/;

async function expectRefused(table: Table, line: string, why: RegExp) {
  table.expectFault(/database/);
  expect(await table.play(line)).toMatchObject([{ to: 'ana', text: expect.stringMatching(why) }]);
}

describe('SQLite', () => {
  it('refuses commands on a full disk, answers look-ups, and goes on when there is room', async () => {
    const transactions = vi.spyOn(SharedConnection.prototype, 'startTransaction');
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const before = await stored(table);
    const connection = transactions.mock.contexts[0] as SharedConnection;
    const speech = `ana: /say ${'la '.repeat(300)}`;

    await connection.executeScript('VACUUM; PRAGMA max_page_count = 1');
    await expectRefused(table, speech, FULL);
    expect(await stored(table)).toEqual(before);
    expect((await table.play('ana: /look')).text).toContain('Lobby');

    await connection.executeScript('PRAGMA max_page_count = 1000000');
    expect((await table.play(speech)).public.text).toContain('la la la');
  });

  it('acknowledges nothing while its file is gone, and goes on when that is back', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const file = databaseFile(table.databaseUrl);

    renameSync(file, `${file}.moved`);
    await expectRefused(table, 'ana: /take', LOST);

    renameSync(`${file}.moved`, file);
    expect((await table.play('ana: /take')).public.text).toContain('gem');
  });
});

describe.runIf(POSTGRES_URL)('PostgreSQL', () => {
  it('refuses commands while it is lost, holds no deadline to blame, and goes on when it is back', async () => {
    await using database = await scratchDatabase();
    using relay = await relayTo(database.url);
    await using table = await openChannel({ files, databaseUrl: relay.url });
    await table.play(IN_THE_VAULT, 'gm: /ref spawn ogre distance:30 stance:attacking', 'ana: /attack ogre', 'wait 23h');

    relay.unplug();
    await expectRefused(table, 'ana: /hold', LOST);
    for (let round = 0; round < 3; round++) {
      table.expectFault(/cannot be reached/);
      expect(await table.play('wait 20m')).toEqual([]);
    }

    relay.plugIn();
    expect((await table.play('wait 1m')).public.text).toContain('**Round');
    expect((await stored(table)).strikes).toBe(0);
  });

  it('says that it cannot tell when it is lost during a commit, and posts what was kept once', async () => {
    await using database = await scratchDatabase();
    using relay = await relayTo(database.url);
    await using table = await openChannel({ files, databaseUrl: relay.url });
    await table.play(IN_THE_VAULT);

    relay.unplugAfter('COMMIT');
    await expectRefused(table, 'ana: /take', /If it was saved, it will be posted/);

    relay.plugIn();
    expect(await table.play('wait 2m', 'wait 2m')).toMatchObject([
      { to: 'channel', text: expect.stringContaining('gem') },
    ]);
  });

  it('refuses commands on a full disk, and goes on when there is room', async () => {
    await using database = await scratchDatabase();
    await using table = await openChannel({ files, databaseUrl: database.url });
    await table.play(IN_THE_VAULT);
    const before = await stored(table);

    await administer(
      `CREATE FUNCTION no_room() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;
      CREATE TRIGGER no_room BEFORE INSERT ON "Post" EXECUTE FUNCTION no_room()`,
      database.url,
    );
    await expectRefused(table, 'ana: /take', FULL);
    expect(await stored(table)).toEqual(before);

    await administer('DROP FUNCTION no_room CASCADE', database.url);
    expect((await table.play('ana: /take')).public.text).toContain('gem');
  });
});
