import { z } from 'zod';
import { drainLevel } from '../../../rules/characters/advance.ts';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { slay } from '../../battle/harm.ts';
import { named } from '../../named.ts';
import { maker } from '../../party.ts';
import type { Play } from '../../play.ts';
import { defineStep } from '../../powers/define.ts';
import { keysOf } from '../../powers/run-steps.ts';
import { hitDiceOf } from '../../stats.ts';

/** Kills outright, by a cause that defences can match on, such as `poison`. */
export const kill = defineStep(
  'kill',
  () =>
    z.union([
      z.string().transform((cause) => ({ cause, destroys: false })),
      z.strictObject({ cause: z.string(), destroys: z.boolean().default(false) }),
    ]),
  (casting, { cause, destroys }) => {
    const means = {
      by: casting.by,
      keys: [cause, ...keysOf(casting)],
      destroys: destroys ? ('death' as const) : undefined,
    };
    for (const target of casting.targets) slay(casting.play, target, means);
  },
);

/** Takes a level or a hit die, unless it is the last. */
function loseLevel(play: Play, victim: Creature, xp: 'halfway' | 'minimum'): boolean {
  if (hitDiceOf(play, victim).count <= 1) return false;
  if (victim.kind === 'character') return !drainLevel(maker(play, 'combat'), victim, xp).dead;
  const lost = play.dice.stream('combat').die(8);
  victim.drainedHitDice = (victim.drainedHitDice ?? 0) + 1;
  victim.maxHp = Math.max(1, victim.maxHp - lost);
  victim.hp = Math.max(1, victim.hp - lost);
  return true;
}

/** Drains levels or hit dice. Losing the last one kills. */
export const drain = defineStep(
  'drain',
  () =>
    z.strictObject({
      levels: z.int().min(1).max(20).default(1),
      xp: z.enum(['halfway', 'minimum']).default('halfway'),
    }),
  ({ play, by, targets }, { levels, xp }) => {
    for (const victim of targets.filter(isAlive)) {
      let lives = true;
      for (let lost = 0; lost < levels && lives; lost++) lives = loseLevel(play, victim, xp);
      const level = lives && play.game.party.includes(victim) ? hitDiceOf(play, victim).count : undefined;
      play.tell({ type: 'drained', who: named(victim), levels, level });
      if (!lives) slay(play, victim, { by, keys: ['drain', 'magic'] });
    }
  },
);
