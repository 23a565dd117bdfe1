-- AlterTable
ALTER TABLE "Game" ADD COLUMN "cardStaleAt" BIGINT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Post" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "dueAt" BIGINT DEFAULT 0,
    "obstacle" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "unsent" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Post" ("body", "gameId", "number") SELECT "body", "gameId", "number" FROM "Post";
DROP TABLE "Post";
ALTER TABLE "new_Post" RENAME TO "Post";
CREATE INDEX "Post_dueAt_idx" ON "Post"("dueAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Game_cardStaleAt_idx" ON "Game"("cardStaleAt");
