import { z } from 'zod';
import { type Database, transact } from './database.ts';
import { Prisma } from './generated/sqlite/client.ts';
import { integerColumn, parseRows, sql } from './sql.ts';

/** Rows to a query. */
const SLICE = 500;

const guildRow = z.object({ guildId: z.string() });

/** What is known of the bot's place in a server. */
const NOTED_AT_ONCE = 400;

export interface Membership {
  /** The bot that was last seen in it. */
  seenBy: string | null;
  /** Set while it is missing: the bot that misses it, since when, and when that bot last looked. */
  missed?: { by: string; since: number; at: number };
}

/** Which servers have data, whether the bot is still in them, and the deleting of what they leave behind. */
export class Servers {
  constructor(private readonly db: Database) {}

  /** Every server of which anything is stored. */
  async all(): Promise<Set<string>> {
    const found = new Set<string>();
    for await (const guildId of this.#withGames()) found.add(guildId);
    const others = await this.db.connection.queryRaw(sql`
      SELECT "guildId" FROM "Homebrew" UNION SELECT "guildId" FROM "Submission" UNION SELECT "guildId" FROM "Server"`);
    for (const { guildId } of parseRows(guildRow, others)) found.add(guildId);
    return found;
  }

  /** Of one server, or of all. */
  async memberships(guildId?: string): Promise<Map<string, Membership>> {
    const servers = await this.db.client.server.findMany({ where: { guildId } });
    return new Map(
      servers.map(({ guildId, seenBy, missedBy: by, missedSince, missedAt }) => [
        guildId,
        { seenBy, missed: by ? { by, since: Number(missedSince), at: Number(missedAt) } : undefined },
      ]),
    );
  }

  /** Notes that the bot is in these servers, but for any that have been noted already. */
  async noteNew(guildIds: readonly string[], seenBy: string): Promise<void> {
    for (let at = 0; at < guildIds.length; at += NOTED_AT_ONCE) {
      const rows = guildIds.slice(at, at + NOTED_AT_ONCE).map((guildId) => Prisma.sql`(${guildId}, ${seenBy})`);
      await this.db.connection.executeRaw(sql`
        INSERT INTO "Server" ("guildId", "seenBy") VALUES ${Prisma.join(rows)} ON CONFLICT DO NOTHING`);
    }
  }

  async note(guildId: string, { seenBy, missed }: Membership): Promise<void> {
    const row = {
      seenBy,
      missedBy: missed?.by ?? null,
      missedSince: missed?.since ?? null,
      missedAt: missed?.at ?? null,
    };
    await this.db.client.server.upsert({ where: { guildId }, create: { guildId, ...row }, update: row });
  }

  games(guildId: string): Promise<{ id: string; channelId: string }[]> {
    return this.db.client.game.findMany({ where: { guildId }, select: { id: true, channelId: true } });
  }

  /** When anyone but this user last gave a command in a game, or 0. */
  async lastPlayed(gameId: string, except: string): Promise<number> {
    const result = await this.db.connection.queryRaw(sql`
      SELECT "at" FROM "LogEntry" WHERE "gameId" = ${gameId} AND "userId" <> ${except} ORDER BY "revision" DESC LIMIT 1`);
    return parseRows(z.object({ at: integerColumn }), result)[0]?.at ?? 0;
  }

  /** With its snapshots, log, outbox and drafts. Call it from its channel's queue. */
  deleteGame(id: string): Promise<void> {
    return transact(this.db, async (transaction) => {
      await transaction.executeRaw(sql`DELETE FROM "Game" WHERE "id" = ${id}`);
      await transaction.executeRaw(sql`DELETE FROM "Trace" WHERE "kind" = 'game' AND "place" = ${id}`);
    });
  }

  /** Deletes all else of a server's, and lets go of its versions. False, with nothing changed, if it has a game. */
  deleteRest(guildId: string): Promise<boolean> {
    return transact(this.db, async (transaction) => {
      await transaction.executeRaw(sql`DELETE FROM "Homebrew" WHERE "guildId" = ${guildId}`);
      await transaction.executeRaw(sql`DELETE FROM "Submission" WHERE "guildId" = ${guildId}`);
      await transaction.executeRaw(sql`DELETE FROM "VersionUse" WHERE "guildId" = ${guildId}`);
      await transaction.executeRaw(sql`DELETE FROM "Trace" WHERE "kind" = 'server' AND "place" = ${guildId}`);
      const { rows } = await transaction.queryRaw(sql`SELECT 1 FROM "Game" WHERE "guildId" = ${guildId} LIMIT 1`);
      return rows.length === 0;
    });
  }

  /** The last step, so that a deletion which is cut short is taken up again. */
  async forget(guildId: string): Promise<void> {
    await this.db.client.server.deleteMany({ where: { guildId } });
  }

  /**
   * Deletes the versions that no server uses. The backlog must be clear.
   *
   * A commit notes its use in the transaction that stores the version, and the use's foreign key lets only one of them
   * succeed: so a commit that reuses a version at this very moment keeps it or fails whole.
   */
  async sweepVersions(): Promise<void> {
    for (let after = '', more = true; more; ) {
      const { rows } = await this.db.connection.queryRaw(sql`
        SELECT "hash", (SELECT COUNT(*) FROM (SELECT 1 FROM "VersionUse" u WHERE u."hash" = v."hash" LIMIT 1) one)
        FROM "Version" v WHERE "hash" > ${after} ORDER BY "hash" LIMIT ${SLICE}`);
      for (const [hash, uses] of rows) if (Number(uses) === 0) await this.#deleteIfUnused(String(hash));
      after = String(rows.at(-1)?.[0]);
      more = rows.length === SLICE;
    }
  }

  #deleteIfUnused(hash: string): Promise<void> {
    return transact(this.db, async (transaction) => {
      const deleted = await transaction.executeRaw(sql`
        DELETE FROM "Version" WHERE "hash" = ${hash} AND NOT EXISTS (SELECT 1 FROM "VersionUse" WHERE "hash" = ${hash})`);
      if (deleted)
        await transaction.executeRaw(sql`DELETE FROM "Trace" WHERE "kind" = 'version' AND "place" = ${hash}`);
    });
  }

  async *#withGames(): AsyncGenerator<string> {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const result = await this.db.connection.queryRaw(sql`
        SELECT DISTINCT "guildId" FROM "Game" WHERE "guildId" > ${after} ORDER BY "guildId" LIMIT ${SLICE}`);
      const guildIds: string[] = parseRows(guildRow, result).map(({ guildId }) => guildId);
      yield* guildIds;
      after = guildIds[SLICE - 1];
    }
  }
}
