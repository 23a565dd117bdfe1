import { z } from 'zod';
import { alignmentSchema, savesSchema } from '../../../rules/catalogue/entry.ts';
import { listOrNone } from '../../json.ts';
import { dice, flag, text, whole, words } from './values.ts';

const figure = z.int().nullish();
const number = z.object({ dice, fixed: whole.nullish() });

const attack = z.object({
  count: figure,
  name: z.string(),
  damage: dice,
  fixed_damage: whole.nullish(),
  fixed_damage_options: listOrNone(whole),
  by_weapon: flag,
  by_weapon_modifier: figure,
  effects: words,
});
export type AttackSpec = z.infer<typeof attack>;

export const monsterSpec = z.object({
  id: z.string(),
  name: text,
  intro: text,
  ac: figure,
  ac_alternates: listOrNone(z.object({ ac: z.int(), condition: text })),
  attack_roll_required: flag,
  hit_dice: z.object({
    count: figure,
    die: figure,
    modifier: figure,
    asterisks: whole.max(10).nullish(),
    average_hp: figure,
    fixed_hp: figure,
  }),
  attacks: listOrNone(z.object({ attacks: listOrNone(attack) })),
  thac0: z.int(),
  movement: listOrNone(z.object({ rate_feet: whole, encounter_rate_feet: whole, descriptor: text })),
  saves: z.object({ values: savesSchema, save_as: text }),
  morale: figure,
  morale_alternates: listOrNone(z.object({ score: z.int(), condition: text })),
  alignment: z.object({ options: z.array(alignmentSchema).min(1), usual: alignmentSchema.nullish() }),
  xp: whole,
  xp_notes: listOrNone(z.object({ role: z.string(), xp: whole })),
  number_appearing: z.object({ dungeon: number, lair: number }),
  treasure: z
    .object({
      letters: words,
      parenthetical: words,
      extra_gp: figure,
      multiplier: figure,
      special: words,
      see_below: flag,
    })
    .nullish(),
  abilities: listOrNone(z.object({ name: text, prose: text })),
  defenses: z
    .object({
      harmed_only_by: words,
      reductions: listOrNone(z.object({ keys: words, divisor: figure })),
      energy: z.record(z.string(), z.object({ immunity: z.string(), auto_save_magical: flag })).nullish(),
      condition_immunities: words,
    })
    .nullish(),
  categories: words,
});
export type MonsterSpec = z.infer<typeof monsterSpec>;

const band = z.object({ max_feet: whole });
const combat = {
  damage: dice,
  qualities: words,
  missile_ranges: z.object({ short: band, medium: band, long: band }).nullish(),
};

export const itemSpec = z.object({
  item_type: text,
  id: z.string(),
  name: text,
  lot_size: whole.nullish(),
  weight_coins: whole.nullish(),
  material: text,
  ...combat,
  combat: z.object(combat).nullish(),
  ac: figure,
  ac_bonus: figure,
});
export type ItemSpec = z.infer<typeof itemSpec>;
