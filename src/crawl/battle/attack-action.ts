import type { Character, Creature } from '../../rules/creature.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { adjusted } from '../powers/powers-of.ts';
import { MELEE } from '../state/encounter.ts';
import { speedOf } from '../stats.ts';
import { aim, idle } from './aim.ts';
import { naturalAttacks, routineOf } from './natural-attack.ts';
import { type Action, type OrderOf, PHASES } from './orders.ts';
import { distanceBetween, feetRun, frontRank, groupOf, inReachOf, isPressed, opponentsOf } from './ranks.ts';
import { backstabOf } from './stealth.ts';
import { meleeAttack, missileAttack } from './weapon-attack.ts';
import { isLoaded, meleeWeaponOf, missileWeaponOf, type Weapon, weaponsOf, wield } from './weapons.ts';

/** A back-stab reaches past the ranks, and as far as a surprised foe could be crept up on. */
function meleeTargets(play: Play, attacker: Character): Creature[] {
  return backstabOf(play, attacker) ? opponentsOf(play, attacker) : inReachOf(play, attacker);
}

function willClose(play: Play, attacker: Character, distance: number): boolean {
  const side = groupOf(play, attacker)?.members ?? play.game.party;
  const isQuickEnough = (member: Creature): boolean =>
    !canAct(play, member) || distance - speedOf(play, member) / 3 <= MELEE;
  return frontRank(play, side).includes(attacker) && side.every(isQuickEnough);
}

/** Steel for whoever will be in melee this round, and a missile for anyone else who has one. */
function usualWeapon(play: Play, attacker: Character, target: Creature): Weapon | undefined {
  const distance = distanceBetween(play, attacker, target);
  const missile = meleeTargets(play, attacker).length === 0 && missileWeaponOf(play, attacker, distance);
  return missile && !willClose(play, attacker, distance) ? missile : meleeWeaponOf(play, attacker);
}

function shoot(play: Play, attacker: Character, weapon: Weapon, wanted?: string): void {
  const { game } = play;
  const range = weapon.item.ranges?.[2] ?? 0;
  const inRange = opponentsOf(play, attacker).filter((foe) => distanceBetween(play, attacker, foe) <= range);
  const target = aim(play, attacker, inRange, wanted);
  const reloads = game.ruleset.weapon_reload && weapon.item.qualities.includes('reload');
  if (!target) idle(play, attacker, 'out-of-reach');
  else if (!isLoaded(attacker, weapon) || !attacker.items.includes(weapon.stack)) idle(play, attacker, 'no-weapon');
  else if (reloads && hasCondition(play, attacker, 'reloading')) idle(play, attacker, 'reloading');
  else {
    missileAttack(play, attacker, target, weapon);
    if (reloads) game.effects.push({ kind: 'reloading', on: attacker.id, until: game.clock + 2, hidden: true });
  }
}

function fight(play: Play, attacker: Character, weapon: Weapon | undefined, wanted?: string): void {
  const target = aim(play, attacker, meleeTargets(play, attacker), wanted);
  if (!target) {
    idle(play, attacker, 'out-of-reach');
    return;
  }
  // It may have rusted away since it was drawn.
  const held =
    weapon && (weapon.item.kind === 'gear' || attacker.items.includes(weapon.stack))
      ? weapon
      : meleeWeaponOf(play, attacker);
  if (held) wield(play, attacker, held);
  meleeAttack(play, attacker, target, held);
}

function characterAttack(play: Play, attacker: Character, order: OrderOf<'attack'>): Action {
  const opponents = opponentsOf(play, attacker);
  const target = opponents.find(({ id }) => id === order.target) ?? opponents[0];
  const alike = order.weapon ? weaponsOf(play, attacker).filter(({ stack }) => stack.item === order.weapon) : [];
  const ordered = alike[order.nth ?? 0] ?? alike[0];
  const weapon = ordered || (target && usualWeapon(play, attacker, target));
  if (weapon) wield(play, attacker, weapon);
  const qualities = weapon?.item.qualities ?? ['melee'];
  const slow = qualities.includes('slow');

  // A dagger or a spear is thrown only from a distance or from behind the front rank, and only if it can be spared.
  const thrown = qualities.includes('missile') && (ordered || (weapon?.stack.count ?? 0) > 1);
  if (!weapon || (qualities.includes('melee') && !(thrown && meleeTargets(play, attacker).length === 0))) {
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

function singleAttack(play: Play, attacker: Creature, order: OrderOf<'attack'>): Action {
  const routine = routineOf(play, attacker);
  if (attacker.kind === 'character' && routine.length === 0) return characterAttack(play, attacker, order);
  // The routine is looked up afresh, since a wound earlier in the round can cost a head.
  const carryOut = (): void => naturalAttacks(play, attacker, routineOf(play, attacker), order.target);
  return { phase: PHASES.melee, closes: true, carryOut };
}

export function attackAction(play: Play, attacker: Creature, order: OrderOf<'attack'>): Action {
  const action = singleAttack(play, attacker, order);
  const times = adjusted(play, attacker, 'attacks', 1);
  if (times === 1) return action;
  return {
    ...action,
    carryOut() {
      for (let made = 0; made < times && canAct(play, attacker) && opponentsOf(play, attacker).length > 0; made++) {
        action.carryOut();
      }
    },
  };
}

/** Whoever holds back with a weapon that can be braced still meets a charge with it. */
export function holdAction(play: Play, creature: Creature): Action {
  const weapon = creature.kind === 'character' ? meleeWeaponOf(play, creature) : undefined;
  const braced = weapon?.item.qualities.includes('brace');
  return {
    phase: PHASES.melee,
    slow: braced,
    carryOut() {
      const charging = braced ? inReachOf(play, creature).find((foe) => feetRun(play, foe) > 0) : undefined;
      if (charging && creature.kind === 'character') fight(play, creature, weapon, charging.id);
      else idle(play, creature, 'holds');
    },
  };
}
