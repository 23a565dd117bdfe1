-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "cardStaleAt" BIGINT;

-- AlterTable
ALTER TABLE "Post" ADD COLUMN     "dueAt" BIGINT DEFAULT 0,
ADD COLUMN     "failures" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "obstacle" TEXT,
ADD COLUMN     "unsent" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "Game_cardStaleAt_idx" ON "Game"("cardStaleAt");

-- CreateIndex
CREATE INDEX "Post_dueAt_idx" ON "Post"("dueAt");
