import type { Database } from './database.ts';
import type { StoredPost } from './records.ts';
import { sql } from './sql.ts';

export interface PostKey {
  gameId: string;
  number: number;
}

/** How a channel's posts stand after a try that failed. */
export interface Hold {
  /** When to try again. Null parks them. */
  dueAt: number | null;
  obstacle: string | null;
  /** In a row, of the first post. */
  failures: number;
  /** Whether the first post is known not to be in the channel. */
  unsent: boolean;
}

export interface WaitingPost extends PostKey, StoredPost, Hold {
  /** The id of the interaction that brought its game to the channel. */
  since: string;
}

/** Ids to a statement. */
const SLICE = 400;

/** Posts that are committed but not yet known to have reached their channels. */
export class OutboxStore {
  constructor(private readonly db: Database) {}

  /** In the order that they must appear: the last posts of ended games come before those of the running one. */
  async waitingIn(channelId: string): Promise<WaitingPost[]> {
    const posts = await this.db.client.post.findMany({
      where: { game: { channelId } },
      include: { game: { select: { movedIn: true } } },
      orderBy: [{ game: { runningIn: { sort: 'asc', nulls: 'first' } } }, { gameId: 'asc' }, { number: 'asc' }],
    });
    return posts.map(({ dueAt, game, ...post }) => ({
      ...post,
      since: game.movedIn ?? post.gameId,
      dueAt: dueAt === null ? null : Number(dueAt),
    }));
  }

  /** Where there is something to try, the longest due first. The index passes over parked posts, however many there are. */
  async dueChannels(now: number, most: number): Promise<string[]> {
    // CROSS JOIN makes SQLite start from the posts.
    const { rows } = await this.db.connection.queryRaw(sql`
      SELECT g."channelId" FROM "Post" p CROSS JOIN "Game" g WHERE p."dueAt" <= ${now} AND g."id" = p."gameId"
      GROUP BY g."channelId" ORDER BY MIN(p."dueAt") LIMIT ${most}`);
    return rows.map(([channelId]) => String(channelId));
  }

  /** A power cut may bring the post back, like a crash just before this call: delivery checks the channel first. */
  async markDelivered({ gameId, number }: PostKey): Promise<void> {
    await this.db.connection.executeUnsynced(sql`
      DELETE FROM "Post" WHERE "gameId" = ${gameId} AND "number" = ${number}`);
  }

  /** Holds back a channel's posts behind the first. */
  async hold(channelId: string, { gameId, number }: PostKey, { dueAt, obstacle, ...first }: Hold): Promise<void> {
    const { post } = this.db.client;
    await post.updateMany({ where: { gameId, number }, data: first });
    await post.updateMany({ where: { game: { channelId } }, data: { dueAt, obstacle } });
  }

  /** For a post that is about to be sent again. */
  async doubt({ gameId, number }: PostKey): Promise<void> {
    await this.db.client.post.updateMany({ where: { gameId, number }, data: { unsent: false } });
  }

  /** Gives the parked posts of these servers and channels another try, unless their channel is gone. */
  async wake(ids: readonly string[]): Promise<void> {
    for (let at = 0; at < ids.length; at += SLICE) {
      const among = { in: ids.slice(at, at + SLICE) };
      await this.db.client.post.updateMany({
        where: { dueAt: null, obstacle: { not: 'deleted' }, game: { OR: [{ guildId: among }, { channelId: among }] } },
        data: { dueAt: 0 },
      });
    }
  }
}
