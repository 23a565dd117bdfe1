import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { derivedSchema, POSTGRESQL_SCHEMA } from '../../scripts/postgresql-schema.mjs';
import { postgresDrift } from '../../scripts/schema-diff.ts';
import { InputError } from '../../src/input-error.ts';
import { shippedMigrations } from '../../src/store/migrations.ts';
import { openDatabase } from '../../src/store/open.ts';
import { openStore } from '../../src/store/store.ts';
import { files, IN_THE_VAULT } from '../scenarios/support.ts';
import { openChannel } from '../support/channel.ts';
import { POSTGRES_URL, scratchDatabase } from '../support/database.ts';
import { relayTo } from '../support/relay.ts';
import { commandAt, scratchStore, scratchUrl } from './fixtures.ts';

const followedBy = (script: string) => [...shippedMigrations('postgresql'), { name: '99990101000000_later', script }];

test('PostgreSQL’s schema is the one schema, as of the latest migration', () => {
  expect(readFileSync(POSTGRESQL_SCHEMA, 'utf8')).toBe(derivedSchema());
});

test.each(['postgres://me:hunter#2@127.0.0.1/games', 'postgres://me:hunter/2@127.0.0.1/games'])(
  'a password that breaks the URL %s is explained without being repeated',
  async (url) => {
    const error = await openStore(url).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain('write # as %23');
    expect(error.message).not.toContain('hunter');
  },
);

describe.runIf(POSTGRES_URL)('on PostgreSQL', () => {
  test('the migrations match the schema, and a change to it shows as drift', async () => {
    const url = await scratchUrl();
    await scratchStore(url);

    expect(await postgresDrift(url, derivedSchema())).toBeUndefined();
    const later = derivedSchema().replace('model Game {', 'model Game {\n  omens Int @default(0)');
    expect(await postgresDrift(url, later)).toContain('"omens" INTEGER');
  });

  test('processes that start together migrate once', async () => {
    const url = await scratchUrl();
    const [{ client }] = await Promise.all([1, 2, 3].map(() => scratchStore(url)));

    expect(await client.$queryRaw`SELECT 1 FROM "_prisma_migrations"`).toHaveLength(
      shippedMigrations('postgresql').length,
    );
  });

  test('a migration that fails halfway changes nothing, and a newer database is refused', async () => {
    const url = await scratchUrl();
    const { store } = await scratchStore(url);
    await store.commit(commandAt(0));

    await expect(openDatabase(url, followedBy('DELETE FROM "Game"; DROP TABLE "Missing";'))).rejects.toThrow('Missing');
    expect(await store.load('tavern')).toMatchObject({ revision: 1 });

    await scratchStore(url, followedBy('CREATE TABLE "Reminder" ("id" TEXT);'));
    await expect(openStore(url)).rejects.toThrow('comes from a newer Delvepost');
  });

  test('its location and its refusals name the database and never the password', async () => {
    const url = new URL(await scratchUrl());
    const location = `postgres://${url.host}${url.pathname}`;
    expect((await scratchStore(url.href)).store.location).toBe(location);

    url.password = 'hunter2';
    const { message } = await openStore(url.href).catch((thrown) => thrown);
    expect(message).toContain(`${location} cannot be opened: password authentication failed`);
    expect(message).not.toContain('hunter2');
  });

  test('a claim is one process’s until it lets go or loses its connection', async () => {
    const url = await scratchUrl();
    using relay = await relayTo(url);
    const [{ claims: near }, { claims: far }] = [await scratchStore(url), await scratchStore(relay.url)];

    expect([await near.take('tavern'), await far.take('tavern'), await far.take('cellar')]).toEqual([
      true,
      false,
      true,
    ]);
    await near.release('tavern');
    expect([await far.take('tavern'), await near.take('tavern')]).toEqual([true, false]);

    relay.unplug();
    await expect.poll(() => near.take('tavern')).toBe(true);
    relay.plugIn();
    await expect.poll(() => far.take('cellar')).toBe(true);
  });

  test('a game moves here from SQLite and back, and plays the same', async () => {
    await using database = await scratchDatabase();
    await using first = await openChannel({ files });
    await using second = await openChannel({ databaseUrl: database.url });
    await using third = await openChannel();
    await first.play(IN_THE_VAULT, 'ana: /take');

    for (const [from, to] of [
      [first, second],
      [second, third],
    ]) {
      await from.play('gm: /game export');
      const files = from.discord.messages.visible(from.channel, from.discord.world.user('gm'));
      to.files['game.json.gz'] = files
        .flatMap(({ attachments }) => attachments)
        .find(({ name }) => name.endsWith('.gz')).bytes;
      expect((await to.play('gm: /game import file:@game.json.gz')).public.text).toMatch(/imported/i);
      expect((await to.play('ana: /sheet')).text).toContain('gem');
      await to.play('ana: /drop gem', 'gm: /ref undo confirm:true', 'restart', 'bo: /recap');
    }
  });
});
