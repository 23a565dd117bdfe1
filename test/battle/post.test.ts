import { expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';
import { repeating } from '../support/loaded-dice.ts';

test('ten misses are one line', () => {
  const game = new Arena({ ana: {} }, { ruleset: { formation_width_limit: false } }).spawn('goblin', { count: 10 });
  game.dice.combat = rolling(2);
  const lines = game
    .endure()
    .text.split('\n')
    .filter((line) => line.includes('miss'));
  expect(lines).toEqual([expect.stringMatching(/^10 enemy attacks miss/)]);
});

test('those who fare alike in a blast share a line, with their dice', () => {
  const game = new Arena({ ana: { class: 'magic-user', level: 5, spells: ['fire-ball'] } });
  game.spawn('gnoll', { count: 6, hp: 4, distance: 60 }).dice.saves = repeating(3, 20);
  const { text } = game.round('ana', 'cast');
  expect(text).toContain('3 gnolls fail to save against spells (d20: 3, 3, 3; needs 16).');
  expect(text).toContain(
    '3 gnolls each take **5** fire damage.\n3 gnolls each take **2** fire damage.\n3 gnolls **are slain**.',
  );
});

test("a foe's hit points show only as how hurt it looks", () => {
  const game = new Arena({ ana: { wields: ['sword'] } }).spawn('ogre', { hp: 77 });
  const { text } = game.round('ana', 'attack');
  expect(text).toContain('**Ogre:** scratched');
  expect(text).not.toMatch(/7[67]/);
});
