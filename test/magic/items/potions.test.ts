import { describe, expect, test } from 'vitest';
import { characterSheet } from '../../../src/crawl/views/sheet-view.ts';
import { Arena, rolling } from '../../support/arena.ts';
import { highest } from '../../support/loaded-dice.ts';
import { afterUsing, damageDealt, followers, hurt, waitTurns } from './support.ts';

const sheet = (game: Arena) => characterSheet(game.view().play, game.character('ana'));
const ARMED = { wields: ['sword'] };

describe('a potion', () => {
  test.each([
    [1, 7],
    [6, 12],
  ])('on a die of %i lasts %i turns, and nobody is told so', (die, turns) => {
    const game = new Arena({ ana: { carries: ['potion-of-flying'] } });
    game.dice.combat = rolling(20, die);
    expect(game.do('ana', 'use', { item: 'potion' }).text).not.toContain(`${turns} turns`);
    waitTurns(game, turns - 1);
    expect(sheet(game)).toMatchObject({ conditions: ['flying'], speed: 360 });
    waitTurns(game, 2);
    expect(sheet(game).conditions).toEqual([]);
  });

  test('on top of another cancels both, and disables for 3 turns', () => {
    const game = afterUsing('potion-of-speed', { carries: ['potion-of-growth', 'potion-of-healing'] }, { bo: {} });
    game.do('ana', 'use', { item: 'growth' });
    expect(sheet(game).conditions).toEqual(['retching']);
    expect(game.try('ana', 'use', { item: 'healing' }).refusal?.code).toBe('cannot-act');
    game.do('bo', 'rest', { turns: 4 });
    expect(sheet(game).conditions).toEqual([]);
  });

  test('of healing mixes with anything', () => {
    const game = hurt(afterUsing('potion-of-speed', { carries: ['potion-of-healing'] }), 10);
    game.do('ana', 'use', { item: 'healing' });
    expect(sheet(game)).toMatchObject({ hp: 12, conditions: ['hasted'] });
  });
});

test.each([
  ['potion-of-speed', 2],
  ['potion-of-growth', 2],
  ['potion-of-giant-strength', 2],
  ['potion-of-diminution', 0],
  ['potion-of-gaseous-form', 0],
])('after %s a sword that would deal 1 deals %i', (item, damage) => {
  expect(damageDealt(afterUsing(item, ARMED))).toBe(damage);
});

test('giant strength hurls boulders', () => {
  const game = afterUsing('potion-of-giant-strength').spawn('ogre', { hp: 20, distance: 200 });
  game.round('ana', 'cast', { spell: 'boulder' });
  expect(game.foe.hp).toBe(17);
});

test.each(['potion-of-gaseous-form', 'potion-of-invisibility', 'potion-of-diminution'])(
  'after %s an ogre does no harm',
  (item) => {
    const game = afterUsing(item);
    game.dice.hidden = highest;
    game.spawn('ogre').endure();
    expect(game.character('ana').hp).toBe(100);
  },
);

test('poison kills unless saved against', () => {
  expect(afterUsing('potion-of-poison', {}, { bo: {} }).character('ana').hp).toBe(0);
  const lucky = new Arena({ ana: { carries: ['potion-of-poison'] } }).savesPass();
  lucky.do('ana', 'use', { item: 'potion' });
  expect(lucky.character('ana').hp).toBe(100);
});

test('invulnerability is worth 2, but a second dose in a week costs 2', () => {
  const item = 'potion-of-invulnerability';
  const game = afterUsing(item, { carries: [item] });
  expect(sheet(game).ac).toBe(7);
  waitTurns(game, 12);
  game.do('ana', 'use', { item });
  expect(sheet(game).ac).toBe(11);
});

describe('heroism', () => {
  test.each([
    ['fighter', 1, 17, 103],
    ['fighter', 5, 14, 102],
    ['fighter', 11, 12, 100],
    ['magic-user', 1, 19, 100],
  ])('gives a %s of level %i THAC0 %i and %i hit points', (calling, level, thac0, hp) => {
    expect(sheet(afterUsing('potion-of-heroism', { class: calling, level }))).toMatchObject({ thac0, hp, level });
  });

  test('takes wounds away with it', () => {
    const game = afterUsing('potion-of-heroism', ARMED).spawn('orc', { hp: 1 }).foesFirst();
    game.round('ana', 'attack');
    waitTurns(game, 8);
    expect(game.character('ana')).toMatchObject({ hp: 100, maxHp: 100 });
  });
});

test('polymorph self lends a shape until it wears off', () => {
  const game = afterUsing('potion-of-polymorph-self', { level: 5 });
  game.do('ana', 'cast', { spell: 'change shape', choice: 'ogre' });
  expect(sheet(game).ac).toBe(5);
  waitTurns(game, 8);
  expect(sheet(game).ac).toBe(9);
});

describe('a potion of control', () => {
  test.each([
    ['potion-of-control-animal', 'wolf', 1],
    ['potion-of-control-undead', 'skeleton', 3],
    ['potion-of-control-dragon', 'white-dragon', 1],
    ['potion-of-control-giant', 'hill-giant', 1],
    ['potion-of-control-plant', 'treant', 4],
    ['potion-of-control-human', 'bandit', 1],
    ['potion-of-control-undead', 'orc', 0],
  ])('%s, on the lowest dice, masters of four %s: %i', (item, monster, count) => {
    const game = afterUsing(item).spawn(monster, { count: 4, distance: 60, hp: 50 });
    game.dice.combat = rolling(1);
    expect(game.round('ana', 'cast', { spell: 'control' }).all('won-over')).toHaveLength(count);
  });

  test('lets go when it wears off', () => {
    const game = afterUsing('potion-of-control-giant').spawn('hill-giant');
    game.round('ana', 'cast', { spell: 'control' });
    expect(followers(game)).toHaveLength(1);
    waitTurns(game, 8);
    expect(followers(game)).toEqual([]);
  });
});
