import type { Transaction } from '@prisma/driver-adapter-utils';
import { idsIn } from '../table/users.ts';
import { moveGame } from './moves.ts';
import { type Commit, type StoredPost, type StoredVersion, versionsKey } from './records.ts';
import { sql } from './sql.ts';
import { writeTraces } from './traces.ts';

/** How many snapshots are kept besides the present one. */
const UNDO_DEPTH = 50;

/** False if the commit is stale or repeated, in which case the transaction must be rolled back. */
export async function writeCommit(transaction: Transaction, commit: Commit): Promise<boolean> {
  const { game, log } = commit;
  const revision = commit.revision + 1;

  if (commit.movingFrom && !(await moveGame(transaction, commit, commit.movingFrom))) return false;
  if (!(await advanceGame(transaction, commit))) return false;

  const logged = await transaction.executeRaw(sql`
    INSERT INTO "LogEntry"
      ("gameId", "revision", "interactionId", "userId", "at", "engineVersion", "contentVersion", "command", "events",
        "checkpoint")
    VALUES (${game.id}, ${revision}, ${log.interactionId}, ${log.userId}, ${log.at},
      ${log.engineVersion}, ${log.contentVersion}, ${log.command}, ${log.events}, ${log.checkpoint ?? null})
    ON CONFLICT ("interactionId") DO NOTHING`);
  if (!logged) return false;

  if (commit.backTo !== undefined) {
    await transaction.executeRaw(sql`
      DELETE FROM "Snapshot" WHERE "gameId" = ${game.id} AND "revision" > ${commit.backTo}`);
  }
  // Once the history is full, the oldest row is reused: one statement where deleting and inserting would take two.
  const reused =
    commit.revision > UNDO_DEPTH &&
    (await transaction.executeRaw(sql`
      UPDATE "Snapshot" SET "revision" = ${revision}, "body" = ${commit.snapshot}
      WHERE "gameId" = ${game.id} AND "revision" = (
        SELECT "revision" FROM "Snapshot" WHERE "gameId" = ${game.id}
        ORDER BY "revision" DESC LIMIT 1 OFFSET ${UNDO_DEPTH})`));
  if (!reused) {
    await transaction.executeRaw(sql`
      INSERT INTO "Snapshot" ("gameId", "revision", "body") VALUES (${game.id}, ${revision}, ${commit.snapshot})`);
  }

  await writeTraces(transaction, { kind: 'game', place: game.id }, commit.newcomers ?? []);
  await writeVersions(transaction, game.guildId, commit.versions);
  await writePosts(transaction, game.id, commit.posts);
  return true;
}

export async function writePosts(
  transaction: Transaction,
  gameId: string,
  posts: readonly StoredPost[],
): Promise<void> {
  for (const { number, body } of posts) {
    await transaction.executeRaw(sql`
      INSERT INTO "Post" ("gameId", "number", "body") VALUES (${gameId}, ${number}, ${body})`);
  }
}

/** Each is noted as used by the server, which keeps it from being swept away. */
export async function writeVersions(
  transaction: Transaction,
  guildId: string,
  versions: readonly StoredVersion[],
): Promise<void> {
  for (const { hash, body } of versions) {
    const isNew = await transaction.executeRaw(sql`
      INSERT INTO "Version" ("hash", "body") VALUES (${hash}, ${body}) ON CONFLICT DO NOTHING`);
    await transaction.executeRaw(sql`
      INSERT INTO "VersionUse" ("guildId", "hash") VALUES (${guildId}, ${hash}) ON CONFLICT DO NOTHING`);
    if (isNew) await writeTraces(transaction, { kind: 'version', place: hash }, idsIn(body));
  }
}

/** Compares and swaps the revision, or creates the game in a free channel. False if another commit got there first. */
async function advanceGame(transaction: Transaction, commit: Commit): Promise<boolean> {
  const { game, revision, ended } = commit;
  const runningIn = ended ? null : game.channelId;
  const deadline = ended ? null : commit.deadline;
  const lastPost = commit.posts.at(-1)?.number ?? null;
  const playedOn = versionsKey(commit.log);

  const changed =
    revision === 0
      ? await transaction.executeRaw(sql`
          INSERT INTO "Game" ("id", "channelId", "guildId", "runningIn", "revision", "lastPost", "deadline", "playedOn")
          VALUES (${game.id}, ${game.channelId}, ${game.guildId}, ${runningIn}, 1, ${lastPost ?? 0}, ${deadline},
            ${playedOn})
          ON CONFLICT DO NOTHING`)
      : await transaction.executeRaw(sql`
          UPDATE "Game"
          SET "revision" = "revision" + 1, "runningIn" = ${runningIn}, "deadline" = ${deadline},
            "cardStaleAt" = CASE WHEN "card" IS NOT NULL THEN COALESCE("cardStaleAt", ${commit.log.at}) END,
            "lastPost" = COALESCE(${lastPost}, "lastPost"), "playedOn" = ${playedOn},
            "strikes" = COALESCE(${commit.movesOn ? 0 : null}, "strikes")
          WHERE "id" = ${game.id} AND "revision" = ${revision} AND "runningIn" = ${game.channelId}`);
  return changed === 1;
}
