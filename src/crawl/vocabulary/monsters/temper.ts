import { z } from 'zod';
import { check } from '../../../rules/dice/stream.ts';
import { PHASES } from '../../battle/orders.ts';
import { alliesOf, opponentsOf } from '../../battle/ranks.ts';
import { stanceSchema } from '../../dungeon/level.ts';
import type { Bearer } from '../../play.ts';
import { afflict, canAct, hasCondition, relieve } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { type Match, matches, matchSchema } from '../../powers/match.ts';
import { bandHeadedBy, kinOf } from './band.ts';

function faces({ play, self }: Bearer, towards: Match | undefined): boolean {
  return !towards || opponentsOf(play, self).some((other) => matches(play, other, towards));
}

/** How it takes to a party, or to one with someone who matches `towards`: a set stance, or a bent reaction roll. */
export const temper = defineTrait(
  'temper',
  () =>
    oneOrMore(
      z.strictObject({ stance: stanceSchema, bonus: z.int(), atLeast: z.int(), towards: matchSchema }).partial(),
    ),
  (moods) => ({
    stance: (bearer) => moods.find(({ stance, towards }) => stance && faces(bearer, towards))?.stance,
    reaction: (bearer, rolled) =>
      moods
        .filter(({ towards }) => faces(bearer, towards))
        .reduce((total, { bonus = 0, atLeast = total + bonus }) => Math.max(total + bonus, atLeast), rolled),
  }),
);

/** Its morale while an ally who matches `with` can act, and while at least so many of its kind can. */
export const moraleWhen = defineTrait(
  'moraleWhen',
  () => z.strictObject({ with: matchSchema.optional(), atLeast: z.int().default(0), morale: z.int().min(2).max(12) }),
  ({ with: leader, atLeast, morale }) => ({
    morale(bearer, score) {
      const { play, self } = bearer;
      const led = !leader || alliesOf(play, self).some((ally) => canAct(play, ally) && matches(play, ally, leader));
      return led && kinOf(bearer).length >= atLeast ? morale : score;
    },
  }),
);

const DOZING = 'dozing';
const AGAINST_A_SLEEPER = 2;

/** The percentage chance that a band is found asleep in its room. It loses a round, in which it is hit at +2. */
export const dozes = defineTrait(
  'dozes',
  () => z.int().min(0).max(100),
  (chance) => ({
    stance(bearer) {
      const { play, source } = bearer;
      const band = play.game.encounter?.origin === 'room' ? bandHeadedBy(bearer) : undefined;
      if (!band || !check(play.dice.stream('spawn'), chance, 100).passed) return undefined;
      for (const sleeper of band.members) afflict(play, sleeper, { kind: DOZING, source });
      return 'indifferent';
    },
    bonus: ({ play, self }, stat) => (stat === 'ac' && hasCondition(play, self, DOZING) ? -AGAINST_A_SLEEPER : 0),
    acts: ({ play, self }, intended) =>
      hasCondition(play, self, DOZING) ? { phase: PHASES.melee, carryOut() {} } : intended,
    tick({ play, self }) {
      const { encounter } = play.game;
      if (encounter && (encounter.round > 1 || encounter.spoken.length > 0)) relieve(play, self, DOZING);
    },
  }),
);

/** It follows a fleeing party that it can no longer see. */
export const tracks = defineTrait(
  'tracks',
  () => z.literal(true),
  () => ({ tracks: () => true }),
);
