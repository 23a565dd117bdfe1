import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Clock } from '../src/sandbox/discord/clock.ts';
import { StandIn } from '../src/sandbox/discord/stand-in.ts';

/** A stand-in Discord on the real clock and an empty folder, for as long as the work takes. */
export async function withScratch<Result>(
  work: (discord: StandIn, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'delvepost-bench-'));
  const discord = await StandIn.start(new Clock(Date.now));
  try {
    return await work(discord, folder);
  } finally {
    await discord.close();
    await rm(folder, { recursive: true, force: true });
  }
}
