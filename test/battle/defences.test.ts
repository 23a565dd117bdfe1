import { describe, expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';

describe('a wight', () => {
  test('ignores steel and drains a level, and the party is told that it has nothing better', () => {
    const game = new Arena({ ana: { level: 3, wields: ['sword'] } }).spawn('wight', { hp: 10 });
    const { text } = game.round('ana', 'attack');
    expect(game.foe.hp).toBe(10);
    expect(game.character('ana')).toMatchObject({ level: 2, xp: 3000 });
    expect(text).toContain('No weapon that the party carries can hurt the wight');
  });

  test.each([
    ['silver-dagger', 9],
    ['sword-plus-1', 8],
    ['sword-plus-1-plus-3-vs-undead', 6],
  ])('is hurt by a %s', (weapon, left) => {
    const game = new Arena({ ana: { level: 3, wields: [weapon] } }).spawn('wight', { hp: 10 });
    game.round('ana', 'attack');
    expect(game.foe.hp).toBe(left);
  });

  test('is burned by holy water, on impact and again next round', () => {
    const game = new Arena({ ana: { level: 5, carries: ['holy-water'] } }).spawn('wight', { hp: 10 });
    game.round('ana', 'attack', { weapon: 'holy water' });
    expect(game.foe.hp).toBe(9);
    game.endure();
    expect(game.foe.hp).toBe(8);
  });

  test('kills whoever it drains of a last level', () => {
    const game = new Arena({ ana: {}, bo: { level: 5 } }).spawn('wight');
    game.endure();
    expect(game.character('ana').hp).toBe(0);
  });
});

describe('a red dragon', () => {
  const mage = { class: 'magic-user', level: 6, spells: ['fire-ball'], carries: ['oil-flask'] };

  test('ignores burning oil', () => {
    const game = new Arena({ ana: mage }).spawn('red-dragon', { hp: 40, distance: 30 });
    game.round('ana', 'attack', { weapon: 'oil' });
    expect(game.foe.hp).toBe(40);
  });

  test('saves against a fire ball without rolling, and takes half', () => {
    const game = new Arena({ ana: mage }).spawn('red-dragon', { hp: 40, distance: 30 });
    game.dice.combat = rolling(20, 4);
    const round = game.round('ana', 'cast', { spell: 'fire ball' });
    expect(round.all('saved')[0]?.roll).toBeUndefined();
    expect(game.foe.hp).toBe(40 - 24 / 2);
  });

  test('breathes for its hit points, three times a day', () => {
    const game = new Arena({ ana: { hp: 1000 } }).spawn('red-dragon', { hp: 40 });
    const rounds = [1, 2, 3, 4].map(() => game.endure());
    expect(rounds.map((round) => round.all('harmed').some(({ harm }) => harm.amount === 40))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test.each([
    [true, ['sword-plus-1']],
    [false, []],
  ])('destroys the gear of those it kills (magic_item_death_save: %s)', (magic_item_death_save, left) => {
    const heroes = { ana: { hp: 5, wields: ['sword-plus-1', 'shield'] }, bo: {} };
    const game = new Arena(heroes, { ruleset: { magic_item_death_save } }).spawn('red-dragon', { hp: 40 }).savesPass();
    const [destroyed] = game.endure().all('gear-destroyed');
    expect(game.character('ana').items).toEqual([]);
    expect(destroyed?.spared).toHaveLength(left.length);
  });
});
