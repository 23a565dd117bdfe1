import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { DAY, TURN } from '../../../rules/time.ts';
import { rout, toTheRear } from '../../battle/movement.ts';
import { groupOf } from '../../battle/ranks.ts';
import type { Casting } from '../../play.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { afflict, relieve } from '../../powers/conditions.ts';
import { defineStep, oneOrMore } from '../../powers/define.ts';

export const durationSchema = z
  .strictObject({ rounds: amountSchema, turns: amountSchema, days: amountSchema })
  .partial();

/** The clock at which a duration ends. With none given, it never does. */
export function endOf(casting: Casting, { rounds, turns, days }: z.infer<typeof durationSchema>): number | undefined {
  if (!rounds && !turns && !days) return undefined;
  const rolled = (amount: typeof rounds): number => (amount ? rollAmount(casting, amount) : 0);
  return casting.play.game.clock + rolled(rounds) + rolled(turns) * TURN + rolled(days) * DAY;
}

/** Puts an effect on each target, for good unless a duration is given. */
export const condition = defineStep(
  'condition',
  ({ steps, traits }) =>
    durationSchema.extend({
      kind: z.string().min(1),
      grants: traits.optional(),
      after: steps.optional(),
      count: amountSchema.optional(),
      /** It ends when its user dies. */
      held: z.boolean().optional(),
      hidden: z.literal(true).optional(),
    }),
  (casting, terms) => {
    const { kind, grants, after, hidden, count, held } = terms;
    const { play, by, source, casterLevel } = casting;
    for (const target of casting.targets.filter(isAlive)) {
      afflict(play, target, {
        kind,
        grants,
        after,
        hidden,
        source,
        casterLevel,
        heldBy: held ? by?.id : undefined,
        until: endOf(casting, terms),
        count: (count && rollAmount(casting, count)) || undefined,
      });
    }
  },
);

/** Ends every effect of these kinds. */
export const remove = defineStep(
  'remove',
  () => oneOrMore(z.string()),
  ({ play, targets }, kinds) => {
    for (const target of targets) for (const kind of kinds) relieve(play, target, kind);
  },
);

/** Foes are routed. One of the party, which only ever flees together, cowers at the back for the duration. */
export const flee = defineStep(
  'flee',
  () => durationSchema,
  (casting, duration) => {
    const { play, source, casterLevel } = casting;
    const living = casting.targets.filter(isAlive);
    for (const member of living.filter((target) => !groupOf(play, target))) {
      const until = endOf(casting, duration) ?? play.game.clock + TURN;
      if (afflict(play, member, { kind: 'afraid', until, source, casterLevel })) toTheRear(play, member);
    }
    rout(play, living);
  },
);
