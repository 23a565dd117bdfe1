import { type Creature, isAlive } from '../../rules/creature.ts';
import { pick } from '../../rules/dice/stream.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { powersOf } from '../powers/powers-of.ts';
import type { Idleness } from './events.ts';
import { groupOf } from './ranks.ts';
import { seenBy } from './stealth.ts';

export function idle(play: Play, who: Creature, why: Idleness): void {
  // Nobody needs telling that the back ranks of a horde stood waiting.
  if (who.kind === 'character' && !groupOf(play, who)) play.tell({ type: 'idle', who: named(who), why });
}

/**
 * Whom to attack of those that could be. Foes pick at random among those still fighting.
 * The party keeps to its target, then to that one's group, and to the standing before the fallen.
 */
export function aim(play: Play, attacker: Creature, candidates: Creature[], wanted?: string): Creature | undefined {
  const among = seenBy(play, attacker, candidates);
  if (among.length <= 1) return among[0];
  const chosen = among.find(({ id }) => id === wanted);
  if (chosen) return chosen;
  if (groupOf(play, attacker)) {
    const fighting = among.filter(
      (enemy) => canAct(play, enemy) && (enemy.kind === 'monster' || !hasCondition(play, enemy, 'charmed')),
    );
    let likely = fighting.length > 0 ? fighting : among;
    for (const power of powersOf(play, attacker, 'prefers')) {
      const preferred = power.hook(power, likely);
      if (preferred.length > 0) likely = preferred;
    }
    return pick(play.dice.stream('combat'), likely);
  }
  const itsGroup = play.game.encounter?.groups.find(({ members }) => members.some(({ id }) => id === wanted));
  const standing = among.filter(isAlive);
  return standing.find((foe) => itsGroup?.members.includes(foe)) ?? standing[0] ?? among[0];
}
