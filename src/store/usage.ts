import { z } from 'zod';
import type { Database } from './database.ts';
import { integerColumn, parseRows, sql } from './sql.ts';

const usageRow = z.object({ games: integerColumn, runningGames: integerColumn, storedBytes: integerColumn });
export type Usage = z.infer<typeof usageRow>;

/** How much each server has stored. */
export class UsageStore {
  constructor(private readonly db: Database) {}

  async of(guildId: string): Promise<Usage> {
    // Neither database has to read a text to give its OCTET_LENGTH.
    const result = await this.db.connection.queryRaw(sql`
      SELECT COUNT(*) AS "games", COUNT("runningIn") AS "runningGames",
        (SELECT COALESCE(SUM(OCTET_LENGTH(v."body")), 0) FROM "VersionUse" u JOIN "Version" v ON v."hash" = u."hash"
          WHERE u."guildId" = ${guildId}) AS "storedBytes"
      FROM "Game" WHERE "guildId" = ${guildId}`);
    return usageRow.parse(parseRows(z.unknown(), result)[0]);
  }
}
