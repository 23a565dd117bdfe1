-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "runningIn" TEXT,
    "revision" INTEGER NOT NULL,
    "lastPost" INTEGER NOT NULL,
    "deadline" BIGINT,
    "card" TEXT,
    "playedOn" TEXT NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "gameId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("gameId","revision")
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "gameId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "interactionId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "engineVersion" TEXT NOT NULL,
    "contentVersion" TEXT NOT NULL,
    "command" TEXT NOT NULL,
    "events" TEXT NOT NULL,
    "checkpoint" TEXT,

    CONSTRAINT "LogEntry_pkey" PRIMARY KEY ("gameId","revision")
);

-- CreateTable
CREATE TABLE "Post" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Draft" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Homebrew" (
    "guildId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "manifest" TEXT NOT NULL,
    "authors" TEXT NOT NULL,

    CONSTRAINT "Homebrew_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Submission" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("guildId","userId")
);

-- CreateTable
CREATE TABLE "Version" (
    "hash" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Version_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL,
    "aliveAt" BIGINT NOT NULL,
    "backAt" BIGINT NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_runningIn_key" ON "Game"("runningIn");

-- CreateIndex
CREATE INDEX "Game_deadline_idx" ON "Game"("deadline");

-- CreateIndex
CREATE INDEX "Game_channelId_idx" ON "Game"("channelId");

-- CreateIndex
CREATE UNIQUE INDEX "LogEntry_interactionId_key" ON "LogEntry"("interactionId");

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LogEntry" ADD CONSTRAINT "LogEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
