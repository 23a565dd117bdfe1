import { z } from 'zod';
import { type Creature, isDead } from '../../../rules/creature.ts';
import {
  alliesOf,
  areOpposed,
  engagedFoes,
  frontage,
  frontRank,
  groupOf,
  inReachOf,
  opponentsOf,
} from '../../battle/ranks.ts';
import type { Casting, Play } from '../../play.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { defineStep } from '../../powers/define.ts';
import { matches, matchSchema, weakestWithin } from '../../powers/match.ts';
import { aimAt } from '../../powers/run-steps.ts';

const FEET_PER_RANK = 10;

function bandAround(play: Play, target: Creature): Creature[] {
  return [...new Set([target, ...(groupOf(play, target)?.members ?? play.game.party)])].filter((one) => !isDead(one));
}

const SELECTIONS = {
  self: ({ by }) => (by ? [by] : []),
  allies: ({ play, by }) => (by ? alliesOf(play, by) : []),
  foes: ({ play, by }) => (by ? opponentsOf(play, by) : []),
  adjacent: ({ play, by }) => (by ? inReachOf(play, by) : []),
  group: ({ play, targets: [first] }) => (first ? bandAround(play, first) : []),
} satisfies Record<string, (casting: Casting) => Creature[]>;

/** Turns to the user, its allies, its foes, those in its reach, or the whole group of the first target. */
export const targets = defineStep(
  'targets',
  () => z.enum(['self', 'allies', 'foes', 'adjacent', 'group']),
  (casting, whom) => aimAt(casting, SELECTIONS[whom](casting)),
);

/** Those on a creature's side within so many feet of it, its own group first. */
function around(play: Play, centre: Creature, feet: number): Creature[] {
  const group = groupOf(play, centre);
  const near =
    group && play.game.encounter?.groups.filter(({ distance }) => Math.abs(distance - group.distance) <= feet);
  const others = near?.flatMap(({ members }) => members.filter((member) => !isDead(member))) ?? [];
  return [...new Set([...bandAround(play, centre), ...others])];
}

/** Catches a rank for each 10' across. Aimed by the party into melee, what is left over catches its own front. */
export const area = defineStep(
  'area',
  () =>
    z.union([
      z
        .int()
        .positive()
        .transform((feet) => ({ feet, cone: false })),
      /** A cone spreads from its user, so it catches no friends. */
      z.strictObject({ feet: z.int().positive(), cone: z.boolean().default(false) }),
    ]),
  (casting, { feet, cone }) => {
    const { play, by, aimed } = casting;
    const centre = casting.targets[0] ?? (by && opponentsOf(play, by).find(({ id }) => id === aimed));
    if (!centre) return;
    const caught = around(play, centre, feet / 2);
    const intoMelee =
      by && !groupOf(play, by) && areOpposed(play, by, centre) && engagedFoes(play).some((foe) => caught.includes(foe));
    if (intoMelee && !cone && play.game.ruleset.aoe_friendly_fire) caught.push(...frontRank(play, play.game.party));
    // Whoever has resisted it already is not asked twice.
    const exposed = caught.filter((creature) => creature !== centre || casting.targets.length > 0);
    aimAt(casting, exposed.slice(0, Math.ceil(feet / FEET_PER_RANK) * frontage(play)));
  },
);

/** Keeps only the targets that match. */
export const only = defineStep(
  'only',
  () => matchSchema,
  (casting, match) => {
    casting.targets = casting.targets.filter((target) => matches(casting.play, target, match));
  },
);

/** Keeps the first so many targets, or the weakest up to so many hit dice. */
export const upTo = defineStep(
  'upTo',
  () => z.union([z.strictObject({ count: amountSchema }), z.strictObject({ hitDice: amountSchema })]),
  (casting, limit) => {
    casting.targets =
      'count' in limit
        ? casting.targets.slice(0, rollAmount(casting, limit.count))
        : weakestWithin(casting.play, casting.targets, rollAmount(casting, limit.hitDice));
  },
);
