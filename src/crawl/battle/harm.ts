import { type Creature, isAlive, isDead, isDown } from '../../rules/creature.ts';
import { named } from '../named.ts';
import { everyone } from '../party.ts';
import type { Blow, Play } from '../play.ts';
import { endEffects, hindrance, relieve } from '../powers/conditions.ts';
import { powersOf } from '../powers/powers-of.ts';
import { isA } from '../stats.ts';
import { destroyGear } from './destruction.ts';
import { distract } from './disruption.ts';
import type { Harm } from './events.ts';
import { groupOf } from './ranks.ts';

export function shrugsOff(play: Play, target: Creature, blow: Blow): boolean {
  // Holy water is only water to the living, and no defence of the undead keeps it out.
  if (blow.keys.includes('holy')) return !isA(play, target, 'undead');
  return powersOf(play, target, 'ignores').some((power) => power.hook(power, blow));
}

function die(play: Play, target: Creature, blow: Blow): void {
  if (target.kind === 'character') {
    target.died = { at: play.game.clock, of: [...blow.keys] };
    if (blow.destroys) destroyGear(play, target, blow.destroys);
  }
  for (const power of powersOf(play, target, 'dies')) power.hook(power, blow);
  if (play.game.effects.length === 0 || !isDead(target)) return;
  endEffects(play, target, () => true);
  for (const other of everyone(play)) endEffects(play, other, ({ heldBy }) => heldBy === target.id);
}

/** Deals a blow. `report` tells of it before whatever follows from it, such as a death. */
export function harm(play: Play, target: Creature, blow: Blow, report: (harm: Harm) => void): void {
  if (isDead(target)) return;
  if (shrugsOff(play, target, blow)) {
    report({ amount: 0, defence: 'immune' });
    for (const power of powersOf(play, target, 'shrugs')) power.hook(power, blow);
    return;
  }
  const rolled = Math.max(1, blow.roll());
  let amount = rolled;
  for (const power of powersOf(play, target, 'reduces'))
    amount = Math.max(1, Math.floor(power.hook(power, blow, amount)));
  report(amount < rolled ? { amount, defence: 'reduced' } : { amount });
  wound(play, target, blow, amount);
}

/** What has got past every defence. */
export function wound(play: Play, target: Creature, blow: Blow, amount: number): void {
  const wasStanding = target.hp > 0;
  target.hp = Math.max(0, target.hp - amount);
  distract(play, target);
  const group = groupOf(play, target);
  for (const key of blow.keys) if (group && !group.suffered.includes(key)) group.suffered.push(key);
  for (const power of powersOf(play, target, 'hurt')) power.hook(power, blow, amount);
  if (target.hp > 0) {
    relieve(play, target, 'asleep');
    return;
  }
  if (wasStanding) play.tell({ type: 'fell', who: named(target), foe: group !== undefined, forGood: !isDown(target) });
  if (isDead(target)) die(play, target, blow);
}

/** Restores hit points to the living, and says how many. */
export function heal(play: Play, patient: Creature, points: number, magical: boolean): number {
  if (!isAlive(patient) || hindrance(play, patient, 'heal')) return 0;
  let amount = points;
  for (const power of powersOf(play, patient, 'healed')) amount = Math.floor(power.hook(power, amount, magical));
  amount = Math.max(0, Math.min(amount, patient.maxHp - patient.hp));
  patient.hp += amount;
  if (patient.wounds) patient.wounds.lasting = Math.min(patient.wounds.lasting, patient.maxHp - patient.hp);
  return amount;
}

/** Kills outright, unless the target is proof against the means. */
export function slay(play: Play, target: Creature, means: Omit<Blow, 'roll'>): void {
  harm(play, target, { ...means, roll: () => Number.MAX_SAFE_INTEGER }, ({ defence }) => {
    if (defence === 'immune') play.tell({ type: 'unaffected', who: named(target) });
  });
}
