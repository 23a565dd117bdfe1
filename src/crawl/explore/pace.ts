import { slowest } from '../party.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { speedOf } from '../stats.ts';

/** The party's feet a turn, or a refusal that names whoever cannot move. */
export function requirePace(play: Play): number {
  const { party } = play.game;
  const pace = slowest(play, party);
  if (pace > 0) return pace;
  const laggard = party.find((member) => canAct(play, member) && speedOf(play, member) === 0);
  throw new Refusal(laggard ? { code: 'overloaded', name: laggard.name } : { code: 'no-party' });
}
