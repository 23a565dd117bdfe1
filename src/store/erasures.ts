import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Transaction } from '@prisma/driver-adapter-utils';
import { type Database, transact } from './database.ts';
import { sql } from './sql.ts';
import type { Place, PlaceKind } from './traces.ts';

/** Log entries to a statement. */
const SLICE = 500;

/** One place from which a user has asked to be erased. */
export interface Erasure extends Place {
  userId: string;
  /** What is to stand in for their id. */
  alias: string;
}

/** Replaces users' ids with aliases. Each place is rewritten in one transaction, which also drops its trace. */
export class Erasures {
  constructor(private readonly db: Database) {}

  /** Marks every place that holds the id, so that an erasure which is cut short can be finished. */
  async request(userId: string, alias: string): Promise<void> {
    await this.db.client.trace.updateMany({ where: { userId, alias: null }, data: { alias } });
  }

  /** What is still to be done, for one user or for all. */
  async pending(userId?: string): Promise<Erasure[]> {
    const traces = await this.db.client.trace.findMany({ where: { userId, alias: { gt: '' } } });
    return traces.map((trace) => ({ ...trace, kind: trace.kind as PlaceKind, alias: trace.alias ?? '' }));
  }

  async isPending({ userId, kind, place, alias }: Erasure): Promise<boolean> {
    return (await this.db.client.trace.count({ where: { userId, kind, place, alias } })) > 0;
  }

  async channelOf(gameId: string): Promise<string | undefined> {
    return (await this.db.client.game.findUnique({ where: { id: gameId }, select: { channelId: true } }))?.channelId;
  }

  /** Call it from the game's channel's queue. `mention` is how a waiting post shows the user, and how it is to. */
  fromGame(erasure: Erasure, mention: { from: string; to: string }): Promise<void> {
    const { userId, alias, place: gameId } = erasure;
    return this.#erase(erasure, async (transaction) => {
      await transaction.executeRaw(sql`DELETE FROM "Draft" WHERE "gameId" = ${gameId} AND "userId" = ${userId}`);
      await transaction.executeRaw(sql`
        UPDATE "Draft" SET "body" = REPLACE("body", ${userId}, ${alias}) WHERE "gameId" = ${gameId}`);
      await transaction.executeRaw(sql`
        UPDATE "Snapshot" SET "body" = REPLACE("body", ${userId}, ${alias}) WHERE "gameId" = ${gameId}`);
      await transaction.executeRaw(sql`
        UPDATE "Post" SET "body" = REPLACE(REPLACE("body", ${mention.from}, ${mention.to}), ${userId}, ${alias})
        WHERE "gameId" = ${gameId}`);
      await eraseFromLog(transaction, erasure);
    });
  }

  /** Their entries stay, for the server's managers to keep or remove. */
  fromServer(erasure: Erasure): Promise<void> {
    const { userId, alias, place: guildId } = erasure;
    return this.#erase(erasure, async (transaction) => {
      await transaction.executeRaw(sql`DELETE FROM "Submission" WHERE "guildId" = ${guildId} AND "userId" = ${userId}`);
      await transaction.executeRaw(sql`
        UPDATE "Submission" SET "body" = REPLACE("body", ${userId}, ${alias}) WHERE "guildId" = ${guildId}`);
      // The new revision fails any change that has read the old authors.
      await transaction.executeRaw(sql`
        UPDATE "Homebrew" SET "authors" = REPLACE("authors", ${userId}, ${alias}), "revision" = "revision" + 1
        WHERE "guildId" = ${guildId}`);
    });
  }

  /** The one change ever made to a version. It keeps its hash, so no game that refers to it can be harmed. */
  fromVersion(erasure: Erasure): Promise<void> {
    const { userId, alias, place: hash } = erasure;
    return this.#erase(erasure, (transaction) =>
      transaction.executeRaw(sql`
        UPDATE "Version" SET "body" = REPLACE("body", ${userId}, ${alias}) WHERE "hash" = ${hash}`),
    );
  }

  /** For a place that has been deleted. */
  dropTrace(erasure: Erasure): Promise<void> {
    return this.#erase(erasure, async () => {});
  }

  /** SQLite's write-ahead log still holds the pages as they were. */
  async scrub(): Promise<void> {
    const { connection } = this.db;
    if (connection.provider === 'sqlite') await connection.executeScript('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  #erase({ userId, kind, place }: Erasure, rewrite: (transaction: Transaction) => Promise<unknown>): Promise<void> {
    return transact(this.db, async (transaction) => {
      await transaction.executeRaw(sql`
        DELETE FROM "Trace" WHERE "userId" = ${userId} AND "kind" = ${kind} AND "place" = ${place}`);
      await rewrite(transaction);
    });
  }
}

async function eraseFromLog(transaction: Transaction, { userId, alias, place: gameId }: Erasure): Promise<void> {
  const { rows } = await transaction.queryRaw(sql`SELECT "revision" FROM "Game" WHERE "id" = ${gameId}`);
  for (let after = 0; after < Number(rows[0]?.[0] ?? 0); after += SLICE) {
    await transaction.executeRaw(sql`
      UPDATE "LogEntry"
      SET "userId" = REPLACE("userId", ${userId}, ${alias}), "command" = REPLACE("command", ${userId}, ${alias}),
        "events" = REPLACE("events", ${userId}, ${alias}), "checkpoint" = REPLACE("checkpoint", ${userId}, ${alias})
      WHERE "gameId" = ${gameId} AND "revision" > ${after} AND "revision" <= ${after + SLICE}
        AND "userId" || "command" || "events" || COALESCE("checkpoint", '') LIKE ${`%${userId}%`}`);
    await yieldToEventLoop();
  }
}
