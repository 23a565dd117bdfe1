import { describe, expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';
import { against, attacksBy } from './support.ts';

/** What one blow of a weapon takes off, when its die shows 4. */
function wound(monster: string, weapon: string): number | undefined {
  const game = against(monster, { wields: [weapon] }).savesPass();
  game.dice.combat = rolling(20, 4);
  return attacksBy(game.round('ana', 'attack'), 'party')[0]?.harm?.amount;
}

const WEAPONS = ['sword', 'silver-dagger', 'sword-plus-1'];

test.each([
  ...['air-elemental-lesser', 'air-elemental-intermediate', 'air-elemental-greater'],
  ...['earth-elemental-lesser', 'earth-elemental-intermediate', 'earth-elemental-greater'],
  ...['fire-elemental-lesser', 'fire-elemental-intermediate', 'fire-elemental-greater'],
  ...['water-elemental-lesser', 'water-elemental-intermediate', 'water-elemental-greater'],
  ...['amber-golem', 'bone-golem', 'bronze-golem', 'wood-golem', 'gargoyle', 'shadow', 'spectre'],
  ...['djinni-lesser', 'efreeti-lesser', 'flame-salamander', 'frost-salamander', 'vampire-7', 'vampire-8', 'vampire-9'],
])('only magic hurts a %s', (monster) => {
  expect(WEAPONS.map((weapon) => wound(monster, weapon))).toEqual([0, 0, 5]);
});

test.each(['devil-swine', 'werebear', 'wereboar', 'wererat', 'weretiger', 'werewolf'])(
  'silver and magic hurt a %s',
  (monster) => expect(WEAPONS.map((weapon) => wound(monster, weapon))).toEqual([0, 4, 5]),
);

test('a wraith takes half from silver', () => {
  expect(WEAPONS.map((weapon) => wound('wraith', weapon))).toEqual([0, 2, 5]);
});

test('a mummy takes half, from magic and from fire alone', () => {
  expect(WEAPONS.map((weapon) => wound('mummy', weapon))).toEqual([0, 0, 2]);
  const game = against('mummy').savesPass();
  game.dice.combat = rolling(20, 4);
  game.round('ana', 'attack', { weapon: 'torch' });
  expect(game.foe.hp).toBe(38);
});

/** A sixth-level spell of six dice, each showing 1, against a failed save. */
function blast(monster: string, spell: string): number {
  const game = against(monster, { class: 'magic-user', level: 6, spells: [spell] }, { distance: 100 });
  game.round('ana', 'cast', { spell });
  return 40 - game.foe.hp;
}

test.each([
  ['bone-golem', 'fire-ball', 0],
  ['bone-golem', 'lightning-bolt', 0],
  ['bronze-golem', 'fire-ball', 0],
  ['fire-giant', 'fire-ball', 0],
  ['flame-salamander', 'fire-ball', 0],
  ['storm-giant', 'lightning-bolt', 0],
  ['gold-dragon', 'fire-ball', 3],
  ['blue-dragon', 'lightning-bolt', 3],
  ['blue-dragon', 'fire-ball', 6],
])('a %s in the way of a %s takes %i', (monster, spell, damage) => {
  expect(blast(monster, spell)).toBe(damage);
});

test.each(['frost-giant', 'frost-salamander'])('cold does nothing to a %s', (monster) => {
  const game = against(monster, { class: 'magic-user', carries: ['wand-of-cold'] }, { distance: 30 });
  expect(game.round('ana', 'use', { item: 'wand of cold' }).all('harmed')[0]?.harm.defence).toBe('immune');
});

test('a wood golem takes a point more from each die of fire', () => {
  expect(blast('wood-golem', 'fire-ball')).toBe(12);
});

test.each([
  ...['skeleton', 'zombie', 'ghoul', 'shadow', 'gargoyle', 'doppelganger', 'wood-golem'],
  ...['crystal-living-statue', 'iron-living-statue', 'rock-living-statue'],
])('sleep fails against a %s', (monster) => {
  const game = against(monster, { class: 'magic-user', spells: ['sleep'] }, { distance: 100 });
  game.dice.combat = rolling(20, 8);
  expect(game.round('ana', 'cast', { spell: 'sleep' }).all('unaffected')).not.toEqual([]);
  expect(game.effectsOn(game.foe)).not.toContain('asleep');
});

test.each(['harpy', 'medusa'])('a %s saves against spells at +2', (monster) => {
  const game = against(monster, { class: 'magic-user', spells: ['fire-ball'] }, { distance: 200 });
  expect(game.round('ana', 'cast', { spell: 'fire ball' }).all('saved')[0]?.roll?.bonus).toBe(2);
});

test.each([
  ['thoul', 1],
  ['vampire-7', 3],
])('a %s regenerates %i a round', (monster, points) => {
  const game = against(monster, { wields: ['sword-plus-1'], scores: { str: 16 } }).savesPass();
  game.round('ana', 'attack');
  expect(game.foe.hp).toBe(36 + points);
});

describe('a pixie', () => {
  test('cannot be attacked in the first round, and is then two points harder to hit', () => {
    const game = against('pixie', { level: 1, wields: ['sword'] });
    expect(game.round('ana', 'attack').text).toContain('Ana cannot tell where the pixie is.');
    expect(game.foe.hp).toBe(40);
    expect(attacksBy(game.round('ana', 'attack'), 'party')[0]?.roll?.needs).toBe(18);
  });

  test('is plain to someone who sees the invisible', () => {
    const game = against('pixie', { level: 1, wields: ['sword'] });
    game.arrange(({ table }) =>
      table.game.effects.push({ kind: 'seeing-the-invisible', on: game.character('ana').id }),
    );
    expect(attacksBy(game.round('ana', 'attack'), 'party')[0]?.roll?.needs).toBe(16);
  });
});

test('a bronze golem scalds whoever cuts it, but not whoever dents it', () => {
  const scalds = (weapon: string) =>
    against('bronze-golem', { wields: [weapon] })
      .round('ana', 'attack')
      .all('harmed');
  expect(scalds('sword-plus-1')).toMatchObject([{ who: { name: 'Ana' }, harm: { amount: 2 } }]);
  expect(scalds('mace-plus-1')).toEqual([]);
});

test('an iron statue keeps a sword until it is destroyed', () => {
  const game = new Arena({ ana: { wields: ['sword'] } }).spawn('iron-living-statue', { hp: 2 });
  game.round('ana', 'attack');
  expect(game.character('ana').items).toEqual([]);
  game.round('ana', 'attack');
  expect(game.character('ana').items).toMatchObject([{ item: 'sword' }]);
});
