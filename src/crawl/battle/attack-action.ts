import { type Character, type Creature, isAlive, type Monster } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { pick } from '../../rules/dice/stream.ts';
import { named } from '../named.ts';
import { slowest } from '../party.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { MELEE } from '../state/encounter.ts';
import { templateOf } from '../stats.ts';
import type { Idleness } from './events.ts';
import { type Action, type OrderOf, PHASES } from './orders.ts';
import { distanceBetween, frontRank, groupOf, inReachOf, isPressed, opponentsOf } from './ranks.ts';
import { strikeAt } from './strike.ts';
import { meleeAttack, missileAttack } from './weapon-attack.ts';
import { isLoaded, meleeWeaponOf, missileWeaponOf, type Weapon, weaponsOf, wield } from './weapons.ts';

export function idle(play: Play, who: Creature, why: Idleness): void {
  // Nobody needs telling that the back ranks of a horde stood waiting.
  if (!groupOf(play, who)) play.tell({ type: 'idle', who: named(who), why });
}

/** Foes pick at random. The party keeps to its target, then to that one's group, and to the standing before the fallen. */
function aim(play: Play, attacker: Creature, among: Creature[], wanted?: string): Creature | undefined {
  if (among.length <= 1) return among[0];
  if (groupOf(play, attacker)) return pick(play.dice.stream('combat'), among);
  const chosen = among.find(({ id }) => id === wanted);
  if (chosen) return chosen;
  const itsGroup = play.game.encounter?.groups.find(({ members }) => members.some(({ id }) => id === wanted));
  const standing = among.filter(isAlive);
  return standing.find((foe) => itsGroup?.members.includes(foe)) ?? standing[0] ?? among[0];
}

function monsterAttack(play: Play, monster: Monster, order: OrderOf<'attack'>): Action {
  const [routine = []] = templateOf(play, monster).attacks;
  return {
    phase: PHASES.melee,
    closes: true,
    carryOut() {
      for (const attack of routine) {
        const { name, damage } = attack;
        const strike = { name, damage, keys: [], missile: false, attackBonus: 0, damageBonus: 0, attack };
        for (let left = roll(attack.count, play.dice.stream('combat')); left > 0; left--) {
          const target = aim(play, monster, inReachOf(play, monster), order.target);
          if (!target || !canAct(play, monster)) return;
          strikeAt(play, monster, target, strike);
        }
      }
    },
  };
}

/** Steel for whoever will be in melee this round, and a missile for anyone else who has one. */
function usualWeapon(play: Play, attacker: Character, target: Creature): Weapon | undefined {
  const side = groupOf(play, attacker)?.members ?? play.game.party;
  const distance = distanceBetween(play, attacker, target);
  const inMelee =
    inReachOf(play, attacker).length > 0 ||
    (frontRank(play, side).includes(attacker) && distance - slowest(play, side) / 3 <= MELEE);
  return (inMelee ? undefined : missileWeaponOf(play, attacker, distance)) ?? meleeWeaponOf(play, attacker);
}

function shoot(play: Play, attacker: Character, weapon: Weapon, wanted?: string): void {
  const { game } = play;
  const range = weapon.item.ranges?.[2] ?? 0;
  const inRange = opponentsOf(play, attacker).filter((foe) => distanceBetween(play, attacker, foe) <= range);
  const target = aim(play, attacker, inRange, wanted);
  const reloads = game.ruleset.weapon_reload && weapon.item.qualities.includes('reload');
  if (!target) idle(play, attacker, 'out-of-reach');
  else if (!isLoaded(play, attacker, weapon)) idle(play, attacker, 'no-weapon');
  else if (reloads && hasCondition(play, attacker, 'reloading')) idle(play, attacker, 'reloading');
  else {
    missileAttack(play, attacker, target, weapon);
    if (reloads) game.effects.push({ kind: 'reloading', on: attacker.id, until: game.clock + 2, hidden: true });
  }
}

function fight(play: Play, attacker: Character, weapon: Weapon | undefined, wanted?: string): void {
  const target = aim(play, attacker, inReachOf(play, attacker), wanted);
  if (!target) {
    idle(play, attacker, 'out-of-reach');
    return;
  }
  if (weapon) wield(play, attacker, weapon);
  meleeAttack(play, attacker, target, weapon);
}

function characterAttack(play: Play, attacker: Character, order: OrderOf<'attack'>): Action {
  const opponents = opponentsOf(play, attacker);
  const target = opponents.find(({ id }) => id === order.target) ?? opponents[0];
  const ordered = order.weapon && weaponsOf(play, attacker).find(({ stack }) => stack.item === order.weapon);
  const weapon = ordered || (target && usualWeapon(play, attacker, target));
  if (weapon) wield(play, attacker, weapon);
  const qualities = weapon?.item.qualities ?? ['melee'];
  const slow = qualities.includes('slow');

  // A dagger or a spear is thrown only from a distance or from behind the front rank, and only if it can be spared.
  const thrown = qualities.includes('missile') && (ordered || (weapon?.stack.count ?? 0) > 1);
  if (!weapon || (qualities.includes('melee') && !(thrown && inReachOf(play, attacker).length === 0))) {
    return { phase: PHASES.melee, slow, closes: true, carryOut: () => fight(play, attacker, weapon, order.target) };
  }
  return {
    phase: PHASES.missiles,
    slow,
    closes: target && distanceBetween(play, attacker, target) > (weapon.item.ranges?.[2] ?? 0),
    carryOut() {
      // A flask can be smashed on a foe at arm's length, but no bow can be drawn there.
      if (isPressed(play, attacker) && !qualities.includes('splash')) {
        fight(play, attacker, meleeWeaponOf(play, attacker), order.target);
      } else {
        shoot(play, attacker, weapon, order.target);
      }
    },
  };
}

export function attackAction(play: Play, attacker: Creature, order: OrderOf<'attack'>): Action {
  if (hasCondition(play, attacker, 'blind'))
    return { phase: PHASES.melee, carryOut: () => idle(play, attacker, 'blind') };
  return attacker.kind === 'monster' ? monsterAttack(play, attacker, order) : characterAttack(play, attacker, order);
}
