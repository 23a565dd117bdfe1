import { expect, it } from 'vitest';
import { rulesetSchema } from '../../src/rules/ruleset.ts';
import { openChannel } from '../support/channel.ts';
import { TestGame } from '../support/table.ts';

/** Each option's default, and another value. */
const OPTIONS = {
  hp_reroll_at_first_level: [false, true],
  encumbrance: ['basic', 'detailed'],
  variable_weapon_damage: [true, false],
  individual_initiative: [false, true],
  thac0_arithmetic: [false, true],
  weapon_reload: [false, true],
  hd5_counts_as_magical: [false, true],
  magic_item_death_save: [true, false],
  xp_award_timing: ['on_return', 'immediate'],
  deprivation_penalties: [false, true],
  aoe_friendly_fire: [true, false],
  formation_width_limit: [true, false],
};
const typed = (which: number) =>
  Object.entries(OPTIONS)
    .map(([name, values]) => `${name}:${values[which]}`)
    .join(' ');

it('a game has twelve options, each with its default', () => {
  const defaults = Object.entries(OPTIONS).map(([name, [usual]]) => [name, usual]);
  expect(new TestGame().state.ruleset).toEqual(Object.fromEntries(defaults));
});

it('the opening post names only the options that were changed', async () => {
  await using table = await openChannel();
  expect((await table.play(`gm: /game start ${typed(0)}`)).text).not.toContain('House rules');
});

it('every option can be changed at the start, and outlasts a restart', async () => {
  await using table = await openChannel();
  const { text } = (await table.play(`gm: /game start ${typed(1)}`)).public;
  for (const [name, [, value]] of Object.entries(OPTIONS)) {
    const shown = typeof value === 'string' ? value : value ? 'on' : 'off';
    expect(text).toContain(`${name.replaceAll('_', ' ')}: ${shown}`);
  }
  // Only detailed encumbrance weighs a new character's gear.
  expect((await table.play('restart', 'ana: /join name:Ilse class:fighter')).text).toMatch(/load [1-9]/);
});

it('an unknown option or value is rejected', async () => {
  await using table = await openChannel();
  await expect(table.play('gm: /game start critical_hits:true')).rejects.toThrow(/critical_hits/);
  await expect(table.play('gm: /game start encumbrance:slots')).rejects.toThrow(/slots/);
  expect(rulesetSchema.safeParse({ critical_hits: true }).success).toBe(false);
});
