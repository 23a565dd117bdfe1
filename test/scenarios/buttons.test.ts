import { expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';

it('lets a newcomer be healed by the ready party’s cleric, with buttons alone', async () => {
  await using table = await openChannel();
  await table.play('ana: /open door', 'ana: [Start the adventure]', 'ana: /ref damage 2 target:party');
  const spells = await table.play('ana: [Cast a spell]');
  expect(spells.public).toEqual([]);
  const [patient] = (await table.play('ana: [Cure Light Wounds]')).buttons;
  expect((await table.play(`ana: [${patient}]`)).public.text).toMatch(/casts \*cure light wounds\*.*2/s);
});

it('puts proposals, refusals, spells and foes into plain words', async () => {
  await using table = await openChannel();
  await table.play('gm: /game start seed:7', 'ana: /join name:Ilse class:fighter', 'bo: /join name:Mab class:elf');
  expect((await table.play('bo: /sheet')).text).toMatch(/Spell book:\*\* [a-z ]+$/m);
  expect((await table.play('ana: /go dungeon')).text).toContain('@ana proposes to **go to the dungeon**');
  await table.play('bo: [Agree]');
  expect((await table.play('bo: /go east')).text).toContain('No known way leads east from here.');
  await table.play('gm: /ref spawn goblin count:3');
  expect((await table.play('ana: [Cast a spell]')).text).toBe('Ilse casts no spells. Only Mab can cast one now.');
  expect((await table.play('ana: /status')).to('ana').text).toContain('**3 goblins**');
});

it('takes a class by its plural, and offers to spend a potion that nobody needs', async () => {
  await using table = await openChannel();
  await table.play('gm: /game start seed:7');
  expect((await table.play('ana: /join name:Ilse class:Thieves')).public.text).toContain('**Ilse** the thief');
  await table.play('gm: /ref give potion of healing');
  expect((await table.play('ana: /use potion')).text).toBe('Ilse is not hurt, so nothing was spent.');
  expect((await table.play('ana: [Use it anyway]')).public.text).toContain('Ilse uses the potion of healing');
});
