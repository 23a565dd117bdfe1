import { z } from 'zod';
import { removeStack, type Stack } from '../../../rules/belongings.ts';
import { type Creature, isCharacter } from '../../../rules/creature.ts';
import { named } from '../../named.ts';
import type { Bearer, Play } from '../../play.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineAim, defineStep, defineTrait } from '../../powers/define.ts';
import { thingOf } from '../../things/thing.ts';

function shatter({ play, self, stack, source }: Bearer): void {
  if (!stack || !isCharacter(self) || !self.items.includes(stack)) return;
  play.tell({ type: 'shattered', who: named(self), item: thingOf(play.catalogue, stack).name });
  removeStack(self.items, stack, 1);
  endEffects(play, self, (effect) => effect.source === source);
}

/** The item breaks at one hit in so many on its wearer, and at their death. */
export const fragile = defineTrait(
  'fragile',
  () => z.int().min(1).max(100),
  (sides) => ({
    struck: (bearer) => bearer.play.dice.stream('combat').die(sides) === 1 && shatter(bearer),
    dies: shatter,
  }),
);

/** This spell can be cast into the item, which then needs no charges until an `exhaust` step. */
export const primedBy = defineTrait('primedBy', ({ spell }) => spell);

function unprimed(play: Play, user: Creature): Stack[] {
  return (isCharacter(user) ? user.items : []).filter(
    ({ item, charges, unidentified }) =>
      !unidentified && charges !== undefined && primedBy.of(play.catalogue.items.get(item)),
  );
}

/** An item of the user's that is waiting to be primed. */
export const vessel = defineAim('vessel', (play, user) =>
  unprimed(play, user).map((stack) => {
    const { name } = thingOf(play.catalogue, stack);
    return { label: `the ${name.toLowerCase()}`, aliases: [name], value: stack.item };
  }),
);

/** Casts the spell into the `vessel`, if that is the spell it is `primedBy`. */
export const prime = defineStep(
  'prime',
  () => z.literal(true),
  ({ play, by, aimed, source }) => {
    const stack = by && unprimed(play, by).find(({ item }) => item === aimed);
    if (!stack || primedBy.of(play.catalogue.items.get(stack.item)) !== source) return;
    stack.charges = undefined;
    play.tell({ type: 'primed', item: thingOf(play.catalogue, stack).name });
  },
);

/** Leaves the item with no charges. */
export const exhaust = defineStep(
  'exhaust',
  () => z.literal(true),
  ({ stack }) => {
    if (stack) stack.charges = 0;
  },
);
