import { foesThreaten, startBattle } from '../crawl/battle/fight.ts';
import type { Order } from '../crawl/battle/orders.ts';
import { playRound } from '../crawl/battle/round.ts';
import { sensibleOrder } from '../crawl/battle/tactics.ts';
import { openEncounter } from '../crawl/encounter/meet.ts';
import { muster, type Roster, rollDistance } from '../crawl/encounter/muster.ts';
import { everyone } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import { canAct, hasCondition } from '../crawl/powers/conditions.ts';
import { notify } from '../crawl/powers/powers-of.ts';
import { type Creature, isAlive } from '../rules/creature.ts';

/** A fight that lasts longer than this is left undecided. */
export const MOST_ROUNDS = 100;

export function isLost(play: Play, member: Creature): boolean {
  return !isAlive(member) || hasCondition(play, member, 'petrified');
}

/**
 * Nobody talks, the party never runs, and it has won as soon as no foe is able and willing to go on.
 * After each round it gives the number who took part, so that a caller can pause.
 */
export function* fightOut(play: Play, roster: Roster, distance = rollDistance(play)): Generator<number> {
  const encounter = openEncounter(play, muster(play, roster, distance), 'room');
  startBattle(encounter);
  const fighters = everyone(play);
  notify(play, fighters, 'met');
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const orders: Record<string, Order> = {};
    for (const member of play.game.party) if (canAct(play, member)) orders[member.id] = sensibleOrder(play, member);
    playRound(play, encounter, orders);
    yield fighters.length;
    if (play.game.party.every((member) => isLost(play, member)) || !foesThreaten(play)) return;
  }
}
