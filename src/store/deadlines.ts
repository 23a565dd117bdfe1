import { writePosts } from './commit.ts';
import { type Database, transact } from './database.ts';
import type { StoredGame, StoredPost } from './records.ts';
import { sql } from './sql.ts';

export interface Uptime {
  aliveAt: number;
  /** When it last came back from a long time down, or 0. */
  backAt: number;
}

/** When games are due, and when their players could reach the bot. */
export class DeadlineStore {
  constructor(private readonly db: Database) {}

  /** The channels of running games whose deadline has come, the longest overdue first. */
  async due(now: number, most: number): Promise<string[]> {
    const { rows } = await this.db.connection.queryRaw(sql`
      SELECT "channelId" FROM "Game" WHERE "deadline" <= ${now} ORDER BY "deadline" LIMIT ${most}`);
    return rows.map(([channelId]) => String(channelId));
  }

  /** Counts a failure of the game's deadline, and puts that off. False, with nothing done, if the game has moved on. */
  async strike(game: StoredGame, retryAt: number, posts: readonly StoredPost[]): Promise<boolean> {
    return transact(this.db, async (transaction) => {
      const struck = await transaction.executeRaw(sql`
        UPDATE "Game" SET "strikes" = "strikes" + 1, "deadline" = ${retryAt}, "lastPost" = "lastPost" + ${posts.length}
        WHERE "id" = ${game.id} AND "revision" = ${game.revision} AND "strikes" = ${game.strikes}`);
      if (struck) await writePosts(transaction, game.id, posts);
      return struck === 1;
    });
  }

  /** Records that these shards are connected. One that has been silent for longer than `outage` is back. */
  async noteAlive(shards: readonly number[], now: number, outage: number): Promise<void> {
    for (const shard of shards) {
      await this.db.connection.executeUnsynced(sql`
        INSERT INTO "Uptime" ("id", "aliveAt", "backAt") VALUES (${shard + 1}, ${now}, 0)
        ON CONFLICT ("id") DO UPDATE SET "aliveAt" = ${now},
          "backAt" = CASE WHEN "Uptime"."aliveAt" < ${now - outage} THEN ${now} ELSE "Uptime"."backAt" END`);
    }
  }

  /** By shard. */
  async uptimes(): Promise<Map<number, Uptime>> {
    const { rows } = await this.db.connection.queryRaw(sql`SELECT "id", "aliveAt", "backAt" FROM "Uptime"`);
    return new Map(
      rows.map(([id, aliveAt, backAt]) => [Number(id) - 1, { aliveAt: Number(aliveAt), backAt: Number(backAt) }]),
    );
  }
}
