import { z } from 'zod';
import type { Creature } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { groupOf } from '../../battle/ranks.ts';
import { reinforce } from '../../encounter/meet.ts';
import { groupAt, spawnMonsters } from '../../encounter/muster.ts';
import { sightingsOf } from '../../encounter/sightings.ts';
import type { Play } from '../../play.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import type { Group } from '../../state/encounter.ts';
import { bandHeadedBy, quotaSchema, rollQuota, roomForFoes } from './band.ts';

/** Brings monsters in beside one of the foes, as a group of their own. */
function bringBeside(play: Play, foe: Creature, monster: string, wanted: number): Group[] {
  const { encounter } = play.game;
  const distance = groupOf(play, foe)?.distance;
  const count = Math.min(wanted, roomForFoes(play));
  if (!encounter || distance === undefined || count <= 0) return [];
  const groups = [groupAt(distance, spawnMonsters(play, monster, count))];
  reinforce(play, encounter, groups);
  return groups;
}

/** Other monsters that are met with a band. One with `else` gives those instead when it fails to appear. */
export const escort = defineTrait(
  'escort',
  ({ monster }) =>
    oneOrMore(quotaSchema.extend({ monster, else: z.strictObject({ monster, count: diceSchema }).optional() })),
  (escorts) => ({
    mustered(bearer) {
      const { play, self } = bearer;
      const size = bandHeadedBy(bearer)?.members.length ?? 0;
      for (const quota of escorts) {
        const count = rollQuota(play, size, quota);
        if (count > 0) bringBeside(play, self, quota.monster, count);
        else if (quota.else) {
          const instead = rollQuota(play, size, { ...quota, count: quota.else.count, chance: undefined });
          bringBeside(play, self, quota.else.monster, instead);
        }
      }
    },
  }),
);

/** Monsters of one of these kinds come to the side of a foe: the user, or else the first target. */
export const joinedBy = defineStep(
  'joinedBy',
  ({ monster }) => oneOrMore(z.strictObject({ monster, count: diceSchema.default('1') })),
  ({ play, by, targets }, kinds) => {
    const caller = by ?? targets[0];
    if (!caller || kinds.length === 0) return;
    const stream = play.dice.stream('spawn');
    const { monster, count } = pick(stream, kinds);
    for (const sighting of sightingsOf(play, bringBeside(play, caller, monster, roll(count, stream)))) {
      play.tell({ type: 'joined-the-fight', sighting });
    }
  },
);

/** Each has one of these kits, or none, by their percentage shares. It is a hidden effect that lends some traits. */
export const equipped = defineTrait(
  'equipped',
  ({ traits }) =>
    oneOrMore(z.strictObject({ kind: z.string().min(1), share: z.int().min(1).max(100), grants: traits })),
  (kits) => ({
    mustered({ play, self, source }) {
      let left = play.dice.stream('spawn').die(100);
      for (const { kind, share, grants } of kits) {
        left -= share;
        if (left > 0) continue;
        play.game.effects.push({ kind, on: self.id, source, hidden: true, grants });
        return;
      }
    },
  }),
);
