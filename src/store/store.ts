import { z } from 'zod';
import { RefusedCommit, writeCommit } from './commit.ts';
import { openDatabase } from './database.ts';
import { Prisma, type PrismaClient } from './generated/client.ts';
import { databaseFile } from './location.ts';
import type { Commit, CommitOutcome, LogEntry, StoredGame, StoredPost } from './records.ts';

export type * from './records.ts';

const gameRowsSchema = z.array(
  z.object({
    id: z.string(),
    channelId: z.string(),
    guildId: z.string(),
    revision: z.number(),
    snapshot: z.string(),
    lastPost: z.number(),
    deadline: z.coerce.number().nullable(),
    hasPendingPosts: z.coerce.boolean(),
  }),
);

/** Opens the database that the URL names, creating and migrating it as needed. */
export async function openStore(url: string): Promise<Store> {
  const file = databaseFile(url);
  return new Store(file, await openDatabase(file));
}

/**
 * Games, their logs and their outboxes. What runs on every post is SQL that SQLite and PostgreSQL both accept,
 * because Prisma's model queries cost more than the database's own work.
 */
export class Store {
  constructor(
    /** Where the data is kept, fit to print. */
    readonly location: string,
    private readonly db: PrismaClient,
  ) {}

  /** The channel's running game. */
  async load(channelId: string): Promise<StoredGame | undefined> {
    const [game] = await this.#games(Prisma.sql`WHERE g."runningIn" = ${channelId}`);
    return game;
  }

  /** Running games whose deadline has come, the longest overdue first. */
  dueGames(now: number): Promise<StoredGame[]> {
    return this.#games(Prisma.sql`WHERE g."deadline" <= ${now} ORDER BY g."deadline"`);
  }

  /** Stores all of the commit durably, or none of it. */
  async commit(commit: Commit): Promise<CommitOutcome> {
    try {
      await this.db.$transaction((transaction) => writeCommit(transaction, commit));
      return 'committed';
    } catch (error) {
      if (!(error instanceof RefusedCommit)) throw error;
      return (await this.hasHandled(commit.log.interactionId)) ? 'repeated' : 'conflict';
    }
  }

  async hasHandled(interactionId: string): Promise<boolean> {
    const rows = await this.db.$queryRaw<unknown[]>`
      SELECT "revision" FROM "LogEntry" WHERE "interactionId" = ${interactionId}`;
    return rows.length > 0;
  }

  /** Bodies by hash. An unknown hash is left out. */
  async versions(hashes: readonly string[]): Promise<Map<string, string>> {
    if (hashes.length === 0) return new Map();
    const found = await this.db.version.findMany({ where: { hash: { in: [...hashes] } } });
    return new Map(found.map(({ hash, body }) => [hash, body]));
  }

  /** The game's outbox, in order. */
  pendingPosts(gameId: string): Promise<StoredPost[]> {
    return this.db.post.findMany({
      where: { gameId },
      orderBy: { number: 'asc' },
      select: { number: true, body: true },
    });
  }

  /** Ended games are among them, until their last posts are out. */
  gamesWithPendingPosts(): Promise<{ id: string; channelId: string }[]> {
    // Starting from the outbox, which is nearly empty, saves reading every game.
    return this.db.$queryRaw`SELECT "id", "channelId" FROM "Game" WHERE "id" IN (SELECT "gameId" FROM "Post")`;
  }

  async markDelivered(gameId: string, number: number): Promise<void> {
    await this.db.$executeRaw`DELETE FROM "Post" WHERE "gameId" = ${gameId} AND "number" = ${number}`;
  }

  /** The last `count` entries, oldest first. */
  async recentLog(gameId: string, count: number): Promise<LogEntry[]> {
    const entries = await this.db.logEntry.findMany({
      where: { gameId },
      orderBy: { revision: 'desc' },
      take: count,
      select: { revision: true, userId: true, at: true, command: true, events: true },
    });
    return entries.reverse().map((entry) => ({ ...entry, at: Number(entry.at) }));
  }

  close(): Promise<void> {
    return this.db.$disconnect();
  }

  async #games(filter: Prisma.Sql): Promise<StoredGame[]> {
    const rows = await this.db.$queryRaw`
      SELECT g."id", g."channelId", g."guildId", g."revision", g."lastPost", g."deadline", s."body" AS "snapshot",
        EXISTS (SELECT 1 FROM "Post" p WHERE p."gameId" = g."id") AS "hasPendingPosts"
      FROM "Game" g JOIN "Snapshot" s ON s."gameId" = g."id" AND s."revision" = g."revision"
      ${filter}`;
    return gameRowsSchema.parse(rows);
  }
}
