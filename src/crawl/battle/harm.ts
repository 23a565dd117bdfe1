import { type Creature, isDead, isDown } from '../../rules/creature.ts';
import { removeEffects } from '../../rules/effects.ts';
import { named } from '../named.ts';
import type { Blow, Play } from '../play.ts';
import { relieve } from '../powers/conditions.ts';
import { powersOf } from '../powers/powers-of.ts';
import { isA } from '../stats.ts';
import type { Harm } from './events.ts';
import { groupOf } from './ranks.ts';

export function shrugsOff(play: Play, target: Creature, blow: Blow): boolean {
  // Holy water is only water to the living, and no defence of the undead keeps it out.
  if (blow.keys.includes('holy')) return !isA(play, target, 'undead');
  return powersOf(play, target).some((power) => power.hooks.ignores?.(power, blow));
}

/** Deals a blow. `report` tells of it before whatever follows from it, such as a death. */
export function harm(play: Play, target: Creature, blow: Blow, report: (harm: Harm) => void): void {
  if (isDead(target)) return;
  if (shrugsOff(play, target, blow)) {
    report({ amount: 0, defence: 'immune' });
    return;
  }
  const powers = powersOf(play, target);
  const rolled = Math.max(1, blow.roll());
  let amount = rolled;
  for (const power of powers) amount = Math.max(1, Math.floor(power.hooks.reduces?.(power, blow, amount) ?? amount));
  report(amount < rolled ? { amount, defence: 'reduced' } : { amount });

  const wasStanding = target.hp > 0;
  target.hp = Math.max(0, target.hp - amount);
  const group = groupOf(play, target);
  for (const key of blow.keys) if (group && !group.suffered.includes(key)) group.suffered.push(key);
  for (const power of powers) power.hooks.hurt?.(power, blow, amount);
  if (target.hp > 0) {
    relieve(play, target, 'asleep');
    return;
  }
  if (wasStanding) play.tell({ type: 'fell', who: named(target), foe: group !== undefined, forGood: !isDown(target) });
  if (isDead(target)) removeEffects(play.game.effects, ({ on }) => on === target.id);
}

/** Kills outright, unless the target is proof against the means. */
export function slay(play: Play, target: Creature, means: Omit<Blow, 'roll'>): void {
  harm(play, target, { ...means, roll: () => Number.MAX_SAFE_INTEGER }, ({ defence }) => {
    if (defence === 'immune') play.tell({ type: 'unaffected', who: named(target) });
  });
}
