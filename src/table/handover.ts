import { Refusal } from '../crawl/refusal.ts';
import { stockLevel } from '../crawl/stocking/stock-level.ts';
import { letThrough } from './hold.ts';
import { HOURS } from './pace-state.ts';
import { othersThan } from './rulings.ts';
import type { Sitting } from './sitting.ts';
import { requireHost } from './start.ts';

export interface Handover {
  /** The user who is to referee. */
  to?: string;
  /** Nobody is. */
  bot?: boolean;
  host?: string;
}

function changeReferee(sitting: Sitting, referee: string | undefined): void {
  const { table, play, user, at } = sitting;
  const { game, rulings, held } = table;
  table.referee = referee;
  game.stocksItself = referee === undefined;
  const waiting = referee === undefined ? 0 : rulings.length;
  play.tell({ type: 'referee-changed', by: user, referee, waiting, users: othersThan(sitting, referee) });
  // What the last referee left unanswered, the next has the full time for.
  for (const wait of held ? [...rulings, held] : rulings)
    Object.assign(wait, { opened: at, due: at + table.settings.waitHours * HOURS });
  if (referee !== undefined) return;
  // A level is stocked on entering it, which is too late for those that the party has begun.
  for (const level of play.levels.values()) if (game.explored[level.id]?.seen) stockLevel(play, level);
  if (held && !table.paused) letThrough(sitting);
}

/** Always announced, since whoever referees sees every secret. */
export function handOver(sitting: Sitting, { to, bot, host }: Handover): void {
  requireHost(sitting);
  const { table, play, user } = sitting;
  if (to && bot) throw new Refusal({ code: 'two-referees' });
  const referee = bot ? undefined : (to ?? table.referee);
  const newHost = host !== undefined && host !== table.host;
  if (referee === table.referee && !newHost) throw new Refusal({ code: 'no-change' });
  if (newHost) {
    table.host = host;
    play.tell({ type: 'host-changed', by: user, host, users: othersThan(sitting, host) });
  }
  if (referee !== table.referee) changeReferee(sitting, referee);
}
