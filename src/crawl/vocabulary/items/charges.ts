import { z } from 'zod';
import { removeStack } from '../../../rules/belongings.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { distanceBetween } from '../../battle/ranks.ts';
import { memorisedSpells } from '../../magic/spell-feats.ts';
import { characters, everyone } from '../../party.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { aimAt, runSteps } from '../../powers/run-steps.ts';

/** Takes a charge, for a power that costs one only when it works. */
export const expend = defineStep(
  'expend',
  () => z.literal(true),
  ({ stack }) => {
    if (stack?.charges) stack.charges--;
  },
);

/** Destroys the item, and deals everyone within so many feet so much damage for each charge it had left. */
export const shatter = defineStep(
  'shatter',
  () => z.strictObject({ perCharge: z.int().min(1).max(20), feet: z.int().positive() }),
  (casting, { perCharge, feet }) => {
    const { play, by, stack } = casting;
    if (!by || !isCharacter(by) || !stack?.charges) return;
    const dice = String(stack.charges * perCharge);
    removeStack(by.items, stack, 1);
    aimAt(
      casting,
      everyone(play).filter((other) => distanceBetween(play, by, other) <= feet),
    );
    runSteps(casting, [{ damage: dice }]);
  },
);

/** When it dies, the item that summoned it loses every charge. */
export const tiedToItem = defineTrait(
  'tiedToItem',
  () => z.literal(true),
  () => ({
    dies({ play, source }) {
      const stack = characters(play)
        .flatMap(({ items }) => items)
        .find(({ item, charges }) => item === source && charges);
      if (stack) stack.charges = 0;
    },
  }),
);

/** It is found with spells in it, by the table of stored spells, and they are cast with `/cast`. */
export const storesSpells = defineTrait('storesSpells', () => z.literal(true));

/** Puts back each spell that the item has lost and its user has memorised, which casts it. */
export const refill = defineStep(
  'refill',
  () => z.literal(true),
  ({ play, by, stack }) => {
    if (!by || !stack?.spells || !stack.whenFull) return;
    const { spells, whenFull } = stack;
    const copies = (list: readonly string[], id: string): number => list.filter((other) => other === id).length;
    const stored: string[] = [];
    for (const id of whenFull) {
      const spell = memorisedSpells(play, by).find(({ key }) => key === `spell:${id}`);
      if (!spell || copies(spells, id) >= copies(whenFull, id)) continue;
      spell.spend();
      spells.push(id);
      stored.push(spell.name);
    }
    if (stored.length > 0) play.tell({ type: 'spells-stored', spells: stored });
  },
);
