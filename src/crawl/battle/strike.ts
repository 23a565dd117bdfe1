import { attackRoll, type D20Roll } from '../../rules/attack-roll.ts';
import type { Stack } from '../../rules/belongings.ts';
import type { MonsterAttack } from '../../rules/catalogue/monster.ts';
import type { Creature } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { bonusTo, powersOf } from '../powers/powers-of.ts';
import { acOf, thac0Of } from '../stats.ts';
import type { Harm } from './events.ts';
import { harm } from './harm.ts';
import { groupOf } from './ranks.ts';

const AGAINST_THE_FLEEING = 2;

/** One attack, whoever makes it and with whatever. */
export interface Strike {
  /** The weapon or limb, as the post names it. */
  name: string;
  damage?: string;
  keys: readonly string[];
  missile: boolean;
  attackBonus: number;
  damageBonus: number;
  weapon?: Stack;
  attack?: MonsterAttack;
}

function rollToHit(play: Play, attacker: Creature, target: Creature, strike: Strike): D20Roll | undefined {
  const { missile, weapon } = strike;
  if (!missile && !canAct(play, target)) return undefined;
  const exposed = hasCondition(play, target, 'retreating') || groupOf(play, target)?.fleeing === true;
  const ac = acOf(play, target, { opponent: attacker, missile, shieldless: exposed });
  if (ac === null) return undefined;
  const bonus =
    strike.attackBonus +
    (exposed && !missile ? AGAINST_THE_FLEEING : 0) +
    bonusTo(play, attacker, 'attack', { opponent: target, missile, weapon });
  return attackRoll(play.dice.stream('combat'), play.game.ruleset, thac0Of(play, attacker), ac, bonus);
}

/** Makes the attack, and says whether it landed. */
export function strikeAt(play: Play, attacker: Creature, target: Creature, strike: Strike): boolean {
  const { damage, keys, missile, weapon } = strike;
  const toHit = rollToHit(play, attacker, target, strike);
  const foe = groupOf(play, attacker) !== undefined;
  let landed = toHit?.passed ?? true;
  const report = (done?: Harm): void => {
    play.tell({
      type: 'attack',
      who: named(attacker),
      target: named(target),
      weapon: strike.name,
      foe,
      roll: toHit,
      harm: done,
    });
    if (done?.defence === 'immune') landed = false;
  };
  if (landed && damage) {
    const slaysSleeper = !missile && keys.includes('edged') && hasCondition(play, target, 'asleep');
    const rollDamage = (): number =>
      roll(damage, play.dice.stream('combat')) +
      strike.damageBonus +
      bonusTo(play, attacker, 'damage', { opponent: target, missile, weapon });
    harm(play, target, { by: attacker, keys, roll: slaysSleeper ? () => target.hp : rollDamage }, report);
  } else {
    report();
  }
  if (landed) for (const power of powersOf(play, attacker)) power.hooks.hits?.(power, target, strike.attack);
  return landed;
}
