import { z } from 'zod';
import { coinCount, removeStack } from '../../../rules/belongings.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { type Effect, findEffect } from '../../../rules/effects.ts';
import { TURN } from '../../../rules/time.ts';
import { identify } from '../../magic/identify.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { thingOf } from '../../things/thing.ts';

/** The party learns what its own item is. */
export function reveal({ play, self, stack }: Bearer): void {
  if (play.game.party.includes(self)) identify(play, stack);
}

/** The item is identified as soon as it is `donned`, or once its wearer is `hurt`. */
export const obvious = defineTrait(
  'obvious',
  () => z.enum(['donned', 'hurt']),
  (moment) => ({ [moment]: reveal }),
);

function unmask({ play, stack }: Bearer): void {
  if (!stack?.truly) return;
  const was = thingOf(play.catalogue, stack).name;
  Object.assign(stack, { item: stack.truly, truly: undefined });
  play.tell({ type: 'identified', was, name: thingOf(play.catalogue, stack).name });
}

/** Put on unidentified, it is taken for another item in every way, until its wearer is hurt by the key in `until`. */
export const posesAs = defineTrait(
  'posesAs',
  ({ item }) => z.strictObject({ item, until: z.string().optional() }),
  ({ item, until }) => ({
    donned({ play, stack }) {
      if (!stack?.unidentified) return;
      // The guise is announced in the very words that the real thing would be.
      Object.assign(stack, { truly: stack.item, item });
      identify(play, stack);
    },
    hurt: (bearer, { keys }) => until && keys.includes(until) && unmask(bearer),
  }),
);

/** An unidentified item that is being used up is announced as this one. */
export const seemsToBe = defineStep(
  'seemsToBe',
  ({ item }) => item,
  ({ play, stack }, item) => identify(play, stack && { ...stack, item }),
);

const DIGESTING = 'digesting';

/** So many turns after its bearer has any treasure, all of it is gone, and the item is known for what it is. */
export const devours = defineTrait(
  'devours',
  () => z.strictObject({ turns: diceSchema }),
  ({ turns }) => ({
    tick(bearer, rounds) {
      const { play, self, stack } = bearer;
      const { effects } = play.game;
      // Nobody packs a bag that is known to eat.
      if (!stack?.truly || !isCharacter(self)) return;
      const valuables = self.items.filter(({ value }) => value !== undefined);
      if (valuables.length === 0 && coinCount(self.loot) === 0) return;
      const meal: Effect = findEffect(effects, self.id, DIGESTING) ?? { kind: DIGESTING, on: self.id, hidden: true };
      if (meal.count === undefined) effects.push(meal);
      meal.count = (meal.count ?? roll(turns, play.dice.stream('treasure')) * TURN) - rounds;
      if (meal.count > 0) return;
      endEffects(play, self, (effect) => effect === meal);
      self.loot = {};
      for (const valuable of valuables) removeStack(self.items, valuable);
      play.tell({ type: 'devoured', who: named(self) });
      unmask(bearer);
    },
  }),
);
