import type { StoredHomebrew } from '../../../src/store/homebrew.ts';
import {
  type Commit,
  type FullLogEntry,
  type StoredGame,
  type StoredVersion,
  versionsKey,
} from '../../../src/store/store.ts';

const SNAPSHOTS_KEPT = 51;

interface Kept {
  game: StoredGame;
  running: boolean;
  log: FullLogEntry[];
  snapshots: { revision: number; body: string }[];
}

/** As much of the store as commands and deadlines use, for one process that never fails. */
export class MemoryStore {
  readonly #games = new Map<string, Kept>();
  readonly #running = new Map<string, Kept>();
  readonly #versions = new Map<string, string>();
  readonly #homebrew = new Map<string, StoredHomebrew>();
  /** Drafts by game and user, and submissions by server and user. */
  readonly #drafts = new Map<string, string | undefined>();

  readonly outbox = { waitingIn: async () => [] };
  readonly deadlines = {
    due: async (now: number) =>
      [...this.#running].filter(([, { game }]) => game.deadline !== null && game.deadline <= now).map(([id]) => id),
    strike: async () => false,
  };
  readonly homebrew = {
    of: async (guildId: string) => this.#homebrew.get(guildId),
    change: async (homebrew: StoredHomebrew, versions: readonly StoredVersion[]) => {
      this.#keep(versions);
      this.#homebrew.set(homebrew.guildId, { ...homebrew, revision: homebrew.revision + 1 });
      return true;
    },
    setSubmission: (guildId: string, userId: string, body?: string) => this.setDraft(guildId, userId, body),
    submission: (guildId: string, userId: string) => this.draft(guildId, userId),
  };

  async load(channelId: string): Promise<StoredGame | undefined> {
    return this.#loaded(this.#running.get(channelId));
  }

  async ended(channelId: string, back: number): Promise<StoredGame | undefined> {
    const ended = [...this.#games.values()].filter(({ game, running }) => !running && game.channelId === channelId);
    return this.#loaded(ended.at(-back));
  }

  async runningChannels() {
    return [];
  }

  async commit({ game: address, snapshot, ended, deadline, log, backTo, versions, posts, ...commit }: Commit) {
    const { id, channelId, guildId } = address;
    const { game, log: entries = [], snapshots = [] } = this.#games.get(id) ?? {};
    if ((game?.revision ?? 0) !== commit.revision) return 'conflict';
    const revision = commit.revision + 1;
    entries.splice(commit.revision, Number.POSITIVE_INFINITY, { ...log, revision });
    const kept = {
      game: {
        ...{ id, channelId, guildId, arrival: id, strikes: 0, hasPendingPosts: false, card: null, homebrew: null },
        ...{ revision, snapshot, deadline, playedOn: versionsKey(log) },
        lastPost: posts.at(-1)?.number ?? game?.lastPost ?? 0,
      },
      running: !ended,
      log: entries,
      snapshots: [
        ...snapshots.filter((one) => one.revision <= (backTo ?? revision)),
        { revision, body: snapshot },
      ].slice(ended ? -1 : -SNAPSHOTS_KEPT),
    };
    this.#games.set(id, kept);
    if (ended) this.#running.delete(channelId);
    else this.#running.set(channelId, kept);
    this.#keep(versions);
    return 'committed';
  }

  async hasHandled() {
    return false;
  }

  async versions(hashes: readonly string[]) {
    return new Map(hashes.filter((hash) => this.#versions.has(hash)).map((hash) => [hash, this.#versions.get(hash)]));
  }

  async recentLog(gameId: string, count: number) {
    return this.#games.get(gameId).log.slice(-count);
  }

  async log(gameId: string, wanted: { in: number[] } | { gte: number; lte: number }) {
    const { log } = this.#games.get(gameId);
    return 'in' in wanted ? wanted.in.map((revision) => log[revision - 1]) : log.slice(wanted.gte - 1, wanted.lte);
  }

  async keptRevisions(gameId: string) {
    return (await this.snapshots(gameId)).map(({ revision }) => revision);
  }

  async snapshots(gameId: string, from = 0) {
    return this.#games.get(gameId).snapshots.filter(({ revision }) => revision >= from);
  }

  async setDraft(placeId: string, userId: string, body?: string) {
    this.#drafts.set(`${placeId} ${userId}`, body);
  }

  async draft(placeId: string, userId: string) {
    return this.#drafts.get(`${placeId} ${userId}`);
  }

  /** Gives the way to put the running games back as they are now. */
  bookmark(): () => void {
    const running = [...this.#running];
    return () => {
      for (const [channelId, kept] of running) {
        kept.log.length = kept.game.revision;
        this.#running.set(channelId, kept);
        this.#games.set(kept.game.id, kept);
      }
    };
  }

  #loaded(kept?: Kept): StoredGame | undefined {
    return kept && { ...kept.game, homebrew: this.#homebrew.get(kept.game.guildId)?.manifest ?? null };
  }

  #keep(versions: readonly StoredVersion[]): void {
    for (const { hash, body } of versions) this.#versions.set(hash, body);
  }
}
