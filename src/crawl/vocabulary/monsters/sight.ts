import { z } from 'zod';
import type { Creature } from '../../../rules/creature.ts';
import { opponentsOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { hasCondition } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { isDaylight } from '../../time/light.ts';

/** It sees in the dark. */
export const infravision = defineTrait(
  'infravision',
  () => z.literal(true),
  () => ({ seesInDark: () => true }),
);

/** What daylight does to its attack rolls. */
export const inDaylight = defineTrait(
  'inDaylight',
  () => z.strictObject({ attack: z.int(), except: matchSchema.optional() }),
  ({ attack, except }) => ({
    bonus: ({ play, self }, stat) =>
      stat === 'attack' && isDaylight(play) && !(except && matches(play, self, except)) ? attack : 0,
  }),
);

function seesTheInvisible(play: Play, creature: Creature): boolean {
  return hasCondition(play, creature, 'seeing-the-invisible');
}

/** It stays invisible as it fights: it surprises more, cannot be attacked for some rounds, and is then harder to hit. */
export const unseen = defineTrait(
  'unseen',
  () =>
    z.strictObject({
      surprises: z.int().min(0).max(6).default(0),
      safeRounds: z.int().min(0).max(10).default(0),
      ac: z.int().default(0),
    }),
  ({ surprises, safeRounds, ac }) => ({
    surprises: ({ play, self }, plain) =>
      opponentsOf(play, self).some((enemy) => seesTheInvisible(play, enemy)) ? plain : Math.max(plain, surprises),
    bonus: ({ play }, stat, { opponent }) => (stat === 'ac' && opponent && !seesTheInvisible(play, opponent) ? ac : 0),
    foils({ play, self }, attacker) {
      const round = play.game.encounter?.round;
      if (!round || round > safeRounds || seesTheInvisible(play, attacker)) return false;
      play.tell({ type: 'found-nothing-to-hit', who: named(attacker), target: named(self) });
      return true;
    },
  }),
);
