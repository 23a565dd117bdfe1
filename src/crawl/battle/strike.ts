import { attackRoll, type D20Roll } from '../../rules/attack-roll.ts';
import type { Creature } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { identifyInUse } from '../magic/identify.ts';
import { named } from '../named.ts';
import type { Hit, Play, Strike } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { bonusTo, powersOf } from '../powers/powers-of.ts';
import { acOf, thac0Of } from '../stats.ts';
import { distract } from './disruption.ts';
import type { Harm } from './events.ts';
import { harm } from './harm.ts';
import { groupOf } from './ranks.ts';
import { showItself } from './stealth.ts';

const AGAINST_THE_FLEEING = 2;

function rollToHit(play: Play, attacker: Creature, target: Creature, strike: Strike): D20Roll | undefined {
  const { missile } = strike;
  if (strike.certain || (!missile && !canAct(play, target))) return undefined;
  const fleeing = hasCondition(play, target, 'retreating') || groupOf(play, target)?.fleeing === true;
  strike.fromBehind ||= fleeing;
  const ac = acOf(play, target, { opponent: attacker, strike });
  if (ac === null) return undefined;
  const bonus =
    strike.attackBonus +
    (fleeing && !missile ? AGAINST_THE_FLEEING : 0) +
    bonusTo(play, attacker, 'attack', { opponent: target, strike });
  return attackRoll(play.dice.stream('combat'), play.game.ruleset, thac0Of(play, attacker), ac, bonus);
}

function rollDamage(play: Play, { attacker, target, strike }: Hit, dice: string): number {
  if (!strike.missile && strike.keys.includes('edged') && hasCondition(play, target, 'asleep')) return target.hp;
  const bonus = strike.damageBonus + bonusTo(play, attacker, 'damage', { opponent: target, strike });
  return (roll(dice, play.dice.stream('combat')) + bonus) * (strike.multiplier ?? 1);
}

/** Deals a hit's damage, if it has any, and says whether it got past the target's defences. */
function land(play: Play, hit: Hit, report: (done?: Harm) => void): boolean {
  const { attacker, target, strike } = hit;
  const { damage, keys } = strike;
  distract(play, target);
  if (!damage) {
    report();
    return true;
  }
  harm(play, target, { by: attacker, keys, roll: () => rollDamage(play, hit, damage) }, (done) => {
    hit.damage = done.amount;
    report(done);
  });
  return hit.damage > 0;
}

/** Makes an attack, which traits may change on the way. Gives the hit if it told. */
export function strikeAt(play: Play, attacker: Creature, target: Creature, strike: Strike): Hit | undefined {
  for (const power of powersOf(play, attacker, 'strikes')) power.hook(power, strike, target);
  showItself(play, attacker);
  if (powersOf(play, target, 'foils').some((power) => power.hook(power, attacker, strike))) return undefined;
  const hit: Hit = { attacker, target, strike, roll: rollToHit(play, attacker, target, strike), damage: 0 };
  const foe = groupOf(play, attacker) !== undefined;
  const report = (done?: Harm): void => {
    const { name: weapon, multiplier: times } = strike;
    play.tell({
      type: 'attack',
      who: named(attacker),
      target: named(target),
      weapon,
      foe,
      roll: hit.roll,
      harm: done,
      times,
    });
    identifyInUse(play, hit);
  };
  if (hit.roll?.passed === false) {
    report();
    return undefined;
  }
  const told = land(play, hit, report);
  if (!told && !foe && play.game.encounter) play.game.encounter.futile ??= 'seen';
  for (const power of powersOf(play, target, 'struck')) power.hook(power, hit);
  if (!told) return undefined;
  for (const power of powersOf(play, attacker, 'hits')) power.hook(power, hit);
  return hit;
}
