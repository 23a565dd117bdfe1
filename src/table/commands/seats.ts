import { handOver } from '../handover.ts';
import { join, keepDraft } from '../join.ts';
import { part } from '../part.ts';
import { goAway } from '../presence.ts';
import { vote } from '../proposals.ts';
import type { Handlers } from '../roles.ts';
import { comeBack, leave, playAs, remove } from '../seats.ts';
import { setStandingOrders } from '../standing-orders.ts';

export const seatsCommands = {
  join: { run: join, survivesUndo: true },
  'roll-scores': { run: keepDraft, survivesUndo: true },
  leave: { run: leave, whilePaused: true, survivesUndo: true },
  'come-back': { run: comeBack, survivesUndo: true },
  'play-as': { run: playAs, survivesUndo: true },
  remove: { run: remove, whilePaused: true, survivesUndo: true },
  part: { run: part, whilePaused: true, survivesUndo: true },
  away: { run: goAway, whilePaused: true, survivesUndo: true },
  orders: { run: setStandingOrders, whilePaused: true, survivesUndo: true },
  vote: { run: vote },
  'hand-over': { run: handOver, whilePaused: true, survivesUndo: true },
} satisfies Handlers;
