import { z } from 'zod';
import { check } from '../../../rules/dice/stream.ts';
import { distanceBetween, opponentsOf } from '../../battle/ranks.ts';
import type { Bearer } from '../../play.ts';
import { hasCondition } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';

function isDeafened({ play, self }: Bearer): boolean {
  return hasCondition(play, self, 'silenced');
}

/** Each round it may sense the invisible. One that can be `deafened` does so by ear, and has no sight to lose. */
export const senses = defineTrait(
  'senses',
  () =>
    z.strictObject({
      feet: z.int().positive().optional(),
      chance: z.int().min(1).max(100).default(100),
      /** What silence does to it. */
      deafened: z.union([z.literal('blind'), z.strictObject({ ac: z.int(), attack: z.int() })]).optional(),
    }),
  ({ feet = Number.POSITIVE_INFINITY, chance, deafened }) => ({
    roundStarts(bearer) {
      const { play, self } = bearer;
      if (deafened && isDeafened(bearer)) return;
      const lurks = opponentsOf(play, self).some(
        (enemy) => hasCondition(play, enemy, 'invisible') && distanceBetween(play, self, enemy) <= feet,
      );
      if (lurks && check(play.dice.stream('combat'), chance, 100).passed)
        play.game.effects.push({ kind: 'seeing-the-invisible', on: self.id, until: play.game.clock + 1, hidden: true });
    },
    immune: (_bearer, { kind }) => deafened !== undefined && kind === 'blind',
    resists: (_bearer, { keys }) => deafened !== undefined && !!keys?.includes('gaze'),
    forbids: (bearer, activity) => deafened === 'blind' && activity === 'attack' && isDeafened(bearer),
    armour: (bearer, ac) => (typeof deafened === 'object' && isDeafened(bearer) ? deafened.ac : ac),
    bonus: (bearer, stat) =>
      typeof deafened === 'object' && stat === 'attack' && isDeafened(bearer) ? deafened.attack : 0,
  }),
);
