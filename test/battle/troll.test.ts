import { describe, expect, test } from 'vitest';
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

describe('once every foe is down', () => {
  const felled = (heroes, count = 1) => {
    const game = new Arena(heroes).spawn('troll', { hp: 40, count });
    game.round('ana', 'attack');
    for (const { name } of game.foes) game.do('gm', 'damage', { amount: '40', target: name });
    return game;
  };

  test('one order with a torch burns them all, without waiting for anyone else', () => {
    const burning = felled({ ana: hero, bo: hero }, 2).do('ana', 'attack', { weapon: 'torch' });
    expect(burning.all('burned-for-good')).toHaveLength(2);
    expect(burning.all('rose')).toEqual([]);
    expect(burning.text).toContain('The party keeps at it');
  });

  test('standing orders take up the torch, and spend no oil', () => {
    const game = felled({ ana: hero });
    expect(game.do('gm', 'resolve').all('burned-for-good')).toHaveLength(1);
    expect(game.character('ana').items).toContainEqual(expect.objectContaining({ item: 'oil-flask', count: 5 }));
  });

  test('the post says that it is not over, and offers little but fire', () => {
    const game = new Arena({ ana: hero }).spawn('troll', { hp: 1 });
    const { text, buttons } = game.round('ana', 'attack');
    expect(text).toContain('will get up again');
    expect(buttons.filter((label) => !label.startsWith('Burn'))).toEqual(['Attack troll', 'Back away']);
  });
});

test('while another foe stands, fire does only its dice to one that is down', () => {
  const game = new Arena({ ana: hero }).spawn('troll', { hp: 40, count: 2 });
  const { name } = game.foe;
  game.do('gm', 'damage', { amount: '40', target: name });
  game.round('ana', 'attack', { target: name, weapon: 'torch' });
  expect(game.creature(name).wounds?.lasting).toBe(1);
});
