import { z } from 'zod';
import { removeStack } from '../../../rules/belongings.ts';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import { isAlive } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { groupOf } from '../../battle/ranks.ts';
import { reveal } from '../../explore/caches.ts';
import { named } from '../../named.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { saves } from '../core/save.ts';

/** Away from its hoard, it drops this many gold pieces when it dies. */
export const purse = defineTrait(
  'purse',
  () => diceSchema,
  (dice) => ({
    dies({ play, self }) {
      if (!groupOf(play, self) || play.game.encounter?.hoardOf) return;
      reveal(play, { coins: { gp: Math.max(0, roll(dice, play.dice.stream('treasure'))) }, items: [] });
    },
  }),
);

/** Whoever hits it with an ordinary melee weapon must save, or go without that weapon until the fight is won. */
export const trapsWeapons = defineTrait(
  'trapsWeapons',
  ({ item }) => z.strictObject({ save: saveSchema, except: oneOrMore(item).default([]) }),
  ({ save, except }) => ({
    struck({ play, self, source }, { attacker, strike: { weapon, missile, keys, name } }) {
      const { encounter } = play.game;
      if (!encounter || !weapon || missile || keys.includes('magic') || except.includes(weapon.item)) return;
      if (!isAlive(self) || attacker.kind !== 'character' || !attacker.items.includes(weapon)) return;
      if (saves({ play, by: self, source, keys: ['magic'], targets: [attacker] }, attacker, save)) return;
      encounter.thrown.push({ owner: attacker.id, stack: removeStack(attacker.items, weapon, 1) });
      play.tell({ type: 'weapon-stuck', who: named(attacker), weapon: name, in: named(self) });
    },
  }),
);
