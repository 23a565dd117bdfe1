import type { Creature } from '../../rules/creature.ts';
import { distanceBetween, inReachOf, opponentsOf } from '../battle/ranks.ts';
import { seenBy } from '../battle/stealth.ts';
import type { Play } from '../play.ts';
import type { Usage } from '../vocabulary/core/feats.ts';

/** The enemies that a usage could be aimed at from where its user stands. With no range, that takes a touch. */
export function reachOf(play: Play, user: Creature, { range, minRange = 0 }: Usage): Creature[] {
  if (range === undefined) return seenBy(play, user, inReachOf(play, user));
  return seenBy(play, user, opponentsOf(play, user)).filter((enemy) => {
    const distance = distanceBetween(play, user, enemy);
    return distance >= minRange && distance <= range;
  });
}
