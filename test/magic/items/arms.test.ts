import { describe, expect, test } from 'vitest';
import { characterAc, speedOf } from '../../../src/crawl/stats.ts';
import { isLit } from '../../../src/crawl/time/light.ts';
import { Arena, rolling } from '../../support/arena.ts';
import { damageDealt, followers, hurt, stackOf, unknown } from './support.ts';

describe('an enchanted weapon', () => {
  test.each([
    ['axe-plus-1', 1],
    ['axe-plus-2', 2],
    ['dagger-plus-1', 1],
    ['mace-plus-1', 1],
    ['mace-plus-2', 2],
    ['mace-plus-3', 3],
    ['spear-plus-1', 1],
    ['spear-plus-2', 2],
    ['spear-plus-3', 3],
    ['sword-plus-1', 1],
    ['sword-plus-2', 2],
    ['sword-plus-3', 3],
    ['war-hammer-plus-1', 1],
    ['war-hammer-plus-2', 2],
    ['war-hammer-plus-3-dwarven-thrower', 3],
    ['sword-plus-1-wishes', 1],
    ['sword-plus-1-light', 1],
    ['sword-plus-1-locate-objects', 1],
    ['sword-plus-2-charm-person', 2],
  ])('%s adds %i to attack and damage, and is known by its first blow', (item, plus) => {
    const game = new Arena({ ana: { wields: [unknown(item)] } }).spawn('ogre', { hp: 90 });
    const [attack] = game.round('ana', 'attack').all('attack');
    expect([attack?.roll?.bonus, 90 - game.foe.hp]).toEqual([plus, 1 + plus]);
    expect(stackOf(game, item).unidentified).toBeUndefined();
  });

  test.each([
    ['sword-plus-1-plus-2-vs-lycanthropes', 'werewolf', 1, 2],
    ['sword-plus-1-plus-2-vs-spell-users', 'medium', 1, 2],
    ['sword-plus-1-plus-3-vs-dragons', 'white-dragon', 1, 3],
    ['sword-plus-1-plus-3-vs-enchanted-creatures', 'gargoyle', 1, 3],
    ['sword-plus-1-plus-3-vs-regenerating-creatures', 'troll', 1, 3],
    ['sword-plus-1-plus-3-vs-undead', 'zombie', 1, 3],
    ['dagger-plus-2-plus-3-vs-orcs-goblins-and-kobolds', 'goblin', 2, 3],
  ])('%s bites deeper into a %s', (item, monster, usual, bane) => {
    const against = (foe: string) => damageDealt(new Arena({ ana: { wields: [item] } }), foe);
    expect([against('ogre'), against(monster)]).toEqual([1 + usual, 1 + bane]);
  });

  test.each([
    ['bow-plus-1', 'arrows', 1],
    ['sling-plus-1', 'sling-stones', 1],
    ['long-bow', 'arrows-plus-1', 1],
    ['long-bow', 'arrows-plus-2', 2],
    ['crossbow', 'crossbow-bolts-plus-1', 1],
    ['crossbow', 'crossbow-bolts-plus-2', 2],
    ['bow-plus-1', 'arrows-plus-2', 3],
  ])('%s with %s adds %i', (weapon, shot, plus) => {
    expect(damageDealt(new Arena({ ana: { wields: [weapon], carries: [shot] } }), 'ogre', 100)).toBe(1 + plus);
  });
});

test.each([
  ['armour-plus-1', 4],
  ['armour-plus-2', 3],
  ['armour-plus-3', 2],
  ['cursed-armour-minus-1', 6],
  ['cursed-armour-minus-2', 7],
  ['cursed-armour-ac-9', 9],
  ['shield-plus-1', 3],
  ['shield-plus-2', 2],
  ['shield-plus-3', 1],
  ['cursed-shield-minus-2', 6],
  ['cursed-shield-ac-9', 9],
  ['ring-of-protection', 4],
  ['ring-of-protection-5-radius', 4],
  ['displacer-cloak', 3],
])('chainmail with %s is AC %i, and an attack shows it', (item, ac) => {
  const wields = item.includes('armour') ? [{ ...unknown(item), base: 'chainmail' }] : ['chainmail', unknown(item)];
  const game = new Arena({ ana: { wields } }).spawn('ogre');
  game.endure();
  expect(characterAc(game.view().play, game.character('ana'))).toBe(ac);
  expect(stackOf(game, item).unidentified).toBeUndefined();
});

test('a sword of energy drain takes a hit die for a charge, and a miss costs nothing', () => {
  const item = 'sword-plus-1-energy-drain';
  const game = new Arena({ ana: { wields: [{ item, charges: 5 }] } }).spawn('ogre', { hp: 30 });
  game.round('ana', 'use', { item });
  game.dice.combat = rolling(1);
  game.round('ana', 'use', { item });
  expect(game.foe).toMatchObject({ drainedHitDice: 1 });
  expect(stackOf(game, item).charges).toBe(4);
});

describe('a flaming sword', () => {
  const item = 'sword-plus-1-flaming';

  test('is lit and put out by a word', () => {
    const game = new Arena({ ana: { wields: [item] } }).arrange(({ table }) => {
      table.game.effects = [];
    });
    const lit = [1, 2].map(() => game.do('ana', 'use', { item }) && isLit(game.view().play));
    expect(lit).toEqual([true, false]);
  });

  test.each([
    ['ogre', 1],
    ['troll', 2],
    ['zombie', 3],
  ])('burning, is at %s +%i to hit, and deals fire', (monster, plus) => {
    const game = new Arena({ ana: { wields: [item] } }).spawn(monster, { hp: 30 });
    expect(game.round('ana', 'use', { item }).all('attack')[0]?.roll?.bonus).toBe(plus);
    expect(game.state.encounter?.groups[0]?.suffered).toContain('fire');
  });
});

test('a sword of charming works three times a week', () => {
  const item = 'sword-plus-2-charm-person';
  const game = new Arena({ ana: { wields: [item] } }).spawn('normal-human', { count: 5, hp: 90 });
  for (let used = 0; used < 3; used++) game.round('ana', 'use', { item });
  expect(followers(game)).toHaveLength(3);
  expect(game.try('ana', 'use', { item }).refusal?.code).toBe('recharging');
});

test.each([
  ['dwarf', 86],
  ['fighter', 90],
])('the throwing hammer of a %s leaves a distant foe %i of 90', (calling, hp) => {
  const item = 'war-hammer-plus-3-dwarven-thrower';
  const game = new Arena({ ana: { class: calling, wields: [item] } }).spawn('ogre', { hp: 90, distance: 60 });
  game.round('ana', 'use', { item });
  expect([game.foe.hp, stackOf(game, item).count]).toEqual([hp, 1]);
});

describe('a sentient sword', () => {
  const wielding = (power: string) => new Arena({ ana: { wields: [{ item: 'sword-plus-1', powers: [power] }] } });

  test('of extra damage quadruples the next blow', () => {
    const game = wielding('extra-damage');
    game.do('ana', 'use', { item: 'sword' });
    expect(damageDealt(game)).toBe(8);
  });

  test('of healing mends six points, once a day', () => {
    const game = hurt(wielding('healing'), 10);
    game.do('ana', 'use', { item: 'sword' });
    game.do('ana', 'rest', { turns: 1 });
    expect(game.character('ana').hp).toBe(16);
    expect(game.try('ana', 'use', { item: 'sword' }).refusal?.code).toBe('used-up-today');
  });

  test('of flying lends wings for 3 turns', () => {
    const game = wielding('flying');
    game.do('ana', 'use', { item: 'sword' });
    expect(speedOf(game.view().play, game.character('ana'))).toBe(360);
    game.do('ana', 'rest', { turns: 4 });
    expect(game.effectsOn(game.character('ana'))).toEqual([]);
  });

  test('of telekinesis lifts a foe', () => {
    const game = wielding('telekinesis').spawn('orc', { distance: 60 });
    game.round('ana', 'use', { item: 'sword' });
    expect(game.effectsOn(game.foe)).toContain('held-aloft');
  });
});
