// Snapshots, commands, events and bodies are JSON text that the store never reads. Times are milliseconds since 1970.

export interface GameAddress {
  id: string;
  channelId: string;
  guildId: string;
}

export interface StoredGame extends GameAddress {
  revision: number;
  snapshot: string;
  /** The number of the newest post, delivered or not; 0 before the first. */
  lastPost: number;
  deadline: number | null;
  /** How often its deadline has failed since the game last moved on. */
  strikes: number;
  hasPendingPosts: boolean;
  /** The id of the message that shows its status. */
  card: string | null;
  /** The id of the interaction that started it in its channel, or attached it there. */
  arrival: string;
  /** The `versionsKey` of its latest command. */
  playedOn: string;
  /** The hash of the manifest of its server's homebrew, as that stands now. */
  homebrew: string | null;
}

export interface StoredPost {
  number: number;
  body: string;
}

export interface StoredVersion {
  hash: string;
  body: string;
}

export interface LogEntry {
  revision: number;
  userId: string;
  at: number;
  command: string;
  events: string;
}

export interface EngineVersions {
  engineVersion: string;
  contentVersion: string;
}

export function versionsKey({ engineVersion, contentVersion }: EngineVersions): string {
  return `${engineVersion} ${contentVersion}`;
}

export interface FullLogEntry extends LogEntry, EngineVersions {
  /** The snapshot that the command was decided on, where a replay might not arrive at it. */
  checkpoint?: string | null;
}

/** All that one command changes. */
export interface Commit {
  game: GameAddress;
  /** The revision that was loaded, or 0 to create the game. */
  revision: number;
  snapshot: string;
  /** An ended game is kept, but frees its channel and has no deadline. */
  ended: boolean;
  deadline: number | null;
  /** Clears the game's strikes. */
  movesOn?: boolean;
  log: Omit<FullLogEntry, 'revision'> & { interactionId: string };
  /** The channel that the game leaves for the one in its address. */
  movingFrom?: string;
  /** For an undo: the snapshots after this revision are dropped. */
  backTo?: number;
  /** The ids that it brings into the game. An ordinary post has none. */
  newcomers?: readonly string[];
  /** Any that are stored already are left as they are. */
  versions: readonly StoredVersion[];
  /** Numbered upwards from the game's `lastPost`. */
  posts: readonly StoredPost[];
}

/**
 * A `conflict` means that the game has moved on or ended since it was loaded, or that a new game's channel is taken.
 * `repeated` means that the interaction was committed before. Neither changes anything.
 */
export type CommitOutcome = 'committed' | 'conflict' | 'repeated';
