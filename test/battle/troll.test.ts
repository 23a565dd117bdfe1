import { expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';
import { highest } from '../support/loaded-dice.ts';

const hero = { hp: 1000, wields: ['sword'], carries: [{ item: 'oil-flask', count: 5 }] };

test('a troll heals 3 a round, from the third round after its wound', () => {
  const game = new Arena({ ana: hero }).spawn('troll', { hp: 30 });
  game.dice.combat = rolling(20, 8);
  game.round('ana', 'attack');
  const hp = [1, 2, 3, 4].map(() => {
    game.endure();
    return game.foe.hp;
  });
  expect(hp).toEqual([22, 22, 25, 28]);
});

test('burns never heal', () => {
  const game = new Arena({ ana: hero }).spawn('troll', { hp: 30 });
  game.round('ana', 'attack', { weapon: 'torch' });
  for (let round = 0; round < 6; round++) game.endure();
  expect(game.foe.hp).toBe(29);
});

test('cut down by steel, it rises with 1 hit point', () => {
  const game = new Arena({ ana: hero }).spawn('troll', { hp: 1 });
  expect(game.round('ana', 'attack').all('fell')).toMatchObject([{ forGood: false }]);
  expect(game.round('ana', 'attack').all('rose')).toHaveLength(1);
  expect(game.foe.hp).toBe(1);
});

test('it stays down once fire has dealt its full hit points', () => {
  const game = new Arena({ ana: hero }).spawn('troll', { hp: 8 });
  game.dice.combat = highest;
  game.round('ana', 'attack');
  const burning = game.round('ana', 'attack', { weapon: 'torch' });
  expect(burning.all('burned-for-good')).toHaveLength(1);
  expect(burning.all('monster-xp')).toMatchObject([{ xp: 650 }]);
});
