import { expect, it } from 'vitest';
import { readAlignment, readHitDice } from '../../src/codex/entries/stats.ts';
import type { Alignment } from '../../src/rules/catalogue/entry.ts';
import { spawnMonster } from '../../src/rules/spawn.ts';
import { catalogue } from '../support/catalogue.ts';
import { loadedDice, lowest } from '../support/loaded-dice.ts';

const troll = catalogue.monsters.get('troll');

it('spawns a troll at full hit points, rolled on 6d8+3', () => {
  const dice = loadedDice(1, 2, 3, 4, 5, 8);
  expect(spawnMonster(troll, 'monster-0001', dice)).toEqual({
    kind: 'monster',
    id: 'monster-0001',
    name: 'Troll',
    template: 'troll',
    hp: 26,
    maxHp: 26,
    alignment: 'chaotic',
  });
  expect(dice.rolled).toEqual([8, 8, 8, 8, 8, 8]);
});

it.each([
  ['1-1', [1], [8], 1],
  ['½', [3], [4], 3],
  ['1 hp', [], [], 1],
  ['5 (8 hp per head)', [], [], 40],
  ['2 (9 hp)', [1, 1], [8, 8], 2],
])('gives hit dice of %s their hit points', (printed, faces, rolled, hp) => {
  const dice = loadedDice(...faces);
  expect(spawnMonster({ ...troll, hitDice: readHitDice(printed) }, 'a', dice).maxHp).toBe(hp);
  expect(dice.rolled).toEqual(rolled);
});

it('settles alignment by choice, then by the usual one, and otherwise leaves it open', () => {
  const any = { ...troll, alignment: readAlignment('Any') };
  const usuallyLawful = { ...any, alignment: { ...any.alignment, usual: 'lawful' as Alignment } };
  expect(spawnMonster(usuallyLawful, 'a', lowest, 'neutral').alignment).toBe('neutral');
  expect(spawnMonster(usuallyLawful, 'a', lowest).alignment).toBe('lawful');
  expect(spawnMonster(any, 'a', lowest)).not.toHaveProperty('alignment');
});

it('refuses an alignment that its kind cannot have, before any die is rolled', () => {
  expect(() => spawnMonster(troll, 'a', loadedDice(), 'lawful')).toThrow('Troll cannot be lawful: it is chaotic.');
});
