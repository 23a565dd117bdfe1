import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { idsIn } from '../table/users.ts';
import { writeVersions } from './commit.ts';
import { type Database, transact } from './database.ts';
import type { StoredVersion } from './records.ts';
import { sql } from './sql.ts';
import { writeTraces } from './traces.ts';

/** Versions to a transaction. */
const SLICE = 100;

export interface StoredHomebrew {
  guildId: string;
  revision: number;
  manifest: string;
  authors: string;
}

/** Each server's own entries, and what its users have offered to add to them. */
export class HomebrewStore {
  constructor(private readonly db: Database) {}

  async of(guildId: string): Promise<StoredHomebrew | undefined> {
    return (await this.db.client.homebrew.findUnique({ where: { guildId } })) ?? undefined;
  }

  /** `revision` is the one that was loaded, or 0. False, with nothing changed, if another change got there first. */
  async change(homebrew: StoredHomebrew, versions: readonly StoredVersion[]): Promise<boolean> {
    const { guildId, revision, manifest, authors } = homebrew;
    // A version that nothing comes to refer to does no harm, so they go first, in slices that let posts through.
    for (let at = 0; at < versions.length; at += SLICE) {
      await transact(this.db, (transaction) => writeVersions(transaction, guildId, versions.slice(at, at + SLICE)));
      await yieldToEventLoop();
    }
    return transact(this.db, async (transaction) => {
      await writeTraces(transaction, { kind: 'server', place: guildId }, idsIn(authors));
      const changed = await transaction.executeRaw(sql`
        INSERT INTO "Homebrew" ("guildId", "revision", "manifest", "authors")
        VALUES (${guildId}, ${revision + 1}, ${manifest}, ${authors})
        ON CONFLICT ("guildId") DO UPDATE
        SET "revision" = ${revision + 1}, "manifest" = ${manifest}, "authors" = ${authors}
        WHERE "Homebrew"."revision" = ${revision}`);
      return changed === 1;
    });
  }

  /** A user has one submission on a server, so this replaces any other. With no `body` it is withdrawn. */
  async setSubmission(guildId: string, userId: string, body?: string): Promise<void> {
    const { submission } = this.db.client;
    const key = { guildId, userId };
    if (body === undefined) return void (await submission.deleteMany({ where: key }));
    await writeTraces(this.db.connection, { kind: 'server', place: guildId }, [userId, ...idsIn(body)]);
    await submission.upsert({ where: { guildId_userId: key }, create: { ...key, body }, update: { body } });
  }

  async submission(guildId: string, userId: string): Promise<string | undefined> {
    return (await this.db.client.submission.findUnique({ where: { guildId_userId: { guildId, userId } } }))?.body;
  }
}
