import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { followPlan } from '../../src/codex/npc/plan.ts';
import { blockOf } from '../npc/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel } from '../support/channel.ts';

it('builds at once from a class and a level, privately, with no game, as the command line would', async () => {
  await using table = await openChannel();
  const built = await table.play('gm: /npc class:priest level:8 name:"Mother Sallow" seed:7');
  expect(built.public).toEqual([]);
  expect(built.text).toMatch(/cleric, level 8/);
  const { name, text } = blockOf(followPlan(catalogue, '7', { class: 'cleric', level: 8, name: 'Mother Sallow' }));
  expect(built.at(-1)?.files).toEqual([{ name, sha256: createHash('sha256').update(text).digest('hex') }]);
});

it('asks each choice in turn, goes back, and survives a restart', async () => {
  await using table = await openChannel();
  const press = (...labels: string[]) => table.play(...labels.map((label) => `gm: [${label}]`));
  await table.play('gm: /npc alignment:chaotic scores:"9 17 9 16 9 9"');
  await press('Thief', 'Back', 'Magic-user', 'Level 2', 'Female', 'Type a name');
  await table.play('gm: {typed: Wren}', 'restart');
  await press('Met in play', 'Shield', 'Back', 'Sleep', 'Magic Missile', 'Dagger');
  const done = await press('Dagger +1', 'Take None');
  expect(done.at(-1)?.text).toMatch(/Chaotic magic-user, level 2.*INT \*\*17.*sleep, magic missile.*dagger \+1/is);
  expect(done.at(-1)?.files.map(({ name }) => name)).toEqual(['wren.md']);
  expect(table.history.public).toEqual([]);
});

it('carries every answer of the longest career, with the longest name', async () => {
  await using table = await openChannel();
  const name = 'Archprelate Maximilian of Ostrov';
  await table.play(
    `gm: /npc class:cleric level:14 name:"${name}" gender:male alignment:lawful for_hire:false scores:"9 9 9 9 9 9" seed:1`,
  );
  let posts = await table.play('gm: [Choose the rest myself]');
  let asked = 0;
  while (posts.at(-1)?.files.length === 0 && asked < 50) {
    asked++;
    posts = await table.play(`gm: [${posts.at(-1)?.buttons.find((label) => label !== 'More choices')}]`);
  }
  const [slots, gear] = [6 + 5 + 5 + 5 + 4, 3];
  expect(asked).toBe(slots + gear);
  expect(posts.text).toContain(name);
});

it('says what is wrong with an option', async () => {
  await using table = await openChannel();
  expect((await table.play('gm: /npc class:elf level:11')).text).toMatch(/Elf class stops at level 10/);
  expect((await table.play('gm: /npc class:clerc level:1')).text).toMatch(/Did you mean “Cleric”/);
  expect((await table.play('gm: /npc scores:"9 9"')).text).toMatch(/six scores/);
});

it('leaves a game’s dice alone', async () => {
  const rolledAfter = async (...between: string[]) => {
    await using table = await openChannel();
    await table.play('gm: /game start seed:7', ...between);
    await table.play('ana: /join name:Ilse class:fighter');
    return (await table.play('ana: /sheet', 'ana: /roll 10d20')).text;
  };
  expect(await rolledAfter('gm: /npc class:elf level:5')).toBe(await rolledAfter('gm: /help'));
});
