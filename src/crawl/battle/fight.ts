import { isAlive, isDown } from '../../rules/creature.ts';
import { checkWipe, winEncounter } from '../encounter/end.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import type { Encounter } from '../state/encounter.ts';
import { noteFutility } from './futility.ts';
import { slay } from './harm.ts';
import type { Orders } from './orders.ts';
import { engagedFoes, foes, groupOf } from './ranks.ts';
import { playRound } from './round.ts';

/** Long enough for any paralysis to be settled one way or the other by whatever caused it. */
const MOST_ROUNDS_AT_ONCE = 120;
const ROUNDS_OF_MERCY = 5;

export function startBattle(encounter: Encounter): void {
  encounter.stance = 'attacking';
  encounter.round ||= 1;
}

/** Whether any foe is able and willing to go on. */
export function foesThreaten(play: Play): boolean {
  return foes(play).some((foe) => canAct(play, foe) && !groupOf(play, foe)?.fleeing);
}

function foeHp(play: Play): number {
  return foes(play).reduce((sum, foe) => sum + foe.hp, 0);
}

/** Even a foe whose attacks only paralyse makes an end of a party that lies at its feet. */
function finishOff(play: Play): void {
  const by = engagedFoes(play).find((foe) => canAct(play, foe));
  if (by) for (const member of play.game.party.filter(isAlive)) slay(play, member, { by, keys: [] });
}

/** No spell is cast and no potion drunk twice on one order. */
function repeatable(orders: Orders): Orders {
  return Object.fromEntries(
    Object.entries(orders).map(([id, order]) => [id, order.type === 'attack' ? order : { type: 'hold' }]),
  );
}

/** Ends the encounter if one side is finished, and says whether it did. */
export function settle(play: Play, encounter: Encounter): boolean {
  if (checkWipe(play) || play.game.encounter !== encounter) return true;
  if (foes(play).length > 0) return false;
  winEncounter(play, encounter);
  return true;
}

/**
 * Plays a round, and goes on under the same orders for as long as the players would have nothing to decide:
 * while none of them can act, or while they are only finishing off foes who are down, helpless or running.
 */
export function fight(play: Play, encounter: Encounter, orders: Orders): void {
  startBattle(encounter);
  let helplessFor = 0;
  for (let rounds = 0; rounds < MOST_ROUNDS_AT_ONCE; rounds++) {
    const hpBefore = foeHp(play);
    const wasMoppingUp = !foesThreaten(play);
    playRound(play, encounter, rounds === 0 ? orders : repeatable(orders));
    if (settle(play, encounter)) return;
    if (!play.game.party.some((member) => canAct(play, member))) {
      if (++helplessFor >= ROUNDS_OF_MERCY) finishOff(play);
      if (settle(play, encounter)) return;
      continue;
    }
    noteFutility(play, encounter);
    if (foesThreaten(play)) return;
    const running = foes(play).every((foe) => groupOf(play, foe)?.fleeing);
    const progressing = foes(play).some(isDown) || foeHp(play) < hpBefore;
    if (!running && !(wasMoppingUp && progressing)) return;
  }
}
