import type { Transaction } from '@prisma/driver-adapter-utils';
import { z } from 'zod';
import type { Database } from './database.ts';
import type { Commit } from './records.ts';
import { booleanColumn, parseRows, sql } from './sql.ts';

const homeRow = z.object({ channelId: z.string(), hasPendingPosts: booleanColumn });

/** The channels of a server's running games, in an order that does not change. */
export async function runningChannels({ connection }: Database, guildId: string): Promise<z.infer<typeof homeRow>[]> {
  const result = await connection.queryRaw(sql`
    SELECT g."channelId", EXISTS (SELECT 1 FROM "Post" p WHERE p."gameId" = g."id") AS "hasPendingPosts"
    FROM "Game" g WHERE g."guildId" = ${guildId} AND g."runningIn" IS NOT NULL ORDER BY LENGTH(g."id"), g."id"`);
  return parseRows(homeRow, result);
}

/** Puts a running game in the commit's channel. False if that has a game, or this one is not where it was. */
export async function moveGame(transaction: Transaction, { game, log }: Commit, from: string): Promise<boolean> {
  const moved = await transaction.executeRaw(sql`
    UPDATE "Game"
    SET "channelId" = ${game.channelId}, "runningIn" = ${game.channelId}, "movedIn" = ${log.interactionId}, "card" = NULL
    WHERE "id" = ${game.id} AND "guildId" = ${game.guildId} AND "runningIn" = ${from}
      AND NOT EXISTS (SELECT 1 FROM "Game" WHERE "runningIn" = ${game.channelId})`);
  // Whatever held its posts back was a fault of the old channel's.
  await transaction.executeRaw(sql`
    UPDATE "Post" SET "dueAt" = 0, "obstacle" = NULL, "failures" = 0 WHERE "gameId" = ${game.id}`);
  return moved === 1;
}
