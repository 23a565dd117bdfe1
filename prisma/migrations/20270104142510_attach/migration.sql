-- AlterTable
ALTER TABLE "Game" ADD COLUMN "movedIn" TEXT;
