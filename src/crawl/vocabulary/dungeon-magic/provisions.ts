import { z } from 'zod';
import { addStack } from '../../../rules/belongings.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { removeEffects } from '../../../rules/effects.ts';
import { named } from '../../named.ts';
import type { Casting } from '../../play.ts';
import { defineStep } from '../../powers/define.ts';
import { thingsOf } from '../../things/thing.ts';

/** A `count`, and as many again for each caster level `past` this one. */
const plentySchema = z.strictObject({ count: z.int().min(1).max(100), past: z.int().optional() });

function plenty({ casterLevel = 1 }: Casting, { count, past = casterLevel }: z.infer<typeof plentySchema>): number {
  return count * (1 + Math.max(0, casterLevel - past));
}

/** Puts so many of an item in the user's pack. */
export const provide = defineStep(
  'provide',
  ({ item }) => plentySchema.extend({ item }),
  (casting, { item, ...terms }) => {
    const { play, by } = casting;
    if (!by || !isCharacter(by)) return;
    const stack = { item, count: plenty(casting, terms) };
    play.tell({ type: 'provided', who: named(by), things: thingsOf(play.catalogue, { coins: {}, items: [stack] }) });
    addStack(by.items, stack);
  },
);

/** So many days' drink for one. The thirsty drink first, and the rest refills the party's skins. */
export const refresh = defineStep(
  'refresh',
  () => plentySchema,
  (casting, terms) => {
    const { play, by } = casting;
    if (!by || !play.game.party.includes(by)) return;
    let days = plenty(casting, terms);
    for (const [id, needs] of Object.entries(play.game.needs)) {
      if (needs.thirsty === 0 || days === 0) continue;
      days--;
      needs.thirsty = 0;
      if (needs.hungry === 0) removeEffects(play.game.effects, ({ on, kind }) => on === id && kind === 'deprived');
    }
    for (const needs of Object.values(play.game.needs)) {
      const poured = Math.min(days, needs.drunk);
      needs.drunk -= poured;
      days -= poured;
    }
    play.tell({ type: 'watered' });
  },
);
