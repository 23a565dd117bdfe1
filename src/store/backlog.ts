import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Transaction } from '@prisma/driver-adapter-utils';
import { idsIn } from '../table/users.ts';
import { type Database, transact } from './database.ts';
import { sql } from './sql.ts';
import { type Place, type PlaceKind, writeTraces } from './traces.ts';

/** In place of a user's id, on the trace that a migration leaves for each place stored before there were traces. */
const UNREAD = '';

/** Rows to a query. */
const SLICE = 200;

/** Anything shaped like a version's hash. A false match only keeps a version longer. */
const HASH = /(?<=")[\w-]{24}(?=")/g;

/** Reads older data once, for the ids that it holds and the versions that it uses. Commits note their own. */
export class Backlog {
  #reading?: Promise<boolean>;
  #stopped = false;

  constructor(private readonly db: Database) {}

  /** Traces and uses are complete only once this has given true. It gives false if it was stopped first. */
  clear(): Promise<boolean> {
    this.#reading ??= this.#readAll().catch((error: unknown) => {
      this.#reading = undefined;
      throw error;
    });
    return this.#reading;
  }

  /** Leaves the rest for the next process. */
  stop(): void {
    this.#stopped = true;
  }

  async #readAll(): Promise<boolean> {
    for (;;) {
      const unread = await this.db.client.trace.findFirst({ where: { userId: UNREAD } });
      if (!unread || this.#stopped) return !unread;
      await this.#read({ kind: unread.kind as PlaceKind, place: unread.place });
    }
  }

  async #read(place: Place): Promise<void> {
    const users = new Set<string>();
    const hashes = new Set<string>();
    for await (const texts of this.#textsOf(place)) {
      const text = texts.join('\n');
      for (const user of idsIn(text)) users.add(user);
      for (const hash of text.match(HASH) ?? []) hashes.add(hash);
      await yieldToEventLoop();
    }
    const guildId = await this.#serverOf(place);
    await transact(this.db, async (transaction) => {
      const mine = await transaction.executeRaw(sql`
        DELETE FROM "Trace" WHERE "userId" = ${UNREAD} AND "kind" = ${place.kind} AND "place" = ${place.place}`);
      // Another process has read it, and may have erased someone from it since.
      if (!mine) return;
      await writeTraces(transaction, place, users);
      if (guildId) await noteUses(transaction, guildId, hashes);
    });
  }

  async #serverOf({ kind, place }: Place): Promise<string | undefined> {
    if (kind === 'game') return (await this.db.client.game.findUnique({ where: { id: place } }))?.guildId;
    return kind === 'server' ? place : undefined;
  }

  async *#textsOf({ kind, place }: Place): AsyncGenerator<string[]> {
    const { client } = this.db;
    const bodies = (rows: { body: string; userId?: string }[]): string[] =>
      rows.flatMap(({ body, userId = '' }) => [userId, body]);
    if (kind === 'version') {
      yield bodies(await client.version.findMany({ where: { hash: place } }));
    } else if (kind === 'server') {
      const where = { guildId: place };
      yield bodies(await client.submission.findMany({ where }));
      yield (await client.homebrew.findMany({ where })).flatMap(({ manifest, authors }) => [`"${manifest}"`, authors]);
    } else {
      const where = { gameId: place };
      yield bodies(await client.snapshot.findMany({ where }));
      yield bodies(await client.post.findMany({ where }));
      yield bodies(await client.draft.findMany({ where }));
      for (let gt = 0; ; gt += SLICE) {
        const entries = await client.logEntry.findMany({ where: { ...where, revision: { gt, lte: gt + SLICE } } });
        if (entries.length === 0) return;
        yield entries.flatMap(({ userId, command, events, checkpoint }) => [userId, command, events, checkpoint ?? '']);
      }
    }
  }
}

/** Those that are versions, and the versions that they list in turn. */
async function noteUses(transaction: Transaction, guildId: string, hashes: Set<string>): Promise<void> {
  // A set's loop takes in what is added on the way.
  for (const hash of hashes) {
    await transaction.executeRaw(sql`
      INSERT INTO "VersionUse" ("guildId", "hash") SELECT ${guildId}, "hash" FROM "Version" WHERE "hash" = ${hash}
      ON CONFLICT DO NOTHING`);
    const { rows } = await transaction.queryRaw(sql`
      SELECT "body" FROM "Version" WHERE "hash" = ${hash} AND "body" LIKE '{"brews":%'`);
    for (const listed of String(rows[0]?.[0] ?? '').match(HASH) ?? []) hashes.add(listed);
    await yieldToEventLoop();
  }
}
