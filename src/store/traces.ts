import type { SqlQueryable } from '@prisma/driver-adapter-utils';
import { sql } from './sql.ts';

/** What can hold a user's id: a game, a server's homebrew and submissions, or a version. */
export type PlaceKind = 'game' | 'server' | 'version';

export interface Place {
  kind: PlaceKind;
  /** A game's or a server's id, or a version's hash. */
  place: string;
}

/** Notes that a place holds these ids, so that erasure can find it. */
export async function writeTraces(to: SqlQueryable, { kind, place }: Place, users: Iterable<string>): Promise<void> {
  for (const user of new Set(users)) {
    await to.executeRaw(sql`
      INSERT INTO "Trace" ("userId", "kind", "place") VALUES (${user}, ${kind}, ${place}) ON CONFLICT DO NOTHING`);
  }
}
