import { z } from 'zod';
import { idsIn } from '../table/users.ts';
import { Backlog } from './backlog.ts';
import { CardStore } from './cards.ts';
import { writeCommit } from './commit.ts';
import { type Claims, type Database, transact } from './database.ts';
import { DeadlineStore } from './deadlines.ts';
import { Erasures } from './erasures.ts';
import { Prisma } from './generated/sqlite/client.ts';
import { HomebrewStore } from './homebrew.ts';
import { runningChannels } from './moves.ts';
import { openDatabase } from './open.ts';
import { OutboxStore } from './outbox.ts';
import type { Commit, CommitOutcome, FullLogEntry, LogEntry, StoredGame } from './records.ts';
import { Servers } from './servers.ts';
import { booleanColumn, integerColumn, parseRows, sql } from './sql.ts';
import type { Safeguard } from './sqlite/open.ts';
import { writeTraces } from './traces.ts';
import { UsageStore } from './usage.ts';

export * from './records.ts';
export { StorageError } from './storage-error.ts';

const ARRIVAL = Prisma.sql`COALESCE(g."movedIn", g."id")`;

const gameRow = z.object({
  id: z.string(),
  channelId: z.string(),
  guildId: z.string(),
  revision: integerColumn,
  snapshot: z.string(),
  lastPost: integerColumn,
  deadline: integerColumn.nullable(),
  strikes: integerColumn,
  hasPendingPosts: booleanColumn,
  card: z.string().nullable(),
  arrival: z.string(),
  playedOn: z.string(),
  homebrew: z.string().nullable(),
});

/** Opens the database that the URL names, creating and migrating it as needed. */
export async function openStore(url: string, safeguard?: Safeguard): Promise<Store> {
  return new Store(await openDatabase(url, undefined, safeguard));
}

/**
 * Games, their logs and their outboxes. What runs on every post goes straight to Prisma's driver adapter, in SQL that
 * SQLite and PostgreSQL both accept, because the client's overhead on each query rivals the database's own work.
 */
export class Store {
  /** Where the data is kept, fit to print. */
  readonly location: string;
  readonly claims: Claims;
  readonly deadlines: DeadlineStore;
  readonly outbox: OutboxStore;
  readonly cards: CardStore;
  readonly homebrew: HomebrewStore;
  readonly backlog: Backlog;
  readonly erasures: Erasures;
  readonly servers: Servers;
  readonly usage: UsageStore;

  constructor(private readonly db: Database) {
    this.location = db.location;
    this.claims = db.claims;
    this.deadlines = new DeadlineStore(db);
    this.outbox = new OutboxStore(db);
    this.cards = new CardStore(db);
    this.homebrew = new HomebrewStore(db);
    this.backlog = new Backlog(db);
    this.erasures = new Erasures(db);
    this.servers = new Servers(db);
    this.usage = new UsageStore(db);
  }

  /** The channel's running game. */
  async load(channelId: string): Promise<StoredGame | undefined> {
    const [game] = await this.#games(Prisma.sql`WHERE g."runningIn" = ${channelId}`);
    return game;
  }

  runningChannels(guildId: string): ReturnType<typeof runningChannels> {
    return runningChannels(this.db, guildId);
  }

  /** One of the channel's ended games, counting back from 1 for the latest. */
  async ended(channelId: string, back: number): Promise<StoredGame | undefined> {
    // Ids are numbers that grow with time.
    const [game] = await this.#games(Prisma.sql`
      WHERE g."channelId" = ${channelId} AND g."runningIn" IS NULL
      ORDER BY LENGTH(${ARRIVAL}) DESC, ${ARRIVAL} DESC LIMIT 1 OFFSET ${back - 1}`);
    return game;
  }

  /** Stores all of the commit durably, or none of it. */
  async commit(commit: Commit): Promise<CommitOutcome> {
    if (await transact(this.db, (transaction) => writeCommit(transaction, commit))) return 'committed';
    return (await this.hasHandled(commit.log.interactionId)) ? 'repeated' : 'conflict';
  }

  async hasHandled(interactionId: string): Promise<boolean> {
    const { rows } = await this.db.connection.queryRaw(sql`
      SELECT 1 FROM "LogEntry" WHERE "interactionId" = ${interactionId}`);
    return rows.length > 0;
  }

  /** Bodies by hash. An unknown hash is left out. */
  async versions(hashes: readonly string[]): Promise<Map<string, string>> {
    if (hashes.length === 0) return new Map();
    const found = await this.db.client.version.findMany({ where: { hash: { in: [...hashes] } } });
    return new Map(found.map(({ hash, body }) => [hash, body]));
  }

  /** The last `count` entries, oldest first. */
  async recentLog(gameId: string, count: number): Promise<LogEntry[]> {
    const entries = await this.db.client.logEntry.findMany({
      where: { gameId },
      orderBy: { revision: 'desc' },
      take: count,
      select: { revision: true, userId: true, at: true, command: true, events: true },
    });
    return entries.reverse().map((entry) => ({ ...entry, at: Number(entry.at) }));
  }

  /** The entries of these revisions, in order. */
  async log(gameId: string, revision: { in: number[] } | { gte: number; lte: number }): Promise<FullLogEntry[]> {
    const entries = await this.db.client.logEntry.findMany({
      where: { gameId, revision },
      orderBy: { revision: 'asc' },
    });
    return entries.map((entry) => ({ ...entry, at: Number(entry.at) }));
  }

  /** The revisions whose snapshots are kept, oldest first. */
  async keptRevisions(gameId: string): Promise<number[]> {
    const kept = await this.db.client.snapshot.findMany({
      where: { gameId },
      orderBy: { revision: 'asc' },
      select: { revision: true },
    });
    return kept.map(({ revision }) => revision);
  }

  /** The snapshots that are kept, oldest first, from a revision to the present. */
  snapshots(gameId: string, from = 0): Promise<{ revision: number; body: string }[]> {
    return this.db.client.snapshot.findMany({
      where: { gameId, revision: { gte: from } },
      orderBy: { revision: 'asc' },
    });
  }

  /** A user has one draft in a game, so this replaces any other. */
  async setDraft(gameId: string, userId: string, body: string): Promise<void> {
    const key = { gameId, userId };
    await writeTraces(this.db.connection, { kind: 'game', place: gameId }, [userId, ...idsIn(body)]);
    await this.db.client.draft.upsert({ where: { gameId_userId: key }, create: { ...key, body }, update: { body } });
  }

  async draft(gameId: string, userId: string): Promise<string | undefined> {
    return (await this.db.client.draft.findUnique({ where: { gameId_userId: { gameId, userId } } }))?.body;
  }

  close(): Promise<void> {
    return this.db.client.$disconnect();
  }

  async #games(filter: Prisma.Sql): Promise<StoredGame[]> {
    const result = await this.db.connection.queryRaw(sql`
      SELECT g."id", g."channelId", g."guildId", g."revision", g."lastPost", g."deadline", g."card",
        g."strikes", ${ARRIVAL} AS "arrival", g."playedOn", s."body" AS "snapshot",
        (SELECT h."manifest" FROM "Homebrew" h WHERE h."guildId" = g."guildId") AS "homebrew",
        EXISTS (SELECT 1 FROM "Post" p WHERE p."gameId" = g."id") AS "hasPendingPosts"
      FROM "Game" g JOIN "Snapshot" s ON s."gameId" = g."id" AND s."revision" = g."revision"
      ${filter}`);
    return parseRows(gameRow, result);
  }
}
