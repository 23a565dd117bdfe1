import { z } from 'zod';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import type { Item } from '../../../rules/catalogue/item.ts';
import { baseOf } from '../../../rules/characters/gear.ts';
import type { Bearer, Situation, Stat } from '../../play.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema, overlap } from '../../powers/match.ts';
import { isInPlay } from './wielded.ts';

const bonusSchema = z
  .strictObject({
    attack: z.int(),
    damage: z.int(),
    ac: z.int(),
    save: z.int(),
    morale: z.int(),
    initiative: z.int(),
    against: matchSchema,
    /** Only against those of another alignment. */
    opposed: z.boolean(),
    missile: z.boolean(),
    /** Only for these saves, or against these keys. */
    saves: oneOrMore(saveSchema),
    keys: oneOrMore(z.string()),
  })
  .partial();

function applies(bearer: Bearer, terms: z.infer<typeof bonusSchema>, stat: Stat, situation: Situation): boolean {
  const { play, self, stack } = bearer;
  const { opponent, strike, save } = situation;
  if ((stat === 'attack' || stat === 'damage') && !isInPlay(bearer, strike)) return false;
  if (strike?.fromBehind && stat === 'ac' && stack && baseOf(play.catalogue, stack).kind === 'shield') return false;
  return (
    (!terms.against || (!!opponent && matches(play, opponent, terms.against))) &&
    (!terms.opposed || (!!opponent && opponent.alignment !== self.alignment)) &&
    (terms.missile === undefined || terms.missile === (strike?.missile ?? false)) &&
    (!terms.saves || (!!save && terms.saves.includes(save))) &&
    (!terms.keys || overlap(terms.keys, situation.keys ?? strike?.keys))
  );
}

/** Bonuses and penalties, of which all that apply add up. Higher is better, for armour class too. */
export const bonus = defineTrait(
  'bonus',
  () => oneOrMore(bonusSchema),
  (list) => ({
    bonus(bearer, stat, situation) {
      let sum = 0;
      for (const terms of list) if (terms[stat] && applies(bearer, terms, stat, situation)) sum += terms[stat];
      return sum;
    },
  }),
);

/** The most that an item adds to any roll in a fight. */
export function bestBonus(item: Item): number {
  const list = [item, ...item.abilities].flatMap(({ rules }) => bonus.in(rules) ?? []);
  return Math.max(0, ...list.flatMap(({ attack = 0, damage = 0, ac = 0 }) => [attack, damage, ac]));
}

/** Multiplies movement: 0.5 is half speed. */
export const pace = defineTrait(
  'pace',
  () => z.number().min(0).max(10),
  (factor) => ({ speed: (_bearer, feet) => feet * factor }),
);

export const forbids = defineTrait(
  'forbids',
  () => oneOrMore(z.enum(['attack', 'cast', 'use', 'heal'])),
  (activities) => ({ forbids: (_bearer, activity) => activities.includes(activity) }),
);
