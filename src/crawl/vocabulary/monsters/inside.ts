import { z } from 'zod';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { slay } from '../../battle/harm.ts';
import { PHASES } from '../../battle/orders.ts';
import { areOpposed } from '../../battle/ranks.ts';
import { meleeAttack } from '../../battle/weapon-attack.ts';
import { weaponsOf } from '../../battle/weapons.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { inflict } from '../../powers/run-steps.ts';
import { acOf } from '../../stats.ts';
import { holderOf } from './grips.ts';

const CRAMPED = -4;

function cutAtHolder(bearer: Bearer, only?: string[]): void {
  const { play, self } = bearer;
  const holder = holderOf(bearer);
  const blades = (self.kind === 'character' ? weaponsOf(play, self) : []).filter(
    ({ item: { id, kind, qualities } }) =>
      kind === 'weapon' && qualities.includes('melee') && !qualities.includes('blunt') && (only?.includes(id) ?? true),
  );
  const blade = blades.find(({ stack }) => stack.equipped) ?? blades[0];
  if (holder && blade && self.kind === 'character') meleeAttack(play, self, holder, blade);
  else play.tell({ type: 'tale', text: '{user} has no blade that can be used in there.', user: named(self) });
}

/**
 * Its bearer is inside whatever holds the effect, out of everyone else's reach, and is hurt every round. It can only
 * cut at its holder, at −4, and is lost if the two sides part while the holder lives. A holder won over lets go.
 */
export const inside = defineTrait(
  'inside',
  ({ item }) =>
    z.strictObject({
      damage: diceSchema,
      /** The only weapons that there is room for. */
      weapons: oneOrMore(item).optional(),
      /** The holder's armour class from within. */
      ac: z.int().optional(),
    }),
  ({ damage, weapons, ac }) => ({
    foils: () => true,
    resists: ({ self }, { by }) => by !== undefined && by !== self,
    forbids: (_bearer, activity) => activity === 'cast',

    bonus({ play }, stat, { opponent }) {
      if (stat !== 'attack') return 0;
      return CRAMPED + (ac !== undefined && opponent ? ac - (acOf(play, opponent) ?? ac) : 0);
    },

    acts(bearer, intended) {
      const fights = intended.phase === PHASES.melee || intended.phase === PHASES.missiles;
      return fights ? { phase: PHASES.melee, carryOut: () => cutAtHolder(bearer, weapons) } : intended;
    },

    tick(bearer) {
      const { play, self } = bearer;
      const holder = holderOf(bearer);
      if (!holder) slay(play, self, { keys: ['swallowed'] });
      else if (areOpposed(play, self, holder)) inflict(bearer, [self], [{ damage }]);
      else endEffects(play, self, ({ heldBy }) => heldBy === holder.id);
    },
  }),
);
