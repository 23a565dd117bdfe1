-- CreateTable
CREATE TABLE "VersionUse" (
    "guildId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "VersionUse_pkey" PRIMARY KEY ("guildId","hash")
);

-- CreateTable
CREATE TABLE "Trace" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "alias" TEXT,

    CONSTRAINT "Trace_pkey" PRIMARY KEY ("userId","kind","place")
);

-- CreateTable
CREATE TABLE "Server" (
    "guildId" TEXT NOT NULL,
    "seenBy" TEXT,
    "missedBy" TEXT,
    "missedSince" BIGINT,
    "missedAt" BIGINT,

    CONSTRAINT "Server_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE INDEX "VersionUse_hash_idx" ON "VersionUse"("hash");

-- CreateIndex
CREATE INDEX "Trace_place_idx" ON "Trace"("place");

-- CreateIndex
CREATE INDEX "Trace_alias_idx" ON "Trace"("alias");

-- CreateIndex
CREATE INDEX "Game_guildId_idx" ON "Game"("guildId");

-- AddForeignKey
ALTER TABLE "VersionUse" ADD CONSTRAINT "VersionUse_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Version"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What is stored already has yet to be searched for users and versions, which the bot does in the background.
INSERT INTO "Trace" ("userId", "kind", "place")
SELECT '', 'game', "id" FROM "Game"
UNION SELECT '', 'server', "guildId" FROM "Homebrew"
UNION SELECT '', 'server', "guildId" FROM "Submission"
UNION SELECT '', 'version', "hash" FROM "Version";
