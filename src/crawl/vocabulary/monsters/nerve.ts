import { z } from 'zod';
import { groupOf } from '../../battle/ranks.ts';
import type { Bearer } from '../../play.ts';
import { defineTrait } from '../../powers/define.ts';
import { MELEE } from '../../state/encounter.ts';
import { kinOf } from './band.ts';

function isBold(bearer: Bearer, by: 'melee' | 'lair' | number): boolean {
  const { play, self } = bearer;
  const group = groupOf(play, self);
  if (by === 'melee') return group?.distance === MELEE;
  if (by === 'lair') return play.game.encounter?.hoardOf !== undefined;
  const pack = group?.members.length ?? 0;
  return pack >= by && kinOf(bearer).length * 2 >= pack;
}

/** Its morale in melee, in its lair, or in a pack that began at least this large and still has half its number. */
export const emboldened = defineTrait(
  'emboldened',
  () =>
    z.strictObject({ by: z.union([z.enum(['melee', 'lair']), z.int().positive()]), morale: z.int().min(2).max(12) }),
  ({ by, morale }) => ({ morale: (bearer, score) => (isBold(bearer, by) ? morale : score) }),
);

/** Its group checks morale every round. */
export const flighty = defineTrait(
  'flighty',
  () => z.literal(true),
  () => ({
    roundStarts(bearer) {
      const group = groupOf(bearer.play, bearer.self);
      // Forgetting one check makes one more fall due.
      if (group && kinOf(bearer)[0] === bearer.self) group.moraleChecks--;
    },
  }),
);
