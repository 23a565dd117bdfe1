import { z } from 'zod';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import type { Creature } from '../../../rules/creature.ts';
import { findEffect } from '../../../rules/effects.ts';
import { opponentsOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import { canAct } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { isA, templateOf } from '../../stats.ts';
import { saves } from '../core/save.ts';
import { enemiesNear } from './aura.ts';

function carried(creature: Creature, items: readonly string[]): string | undefined {
  return creature.kind === 'character' ? creature.items.find(({ item }) => items.includes(item))?.item : undefined;
}

/** It attacks someone who carries one of these only when nobody else is in reach. */
export const shuns = defineTrait(
  'shuns',
  ({ item }) => oneOrMore(item),
  (items) => ({ prefers: (_bearer, among) => among.filter((enemy) => !carried(enemy, items)) }),
);

/** While an enemy within so many feet carries this, it must save each round or lose its turn. */
export const repelledBy = defineTrait(
  'repelledBy',
  ({ item }) => z.strictObject({ item, feet: z.int().positive(), save: saveSchema }),
  ({ item, feet, save }) => ({
    acts: (bearer, intended) => ({
      ...intended,
      carryOut() {
        const { play, self, source } = bearer;
        const near = enemiesNear(bearer, feet).some((enemy) => carried(enemy, [item]));
        if (!near || saves({ play, source, targets: [self] }, self, save)) intended.carryOut();
        else play.tell({ type: 'recoiled', who: named(self), from: play.catalogue.items.get(item).name });
      },
    }),
  }),
);

/** It takes the shape of a person not yet copied, and goes for the original. */
export const mimics = defineTrait(
  'mimics',
  () => z.literal(true),
  () => ({
    roundStarts({ play, self }) {
      const { effects } = play.game;
      if (!canAct(play, self) || findEffect(effects, self.id, 'mimicking')) return;
      const original = opponentsOf(play, self).find(
        (enemy) =>
          isA(play, enemy, 'person') &&
          !isA(play, enemy, 'large') &&
          !effects.some(({ kind, heldBy }) => kind === 'mimicking' && heldBy === enemy.id),
      );
      if (!original) return;
      play.tell({ type: 'took-shape', who: named(self), of: named(original) });
      effects.push({ kind: 'mimicking', on: self.id, heldBy: original.id, hidden: true });
      self.name = `False ${original.name}`;
    },
    prefers({ play, self }, among) {
      const original = findEffect(play.game.effects, self.id, 'mimicking')?.heldBy;
      return among.filter(({ id }) => id === original);
    },
    dies({ play, self }) {
      if (self.kind !== 'monster' || !findEffect(play.game.effects, self.id, 'mimicking')) return;
      play.tell({ type: 'lost-shape', who: named(self) });
      self.name = templateOf(play, self).name;
    },
  }),
);

/** Of those in its reach, it goes for the wounded, or for the largest. */
export const prefers = defineTrait(
  'prefers',
  () => z.enum(['wounded', 'largest']),
  (prey) => ({
    prefers({ play }, among) {
      const liked = among.filter((enemy) => (prey === 'wounded' ? enemy.hp < enemy.maxHp : isA(play, enemy, 'large')));
      return liked.length > 0 ? liked : among;
    },
  }),
);
