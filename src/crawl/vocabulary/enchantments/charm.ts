import { z } from 'zod';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { DAY } from '../../../rules/time.ts';
import { PHASES } from '../../battle/orders.ts';
import { areOpposed, foes, groupOf } from '../../battle/ranks.ts';
import type { Casting } from '../../play.ts';
import { afflict, endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { saves } from '../core/save.ts';
import { turnOnFriends } from './compulsion.ts';
import { desert, MOST_FOLLOWERS, roomForFollowers, winOver } from './sides.ts';

/** The sharper the wits, the sooner they notice. A monster's are taken as average. */
function daysBetweenSaves(victim: Creature): number {
  const wits = victim.kind === 'character' ? victim.scores.int : 10;
  return wits >= 13 ? 1 : wits >= 9 ? 7 : 30;
}

/** It follows the party only while the effect that lends this lasts. */
export const follows = defineTrait(
  'follows',
  () => z.literal(true),
  () => ({ ends: ({ play, self }) => desert(play, self) }),
);

/** While the foe with this id is at hand, it fights on that foe's behalf. Set by `charm`. */
export const thrallOf = defineTrait(
  'thrallOf',
  () => z.string(),
  (master) => ({
    acts({ play, self, effect }, intended) {
      if (intended.phase === PHASES.movement || !foes(play).some(({ id }) => id === master)) return intended;
      return turnOnFriends(play, self, (friend) => !effect || !hasCondition(play, friend, effect.kind));
    },
  }),
);

/** Counting from this time on the clock, it saves against the effect as often as its INT allows. Set by `charm`. */
export const savesAgainFrom = defineTrait(
  'savesAgainFrom',
  () => z.int(),
  (since) => ({
    tick({ play, self, source, effect }, rounds) {
      const savesBy = (clock: number): number => Math.floor((clock - since) / (daysBetweenSaves(self) * DAY));
      const casting = { play, source, casterLevel: effect?.casterLevel, keys: ['charm'], targets: [self] };
      const { clock } = play.game;
      if (savesBy(clock) > Math.max(0, savesBy(clock - rounds)) && saves(casting, self, 'spells'))
        endEffects(play, self, (other) => other === effect);
    },
  }),
);

const charmSchema = durationSchema.extend({
  kind: z.string().min(1).default('charmed'),
  /** It ends when its user dies. A foe's charm always does. */
  held: z.boolean().default(false),
  /** There are no later saves. */
  lasting: z.boolean().default(false),
});

function bewitch(casting: Casting, master: Creature, victim: Creature, terms: z.infer<typeof charmSchema>): void {
  const { play, source, casterLevel } = casting;
  const { kind, held, lasting, ...duration } = terms;
  const isFoe = groupOf(play, victim) !== undefined;
  if (isFoe && roomForFollowers(play, master) === 0) {
    play.tell({ type: 'too-many-followers', most: MOST_FOLLOWERS });
    return;
  }
  // A follower that a foe charms simply changes sides again.
  if (endEffects(play, victim, ({ grants }) => follows.in(grants) ?? false).length > 0) return;
  const grants = {
    ...(isFoe ? { follows: true } : { thrallOf: master.id }),
    ...(!lasting && { savesAgainFrom: play.game.clock }),
  };
  const heldBy = held || !isFoe ? master.id : undefined;
  const took = afflict(play, victim, { kind, source, casterLevel, grants, heldBy, until: endOf(casting, duration) });
  if (took && isFoe) winOver(play, victim, master);
}

/** A foe becomes a follower. One of the party stays in its ranks, and fights for whoever charmed it. */
export const charm = defineStep(
  'charm',
  () => charmSchema,
  (casting, terms) => {
    const { play, by } = casting;
    for (const victim of casting.targets.filter(isAlive))
      if (by && areOpposed(play, by, victim)) bewitch(casting, by, victim, terms);
  },
);
