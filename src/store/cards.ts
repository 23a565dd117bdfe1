import type { Database } from './database.ts';

export interface StaleCard {
  /** The game's. */
  id: string;
  channelId: string;
  card: string;
}

/** Which message shows each game's status, and since when it has been out of date. Every commit outdates it. */
export class CardStore {
  constructor(private readonly db: Database) {}

  async set(id: string, card: string | null): Promise<void> {
    await this.db.client.game.updateMany({ where: { id }, data: { card, cardStaleAt: null } });
  }

  async setStale(id: string, cardStaleAt: number | null): Promise<void> {
    await this.db.client.game.updateMany({ where: { id }, data: { cardStaleAt } });
  }

  /** Of the channel's running game. A card that is out of date already keeps its earlier time. */
  async outdate(channelId: string, at: number): Promise<void> {
    await this.db.client.game.updateMany({
      where: { runningIn: channelId, card: { not: null }, cardStaleAt: null },
      data: { cardStaleAt: at },
    });
  }

  /** Those that were out of date by then: all of them, or one channel's. */
  async staleSince(time: number, channelId?: string): Promise<StaleCard[]> {
    const games = await this.db.client.game.findMany({
      where: { channelId, cardStaleAt: { lte: time } },
      select: { id: true, channelId: true, card: true },
    });
    return games.flatMap(({ card, ...game }) => (card ? { ...game, card } : []));
  }
}
