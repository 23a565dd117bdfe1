import { z } from 'zod';
import { type Creature, isAlive, type Monster } from '../../../rules/creature.ts';
import { groupOf } from '../../battle/ranks.ts';
import { spawnMonsters } from '../../encounter/muster.ts';
import { named } from '../../named.ts';
import { everyone } from '../../party.ts';
import type { Casting, References } from '../../play.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { addFoes, depart, joinParty, MOST_FOLLOWERS, roomForFollowers } from './sides.ts';

/** It exists only while the effect that lends this lasts. */
export const conjured = defineTrait(
  'conjured',
  () => z.literal(true),
  () => ({
    ends({ play, self }) {
      depart(play, self);
      if (isAlive(self)) play.tell({ type: 'unsummoned', who: named(self) });
    },
  }),
);

const termsSchema = durationSchema.extend({
  count: amountSchema.default('1'),
  /** As many as make up these hit dice, in place of `count`. */
  hitDice: amountSchema.optional(),
  /** They go by this name, and have the monster's figures but none of its abilities. */
  as: z.string().min(1).max(40).optional(),
  /** How often a day the user can call this kind. */
  perDay: z.int().positive().optional(),
  /** They obey only while the user lives and, given a `concentrate` step, concentrates. */
  unwilling: z.boolean().default(false),
});
type Terms = z.infer<typeof termsSchema> & { monster: string; grants?: z.infer<References['traits']> };

function countToCall(casting: Casting, caller: Creature, { monster, count, hitDice, perDay }: Terms): number {
  const { play } = casting;
  const key = `summon:${monster}`;
  const called = caller.uses?.[key] ?? 0;
  if (perDay && called >= perDay) return 0;
  if (perDay) caller.uses = { ...caller.uses, [key]: called + 1 };
  const each = Math.max(1, play.catalogue.monsters.get(monster).hitDice.count);
  const wanted = hitDice ? Math.floor(rollAmount(casting, hitDice) / each) : rollAmount(casting, count);
  const room = roomForFollowers(play, caller);
  if (wanted > room) play.tell({ type: 'too-many-followers', most: MOST_FOLLOWERS });
  return Math.min(wanted, room);
}

function call({ play }: Casting, count: number, { monster, as }: Terms): Monster[] {
  const { name, plural } = play.catalogue.monsters.get(monster);
  const called = spawnMonsters(play, monster, count);
  if (as) for (const one of called) Object.assign(one, { name: one.name.replace(name, () => as), plain: true });
  play.tell({ type: 'summoned', name: as ?? name, plural: as ? `${as}s` : plural, count });
  return called;
}

/** Monsters appear on the user's side, for good unless a duration is given. They are the targets from then on. */
export const summon = defineStep<Terms>(
  'summon',
  ({ monster, traits }) => termsSchema.extend({ monster, grants: traits.optional() }),
  (casting, terms) => {
    const { play, by, source, casterLevel } = casting;
    const count = by ? countToCall(casting, by, terms) : 0;
    casting.targets = count > 0 ? call(casting, count, terms) : [];
    if (!by || count <= 0) return;
    const group = groupOf(play, by);
    if (group) addFoes(play, [...casting.targets], group.distance);
    else joinParty(play, casting.targets);
    const [until, grants] = [endOf(casting, terms), { ...terms.grants, conjured: true }];
    for (const { id: on } of casting.targets) {
      play.game.effects.push({ kind: 'summoned', on, source, casterLevel, until, grants, hidden: true });
      if (terms.unwilling)
        play.game.effects.push({ kind: 'obedient', on, source, heldBy: by.id, grants: { follows: true } });
    }
  },
);

/** Sends home whatever the user has summoned from the same source and still commands. */
export const dismiss = defineStep(
  'dismiss',
  () => z.literal(true),
  ({ play, by, source }) => {
    const commanded = play.game.effects.filter((effect) => effect.source === source && effect.heldBy === by?.id);
    for (const creature of everyone(play).filter(({ id }) => commanded.some(({ on }) => on === id)))
      endEffects(play, creature, ({ kind }) => kind === 'summoned');
  },
);
