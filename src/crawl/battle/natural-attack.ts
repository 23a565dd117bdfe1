import type { MonsterAttack } from '../../rules/catalogue/monster.ts';
import type { Creature } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import type { Hit, Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { powersOf } from '../powers/powers-of.ts';
import { hitDiceOf, templateOf } from '../stats.ts';
import { defences } from '../vocabulary/core/defences.ts';
import { aim, idle } from './aim.ts';
import { inReachOf } from './ranks.ts';
import { strikeAt } from './strike.ts';

const MIGHTY_HIT_DICE = 5;

/** A monster's first routine, unless a trait picks another. A character has one only in a borrowed shape. */
export function routineOf(play: Play, creature: Creature): readonly MonsterAttack[] {
  let routine: readonly MonsterAttack[] = (creature.kind === 'monster' && templateOf(play, creature).attacks[0]) || [];
  for (const power of powersOf(play, creature, 'routine')) routine = power.hook(power, routine);
  return routine;
}

function strikesAsMagic(play: Play, creature: Creature): boolean {
  if (!play.game.ruleset.hd5_counts_as_magical || creature.kind !== 'monster') return false;
  const invulnerable = defences.of(templateOf(play, creature))?.harmedOnlyBy?.includes('magic') ?? false;
  return invulnerable || hitDiceOf(play, creature).count >= MIGHTY_HIT_DICE;
}

/** Goes once through a routine. Its attacks stay on one victim for as long as that one can fight. */
export function naturalAttacks(
  play: Play,
  attacker: Creature,
  routine: readonly MonsterAttack[],
  wanted?: string,
): void {
  const hits: Hit[] = [];
  const magic = strikesAsMagic(play, attacker) ? ['magic'] : [];
  let victim: Creature | undefined;
  for (const attack of routine) {
    const { name, damage, byWeapon } = attack;
    const keys = byWeapon ? [...magic, 'edged'] : magic;
    for (let left = roll(attack.count, play.dice.stream('combat')); left > 0 && canAct(play, attacker); left--) {
      if (!victim || !canAct(play, victim))
        victim = aim(play, attacker, inReachOf(play, attacker), victim ? undefined : wanted);
      if (!victim) break;
      const hit = strikeAt(play, attacker, victim, {
        name,
        damage,
        keys,
        missile: false,
        attackBonus: 0,
        damageBonus: 0,
        attack,
      });
      if (hit) hits.push(hit);
    }
  }
  if (!victim && inReachOf(play, attacker).length === 0) idle(play, attacker, 'out-of-reach');
  for (const power of powersOf(play, attacker, 'attacked')) power.hook(power, hits);
}
