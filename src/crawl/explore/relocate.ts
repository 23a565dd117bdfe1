import { leaveEncounter } from '../encounter/end.ts';
import type { Play } from '../play.ts';
import type { Position } from '../state/game.ts';
import { comeHome } from '../town/come-home.ts';
import { beginExpedition } from '../town/set-out.ts';
import { endUpAt } from './arrive.ts';

/** Past every door and gate. Foes stay behind, and whatever is at the other end is met as usual. */
export function relocate(play: Play, to: Position | 'town'): void {
  const { game } = play;
  leaveEncounter(play);
  if (to === 'town') {
    game.scene++;
    comeHome(play);
    return;
  }
  const level = play.levels.get(to.level);
  if (!level) return;
  if (!game.position) beginExpedition(play, level);
  endUpAt(play, to);
}
