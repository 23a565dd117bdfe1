import { z } from 'zod';
import type { Creature } from '../../../rules/creature.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { intendedAction } from '../../battle/actions.ts';
import { routineOf } from '../../battle/natural-attack.ts';
import { type Action, PHASES } from '../../battle/orders.ts';
import { alliesOf } from '../../battle/ranks.ts';
import { strikeAt } from '../../battle/strike.ts';
import { meleeAttack } from '../../battle/weapon-attack.ts';
import { meleeWeaponOf } from '../../battle/weapons.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { canAct, hindrance } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { saves } from '../core/save.ts';

function lashOut(play: Play, attacker: Creature, victim: Creature): void {
  const routine = routineOf(play, attacker);
  if (attacker.kind === 'character' && routine.length === 0)
    meleeAttack(play, attacker, victim, meleeWeaponOf(play, attacker));
  for (const attack of routine) {
    const strike = { name: attack.name, damage: attack.damage, keys: [], missile: false, attack };
    for (let left = roll(attack.count, play.dice.stream('combat')); left > 0 && victim.hp > 0; left--)
      strikeAt(play, attacker, victim, { ...strike, attackBonus: 0, damageBonus: 0 });
  }
}

/** A round spent attacking one of its own side who passes `fairGame`, or doing nothing if there is none. */
export function turnOnFriends(play: Play, self: Creature, fairGame: (friend: Creature) => boolean): Action {
  return {
    phase: PHASES.melee,
    carryOut() {
      const friends = alliesOf(play, self).filter((ally) => ally !== self && canAct(play, ally) && fairGame(ally));
      const idle = friends.length === 0 || hindrance(play, self, 'attack');
      play.tell({ type: idle ? 'dithers' : 'turns-on-friends', who: named(self) });
      if (!idle) lashOut(play, self, pick(play.dice.stream('combat'), friends));
    },
  };
}

/** Each round 2d6 has it attack the enemy (2–5), nobody (6–8) or a friend. One that matches `saves` may save first. */
export const erratic = defineTrait(
  'erratic',
  () => z.strictObject({ saves: matchSchema.optional() }),
  (terms) => ({
    acts({ play, self, source, effect }, intended) {
      const casting = { play, source, casterLevel: effect?.casterLevel, keys: ['mind'], targets: [self] };
      if (terms.saves && matches(play, self, terms.saves) && saves(casting, self, 'spells')) return intended;
      const whim = roll('2d6', play.dice.stream('combat'));
      return whim <= 5 ? intendedAction(play, self, { type: 'attack' }) : turnOnFriends(play, self, () => whim >= 9);
    },
  }),
);
