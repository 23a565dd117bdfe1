import { type Creature, isAlive } from '../../rules/creature.ts';
import { freshStream } from '../../rules/dice/stream.ts';
import { frontRank } from '../battle/ranks.ts';
import type { Trap } from '../dungeon/level.ts';
import { checkWipe } from '../encounter/end.ts';
import { hiddenCheck } from '../hidden-check.ts';
import type { Play } from '../play.ts';
import { hasCondition } from '../powers/conditions.ts';
import { runSteps } from '../powers/run-steps.ts';
import { positionOf } from './whereabouts.ts';

const SPRINGS_IN_SIX = 2;
const OFF_THE_FLOOR = ['levitating', 'flying'];

function victimsOf(play: Play, trap: Trap, toucher?: Creature): Creature[] {
  const living = play.game.party.filter(isAlive);
  if (trap.victims === 'everyone' || trap.chute) return living;
  if (toucher) return [toucher];
  const afoot = living.filter((member) => !OFF_THE_FLOOR.some((kind) => hasCondition(play, member, kind)));
  return trap.victims === 'front' ? frontRank(play, afoot) : afoot.slice(0, 1);
}

/** Gives a trap its chance to go off, and says whether it did. A chute's fall is left to the caller. */
export function provoke(play: Play, trap: Trap, toucher?: Creature): boolean {
  const { level, x, y } = positionOf(play);
  // A stream of its own, so that a trap that stays hidden shifts no other roll.
  const stream = freshStream(play.game.dice.seed, `trap ${level} ${x},${y} ${play.game.clock} ${trap.name}`);
  if (!hiddenCheck(play, { purpose: trap.name, needs: SPRINGS_IN_SIX, stream }).passed) return false;
  play.tell({ type: 'trap-sprung', name: trap.name, text: trap.sprung });
  runSteps({ play, source: 'trap', targets: victimsOf(play, trap, toucher) }, trap.steps);
  checkWipe(play);
  return true;
}
