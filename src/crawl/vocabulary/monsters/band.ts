import { z } from 'zod';
import type { Creature } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { check } from '../../../rules/dice/stream.ts';
import { alliesOf, foes, groupOf } from '../../battle/ranks.ts';
import { MOST_FOES } from '../../encounter/muster.ts';
import type { Bearer, Play } from '../../play.ts';
import { canAct } from '../../powers/conditions.ts';
import type { Group } from '../../state/encounter.ts';

/** The bearer's group if it stands first in it, so that what a whole band does is done once. */
export function bandHeadedBy({ play, self }: Bearer): Group | undefined {
  const group = groupOf(play, self);
  return group?.members[0] === self ? group : undefined;
}

function isKin(a: Creature, b: Creature): boolean {
  return a.kind === 'monster' && b.kind === 'monster' && a.template === b.template;
}

/** How many more foes an encounter can hold. */
export function roomForFoes(play: Play): number {
  return Math.max(0, MOST_FOES - foes(play).length);
}

/** How many of some sort come with a band. */
export const quotaSchema = z.strictObject({
  count: diceSchema.default('1'),
  /** `count` for each so many of the band, or else once for a band of `atLeast`. */
  per: z.int().positive().optional(),
  atLeast: z.int().positive().default(1),
  /** A percentage. */
  chance: z.int().min(0).max(100).optional(),
  /** Only where its hoard is, or only among wanderers. */
  where: z.enum(['lair', 'wandering']).optional(),
});

export function rollQuota(play: Play, bandSize: number, quota: z.infer<typeof quotaSchema>): number {
  const { count, per, atLeast, chance, where } = quota;
  const { encounter } = play.game;
  const stream = play.dice.stream('spawn');
  const setting = encounter?.hoardOf ? 'lair' : encounter?.origin;
  if (bandSize < (per ?? atLeast) || (where && where !== setting)) return 0;
  if (chance !== undefined && !check(stream, chance, 100).passed) return 0;
  return Math.max(0, roll(count, stream)) * (per ? Math.floor(bandSize / per) : 1);
}

/** Those of its kind on its side who can still fight, front rank first. */
export function kinOf({ play, self }: Bearer): Creature[] {
  return alliesOf(play, self).filter((ally) => isKin(ally, self) && canAct(play, ally));
}
