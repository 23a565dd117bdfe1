import { restartWaits } from './deadlines.ts';
import { mindTheAbsent, notePost } from './presence.ts';
import { reseed } from './seeds.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './state.ts';
import { openWindow } from './window.ts';

export interface TakeUpOptions {
  seed: string;
  /** Whether the one who imports the game referees it. If not, nobody does. */
  refereed: boolean;
}

/**
 * What an import takes of a table. Commands that were waiting their turn are left out, since no file can vouch for them,
 * and so are the seeds, since the game that they came from may still be rolling with them.
 */
export function portable(table: Table): Table {
  const { proposal, held, window, lastChange, madeUpTo, whispers, ended, ...kept } = structuredClone(table);
  for (const group of kept.game.encounter?.groups ?? []) group.plan = undefined;
  return {
    ...kept,
    orders: {},
    undos: 0,
    seeds: { opening: '' },
    game: { ...kept.game, dice: { seed: '', streams: {} } },
  };
}

/** Goes on with an exported game, with the one who imports it as its host. */
export function takeUp(sitting: Sitting, { seed, refereed }: TakeUpOptions): void {
  const { table, user } = sitting;
  const referee = refereed ? user : undefined;
  Object.assign(table, { host: user, referee, imported: true });
  table.game.stocksItself = !refereed;
  sitting.play.tell({ type: 'imported', title: sitting.play.setting.title, user, referee });
  reseed(sitting, seed, 'import');
  notePost(sitting);
  mindTheAbsent(sitting);
  if (table.game.encounter?.round) openWindow(sitting);
  restartWaits(sitting, 'all');
}
