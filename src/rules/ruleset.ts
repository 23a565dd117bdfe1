import { z } from 'zod';

/** The optional rules a game is played under, fixed for its life. Each description is shown in `/game start`. */
export const rulesetSchema = z.strictObject({
  hp_reroll_at_first_level: z.boolean().default(false).describe('Reroll a first hit die of 1 or 2'),
  encumbrance: z.enum(['none', 'basic', 'detailed']).default('basic').describe('How carried weight sets speed'),
  variable_weapon_damage: z.boolean().default(true).describe('Each weapon has its own damage die, not a flat d6'),
  individual_initiative: z.boolean().default(false).describe('Every combatant rolls initiative, not each side'),
  thac0_arithmetic: z.boolean().default(false).describe('Subtract armour class from THAC0, not use the matrix'),
  weapon_reload: z.boolean().default(false).describe('Crossbows shoot every second round'),
  hd5_counts_as_magical: z.boolean().default(false).describe('Monsters of 5+ hit dice strike as magic weapons'),
  magic_item_death_save: z.boolean().default(true).describe('Magic items may survive the blast that kills their owner'),
  xp_award_timing: z.enum(['on_return', 'immediate']).default('on_return').describe('When experience is awarded'),
  deprivation_penalties: z.boolean().default(false).describe('Hunger and thirst weaken characters'),
  aoe_friendly_fire: z.boolean().default(true).describe('An area effect aimed into melee can catch the front rank'),
  formation_width_limit: z.boolean().default(true).describe('Two fight abreast in passages and three in rooms'),
});
export type Ruleset = z.infer<typeof rulesetSchema>;

export const DEFAULT_RULESET: Ruleset = rulesetSchema.parse({});
