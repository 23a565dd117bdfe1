import { z } from 'zod';
import type { Monster } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { groupOf } from '../../battle/ranks.ts';
import { spawnMonsters } from '../../encounter/muster.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { hasCondition } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { overlap } from '../../powers/match.ts';
import { xpOf } from '../../stats.ts';
import { roomForFoes } from './band.ts';

const DIVIDED = 'divided';

function shrink(play: Play, piece: Monster, count: number, xp: number): void {
  piece.rank = { hitDice: { count, die: 8, modifier: 0, asterisks: 0 }, xp };
  piece.hp = piece.maxHp = roll(`${count}d8`, play.dice.stream('spawn'));
  play.game.effects.push({ kind: DIVIDED, on: piece.id, hidden: true });
}

/** A blow that cannot hurt it splits off small pieces, which divide no further and are worth no experience. */
export const divides = defineTrait(
  'divides',
  () =>
    z.strictObject({
      /** Only blows with these keys. */
      by: oneOrMore(z.string()).optional(),
      pieces: diceSchema,
      /** Nothing is left of the whole: it becomes one of the pieces. */
      wholly: z.boolean().default(false),
      hitDice: z.int().min(1).max(20),
      damage: diceSchema,
    }),
  ({ by, pieces, wholly, hitDice, damage }) => ({
    shrugs({ play, self }, blow) {
      const group = groupOf(play, self);
      if (!group || self.kind !== 'monster' || hasCondition(play, self, DIVIDED)) return;
      if (by && !overlap(by, blow.keys)) return;
      const count = Math.min(roomForFoes(play), roll(pieces, play.dice.stream('combat')) - Number(wholly));
      if (count <= 0) return;
      play.tell({ type: 'divided', who: named(self), pieces: count + 1 });
      const born = spawnMonsters(play, self.template, count);
      for (const piece of born) shrink(play, piece, hitDice, 0);
      if (wholly) shrink(play, self, hitDice, xpOf(play, self));
      group.members.push(...born);
    },
    strikes({ play, self }, strike) {
      if (strike.damage && hasCondition(play, self, DIVIDED)) strike.damage = damage;
    },
  }),
);
