import { type Creature, isAlive } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { bandOf } from '../encounter/sightings.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { adjusted, bonusTo } from '../powers/powers-of.ts';
import type { Group } from '../state/encounter.ts';

const FEARLESS = 12;
const NEVER_FIGHTS = 2;
const ADVENTURERS = 9;
const MOST_ADJUSTMENT = 2;

function moraleOf(play: Play, creature: Creature): number {
  const printed = creature.template ? (play.catalogue.monsters.get(creature.template).morale ?? FEARLESS) : ADVENTURERS;
  const score = adjusted(play, creature, 'morale', printed);
  if (score === FEARLESS || score === NEVER_FIGHTS) return score;
  return score + Math.max(-MOST_ADJUSTMENT, Math.min(MOST_ADJUSTMENT, bonusTo(play, creature, 'morale')));
}

/** One check falls due at the side's first death, and another when half of it is out of the fight. */
function checksDue(play: Play): number {
  let total = 0;
  let out = 0;
  let deaths = 0;
  for (const { members } of play.game.encounter?.groups ?? []) {
    for (const member of members) {
      total++;
      if (!canAct(play, member)) out++;
      if (!isAlive(member)) deaths++;
    }
  }
  return Number(deaths > 0) + Number(out * 2 >= total);
}

export function checkMorale(play: Play, group: Group): void {
  const able = group.members.filter((member) => canAct(play, member));
  const [leader] = able;
  if (!leader || group.fleeing) return;
  const score = moraleOf(play, leader);
  if (score <= NEVER_FIGHTS) group.fleeing = true;
  if (score >= FEARLESS) return;
  for (const due = checksDue(play); group.moraleChecks < due && !group.fleeing; group.moraleChecks++) {
    const rolled = roll('2d6', play.dice.stream('morale'));
    if (rolled > score) group.fleeing = true;
    play.tell({ type: 'morale', who: bandOf(play, leader, able.length), roll: rolled, held: rolled <= score });
  }
}
