import { removeStack } from '../../rules/belongings.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import { baseOf } from '../../rules/characters/gear.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import { type Character, type Creature, isDead } from '../../rules/creature.ts';
import type { Hit, Play } from '../play.ts';
import { scoresOf } from '../stats.ts';
import { thingOf } from '../things/thing.ts';
import { distanceBetween, feetRun } from './ranks.ts';
import { backstabOf } from './stealth.ts';
import { strikeAt } from './strike.ts';
import { ammunitionFor, type Weapon } from './weapons.ts';

const CHARGE = 60;
const UNARMED = { name: 'fists', damage: '1d2', keys: ['blunt'] };

function damageOf(play: Play, { item }: Weapon): string {
  return (play.game.ruleset.variable_weapon_damage && item.damage) || '1d6';
}

export function keysOf(play: Play, { stack, item }: Weapon): string[] {
  const keys: string[] = [...item.qualities];
  if (item.kind === 'weapon' && !keys.includes('blunt')) keys.push('edged');
  if (play.catalogue.items.get(stack.item).magic) keys.push('magic');
  return keys;
}

/** A braced weapon doubles against a foe that has just run onto it, and a lance after a long charge. */
function hasMomentum(play: Play, attacker: Character, target: Creature, { item }: Weapon): boolean {
  const { qualities } = item;
  return (
    (qualities.includes('brace') && feetRun(play, target) > 0) ||
    (qualities.includes('charge') && feetRun(play, attacker) >= CHARGE)
  );
}

export function meleeAttack(play: Play, attacker: Character, target: Creature, weapon?: Weapon): Hit | undefined {
  const { melee } = modifiers(play.catalogue, scoresOf(play, attacker));
  const backstab = backstabOf(play, attacker);
  const doubled = weapon && hasMomentum(play, attacker, target, weapon);
  const { name, damage, keys } = weapon
    ? { name: thingOf(play.catalogue, weapon.stack).name, damage: damageOf(play, weapon), keys: keysOf(play, weapon) }
    : UNARMED;
  return strikeAt(play, attacker, target, {
    name,
    damage,
    keys,
    missile: false,
    attackBonus: melee + (backstab?.bonus ?? 0),
    damageBonus: melee,
    multiplier: backstab?.multiplier ?? (doubled ? 2 : undefined),
    fromBehind: backstab !== undefined,
    weapon: weapon?.stack,
  });
}

function rangeBonus({ item }: Weapon, distance: number): number {
  const [short = 0, medium = 0] = item.ranges ?? [];
  return distance <= short ? 1 : distance <= medium ? 0 : -1;
}

export function missileAttack(play: Play, attacker: Character, target: Creature, weapon: Weapon): void {
  const { catalogue, game } = play;
  const ammunition = ammunitionFor(attacker, weapon);
  const readied = ammunition?.base && !ammunition.equipped ? ammunition : undefined;
  if (readied) readied.equipped = true;
  const damage = damageOf(play, weapon);
  const keys = keysOf(play, weapon);
  if (ammunition) keys.push(...keysOf(play, { stack: ammunition, item: baseOf(catalogue, ammunition) }));
  const aim = modifiers(catalogue, attacker.scores).missile + (featuresOf(catalogue, attacker).missileBonus ?? 0);
  const landed = strikeAt(play, attacker, target, {
    name: thingOf(catalogue, weapon.stack).name,
    damage,
    keys,
    missile: true,
    attackBonus: aim + rangeBonus(weapon, distanceBetween(play, attacker, target)),
    damageBonus: 0,
    weapon: weapon.stack,
    ammunition,
  });

  // What has proved plain need not stay in hand.
  if (readied && !readied.base) readied.equipped = undefined;
  // A trait of the target's may have destroyed it.
  if (!attacker.items.includes(ammunition ?? weapon.stack)) return;
  const spent = removeStack(attacker.items, ammunition ?? weapon.stack, 1);
  if (!weapon.item.qualities.includes('splash')) {
    if (!ammunition) game.encounter?.thrown.push({ owner: attacker.id, stack: spent });
  } else if (landed && !isDead(target)) {
    // It bites once more at the end of the next round.
    const after = [{ damage: { dice: damage, keys: keys.filter((key) => key === 'fire' || key === 'holy') } }];
    game.effects.push({ kind: 'doused', on: target.id, until: game.clock + 2, hidden: true, after });
  }
}
