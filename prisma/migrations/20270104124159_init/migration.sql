-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "runningIn" TEXT,
    "revision" INTEGER NOT NULL,
    "lastPost" INTEGER NOT NULL,
    "deadline" BIGINT,
    "card" TEXT,
    "playedOn" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "gameId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "revision"),
    CONSTRAINT "Snapshot_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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

    PRIMARY KEY ("gameId", "revision"),
    CONSTRAINT "LogEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Post" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Draft_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Homebrew" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "manifest" TEXT NOT NULL,
    "authors" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Submission" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "userId")
);

-- CreateTable
CREATE TABLE "Version" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "body" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "aliveAt" BIGINT NOT NULL,
    "backAt" BIGINT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_runningIn_key" ON "Game"("runningIn");

-- CreateIndex
CREATE INDEX "Game_deadline_idx" ON "Game"("deadline");

-- CreateIndex
CREATE INDEX "Game_channelId_idx" ON "Game"("channelId");

-- CreateIndex
CREATE UNIQUE INDEX "LogEntry_interactionId_key" ON "LogEntry"("interactionId");
