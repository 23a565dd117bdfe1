import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../commands/kit/registry.ts';
import * as areas from '../src/table/commands/index.ts';

const folder = new URL('../commands/', import.meta.url);
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts') && !/^(kit\/|index|help)/.test(file));

test('every command is listed, and a slash command is at the path that its name spells', async () => {
  const found = ['help'];
  for (const file of files) {
    const exported = Object.values(await import(new URL(file, folder).href));
    for (const { name, description } of exported.filter((one) => one.run)) {
      if (description) expect(file).toBe(`${name.replace(' ', '/')}.ts`);
      found.push(name);
    }
  }
  expect([...COMMANDS.keys()].sort()).toEqual(found.sort());
});

test('no two areas have a table command of the same type', () => {
  const types = Object.values(areas).flatMap(Object.keys);
  expect(types).toEqual([...new Set(types)]);
});
