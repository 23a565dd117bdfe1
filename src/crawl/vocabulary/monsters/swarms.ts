import { z } from 'zod';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { CONCENTRATING } from '../../battle/disruption.ts';
import { frontage, inReachOf, opponentsOf } from '../../battle/ranks.ts';
import { strikeAt } from '../../battle/strike.ts';
import { meleeWeaponOf } from '../../battle/weapons.ts';
import type { Play } from '../../play.ts';
import { afflict, canAct, hasCondition } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';
import { bodyBlow, isOnslaught } from './attacks.ts';
import { worn } from './corrosion.ts';

/** Anyone with a weapon and no spell in hand is taken to be flailing about with it. */
function wardsOff(play: Play, victim: Creature): boolean {
  const free = canAct(play, victim) && !hasCondition(play, victim, CONCENTRATING);
  return free && victim.kind === 'character' && meleeWeaponOf(play, victim) !== undefined;
}

/** In melee it covers so many ranks, and hurts everyone in them with no roll. Warding it off halves the damage. */
export const swarms = defineTrait(
  'swarms',
  () =>
    z.strictObject({
      ranks: z.int().positive(),
      armoured: z.int().positive(),
      unarmoured: z.int().positive(),
      /** Rounds of half damage that whoever gets clear takes from those still on them. */
      stragglers: z.int().min(0).default(0),
    }),
  ({ ranks, armoured, unarmoured, stragglers }) => ({
    acts({ play, self, source }, intended) {
      const carryOut = (): void => {
        if (inReachOf(play, self).length === 0) return;
        const covered = opponentsOf(play, self).slice(0, ranks * frontage(play));
        for (const victim of covered) {
          const full = worn(play, victim, 'armour') ? armoured : unarmoured;
          const half = Math.ceil(full / 2);
          const hit = strikeAt(
            play,
            self,
            victim,
            bodyBlow('swarm', String(wardsOff(play, victim) ? half : full), true),
          );
          if (!hit || !isAlive(victim) || stragglers === 0) continue;
          // Renewed every round, so it runs its course only for someone who has got clear.
          const after = [{ tell: '{target} slaps off the last of the swarm.' }, { damage: String(half * stragglers) }];
          afflict(play, victim, {
            kind: 'swarmed',
            source,
            heldBy: self.id,
            until: play.game.clock + 2,
            hidden: true,
            after,
          });
        }
      };
      return isOnslaught(intended) ? { ...intended, carryOut } : intended;
    },
  }),
);
