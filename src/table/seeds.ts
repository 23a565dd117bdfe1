import { createHash } from 'node:crypto';
import type { World } from '../crawl/play.ts';
import type { Occasion } from '../crawl/record-events.ts';
import { Refusal } from '../crawl/refusal.ts';
import { type Sitting, sitDown } from './sitting.ts';
import type { Table } from './state.ts';

export function seedHash(seed: string): string {
  return createHash('sha256').update(seed).digest('hex');
}

/** The seed that was last announced. */
export function masterSeed({ seeds }: Table): string {
  return seeds.latest ?? seeds.opening;
}

/** Dice that nobody has seen fall, and that still follow from the master seed. */
export function freshDice(table: Table): Table['game']['dice'] {
  const seed = masterSeed(table);
  return { seed: table.undos > 0 ? `${seed}\nundo ${table.undos}` : seed, streams: {} };
}

/** A play holds on to the dice and the world that it was opened with, so it is reopened when those are replaced. */
export function reopen(sitting: Sitting, world: World = sitting.play): void {
  const { told, versions } = sitting.play;
  sitting.play = Object.assign(sitDown(sitting.table, world, sitting).play, { told, versions });
}

/** An export's seed stays secret from the other players, and so is kept to be revealed at the end. */
export function reseed(sitting: Sitting, seed: string, occasion: Occasion): void {
  const { table } = sitting;
  table.seeds = occasion === 'export' ? { ...table.seeds, latest: seed } : { opening: seed };
  table.game.dice = freshDice(table);
  reopen(sitting);
  sitting.play.tell({ type: 'seeded', occasion, hash: seedHash(seed) });
}

export function revealSeeds({ table, play }: Sitting, title: string): void {
  const { opening, latest } = table.seeds;
  play.tell({ type: 'seeds-revealed', seeds: latest ? [opening, latest] : [opening], title, final: !!table.ended });
}

export function requireExporter({ table: { referee, host }, user }: Sitting): void {
  if (user !== (referee ?? host)) throw new Refusal({ code: 'export-withheld', hasReferee: referee !== undefined });
}

/** The host of a game with no referee plays in it, and must not be able to foresee its dice. */
export function noteExport(sitting: Sitting, { seed }: { seed: string }): void {
  requireExporter(sitting);
  sitting.play.tell({ type: 'exported', user: sitting.user });
  reseed(sitting, seed, 'export');
}
