import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { openChannel } from '../support/channel.ts';
import { clearTheRoom, makeHeroes, until } from './support.ts';

const example =
  /````markdown file=cellar.md\n(.*?)````/s.exec(readFileSync(packagePath('docs', 'adventures.md'), 'utf8'))?.[1] ?? '';

it("plays the manual's example through its gate, its action and its trigger, to victory", async () => {
  await using table = await openChannel({ files: { 'cellar.md': example } });
  const persist = (line: string, pattern: RegExp) =>
    until(pattern, async () => {
      await clearTheRoom(table, 'ana');
      return table.play(`ana: ${line}`);
    });
  const joined = await table.play(
    'gm: /game start file:@cellar.md referee:bot seed:1',
    'ana: /join Ilse class:fighter',
  );
  expect(joined.public.text).toMatch(/New quest: A Quiet Night.*The baker:.*Stop the wheel/s);
  await makeHeroes(table);

  expect((await table.play('ana: /go dungeon', 'ana: /open door')).public.text).toContain('rattles like a laugh');
  await persist('/take', /tin key/);
  await persist('/open door', /cogs grind/);
  await clearTheRoom(table, 'ana');
  const jammed = await table.play('ana: [Jam the cogs]');
  expect(jammed.public.text).toMatch(/is still.*slides aside.*Stop the wheel.*Go home to bed/s);

  expect((await persist('/go town', /Nether Sluice/)).public.text).toMatch(/Have a bun.*receives 50 gp.*You have won/s);
  expect(await table.play('ana: /journal')).toMatchObject([{ to: 'ana', text: expect.stringContaining('is won') }]);
});
