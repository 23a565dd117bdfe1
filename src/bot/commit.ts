import { fit } from '../render/fit.ts';
import { channelPost } from '../render/outcome.ts';
import { type GameAddress, type StoredGame, type StoredVersion, versionsKey } from '../store/store.ts';
import type { LoggedAct } from '../table/acts.ts';
import { nextDeadline } from '../table/deadlines.ts';
import type { Sitting } from '../table/sitting.ts';
import { idsIn } from '../table/users.ts';
import { numberPosts, type Post } from './delivery/posts.ts';
import type { Services } from './services.ts';

/** A command that has been decided on a private copy, and is yet to be stored. */
export interface Decided {
  sitting: Sitting;
  /** The game as it was loaded. A new one has none. */
  stored?: StoredGame;
  /** For the log. */
  command: LoggedAct;
  /** The table as it was decided, before anything that renders it could leave a mark. */
  snapshot?: string;
  /** What it was decided on, if that was not the stored game. */
  checkpoint?: string;
  /** The channel that the game is leaving. */
  movingFrom?: string;
  /** Those that came with the command. */
  versions?: StoredVersion[];
}

/** An id in the last snapshot has been traced to the game already. */
function newcomers(stored: StoredGame | undefined, texts: readonly string[]): string[] {
  return [...new Set(texts.flatMap(idsIn))].filter((id) => !stored?.snapshot.includes(id));
}

/** Stores the snapshot, the log row, the posts and the next deadline together. Gives nothing if `id` was stored before. */
export async function commit(
  services: Services,
  decided: Decided,
  id: string,
  game: GameAddress,
): Promise<Post[] | undefined> {
  const { sitting, stored, command } = decided;
  const { table, play } = sitting;
  const { snapshot = JSON.stringify(table), versions = [] } = decided;
  // A replay on this version cannot arrive at what another has played, so it is told where to start.
  const upgraded = stored && stored.playedOn !== versionsKey(services.versions);
  const message = channelPost(sitting);
  const posts = numberPosts(message ? fit(message) : [], stored?.lastPost ?? 0);
  const log = {
    interactionId: id,
    userId: sitting.user,
    at: sitting.at,
    command: JSON.stringify({
      ...command,
      scene: sitting.scene,
      moderator: sitting.moderator || undefined,
      homebrew: sitting.caughtUp ? table.homebrew : undefined,
    }),
    events: JSON.stringify(play.told),
    checkpoint: decided.checkpoint ?? (upgraded ? stored.snapshot : undefined),
    ...services.versions,
  };
  const used = [...new Map([...versions, ...play.versions].map((version) => [version.hash, version])).values()];
  const result = await services.store.commit({
    game,
    revision: stored?.revision ?? 0,
    snapshot,
    movingFrom: decided.movingFrom,
    backTo: command.type === 'undo' ? command.options.to : undefined,
    ended: table.ended ?? false,
    deadline: nextDeadline(table),
    movesOn: command.type === 'deadline' || table.lastChange?.at === sitting.at,
    log,
    newcomers: newcomers(stored, [
      snapshot,
      log.userId,
      log.command,
      log.events,
      log.checkpoint ?? '',
      ...used.map(({ body }) => body),
    ]),
    versions: used,
    posts: posts.map(({ number, page }) => ({ number, body: JSON.stringify(page) })),
  });
  if (result === 'conflict') throw new Error(`Another process has changed game ${game.id}.`);
  return result === 'committed' ? posts : undefined;
}
