-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "runningIn" TEXT,
    "revision" INTEGER NOT NULL,
    "lastPost" INTEGER NOT NULL,
    "deadline" BIGINT,
    "strikes" INTEGER NOT NULL DEFAULT 0,
    "card" TEXT,
    "playedOn" TEXT NOT NULL
);
INSERT INTO "new_Game" ("card", "channelId", "deadline", "guildId", "id", "lastPost", "playedOn", "revision", "runningIn") SELECT "card", "channelId", "deadline", "guildId", "id", "lastPost", "playedOn", "revision", "runningIn" FROM "Game";
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_runningIn_key" ON "Game"("runningIn");
CREATE INDEX "Game_deadline_idx" ON "Game"("deadline");
CREATE INDEX "Game_channelId_idx" ON "Game"("channelId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
