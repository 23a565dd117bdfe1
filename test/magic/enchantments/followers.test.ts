import { describe, expect, test } from 'vitest';
import { MOST_FOLLOWERS } from '../../../src/crawl/vocabulary/enchantments/sides.ts';
import { DAY, TURN } from '../../../src/rules/time.ts';
import { rolling } from '../../support/arena.ts';
import { highest, lowest } from '../../support/loaded-dice.ts';
import { CLERIC, Duel } from './support.ts';

describe('charm person', () => {
  test('gains a follower, which fights its old friends', () => {
    const game = new Duel('charm-person').spawn('orc', { count: 2, hp: 20 });
    expect(game.cast().text).toContain('Orc 1 joins the party');
    expect(game.followers.map(({ name }) => name)).toEqual(['Orc 1']);
    game.endure();
    expect(game.foe.hp).toBe(19);
  });

  test('wins the fight if it takes the last foe, and earns its experience', () => {
    const game = new Duel('charm-person').spawn('orc');
    game.cast();
    expect(game.state).toMatchObject({ expedition: { monsterXp: 10 } });
    expect(game.state.encounter).toBeUndefined();
    expect(game.effectsOn(game.creature('Orc'))).toEqual(['charmed']);
  });

  test('gives a monster a fresh save each week, and it leaves on making one', () => {
    const game = new Duel('charm-person').spawn('orc');
    game.cast();
    expect(game.pass(7 * DAY).followers).toHaveLength(1);
    expect(game.savesPass().pass(6 * DAY).followers).toHaveLength(1);
    expect(game.pass(DAY).followers).toEqual([]);
  });

  test.each([
    ['a save', 'orc', highest],
    ['a beast', 'normal-wolf', lowest],
    ['the undead', 'skeleton', lowest],
  ])('is spent in vain against %s', (_, monster, saves) => {
    const game = new Duel('charm-person').spawn(monster);
    game.dice.saves = saves;
    game.cast();
    expect([game.followers, game.ana.memorised]).toEqual([[], []]);
  });

  test('cast by a foe, turns one of the party on the rest until that foe dies', () => {
    const game = new Duel('magic-missile', {}, { bo: { wields: ['sword'] } }).spawn('orc', { hp: 2, distance: 100 });
    game.foeCasts('charm-person', 'Bo');
    game.round('bo', 'attack');
    expect(game.ana.hp).toBe(99);
    game.cast();
    expect(game.effectsOn(game.character('bo'))).toEqual([]);
  });

  test('gives a character of INT 13 a fresh save each day', () => {
    const game = new Duel('sleep', { scores: { int: 13 } }).spawn('orc', { distance: 100 });
    game.foeCasts('charm-person', 'Ana');
    expect(
      game
        .savesPass()
        .pass(DAY - 2)
        .effectsOn(game.ana),
    ).toEqual(['charmed']);
    expect(game.pass(1).effectsOn(game.ana)).toEqual([]);
  });

  test('loses its follower to a dispelling, and then that one fights the party again', () => {
    const game = new Duel('charm-person', { level: 1 }).spawn('orc', { count: 2, hp: 20 });
    game.cast();
    game.foesFirst().foeCasts('dispel-magic', 'Orc 1');
    expect([game.followers.length, game.foes.length]).toEqual([0, 2]);
  });
});

test.each([
  ['3d6 of up to 3 HD', 'normal-wolf', 3],
  ['one that is bigger', 'ogre', 1],
])('charm monster takes %s', (_, monster, taken) => {
  const game = new Duel('charm-monster').spawn(monster, { count: 5 });
  game.cast();
  expect(game.followers).toHaveLength(taken);
});

describe('summoning', () => {
  test.each([
    ['skeletons', 9],
    ['zombies', 4],
  ])('animate dead raises a hit die of %s for each level', (choice, count) => {
    const game = new Duel('animate-dead');
    game.cast({ choice });
    expect(game.followers).toHaveLength(count);
  });

  test('stops at the most followers that a party can lead', () => {
    const game = new Duel('animate-dead', { level: 14, spells: Array(3).fill('animate-dead') });
    const [, , third] = [game.cast(), game.cast(), game.cast()];
    expect(game.followers).toHaveLength(MOST_FOLLOWERS);
    expect(third.text).toContain('more than 30 followers');
  });

  test('an invisible stalker serves for a day', () => {
    const game = new Duel('invisible-stalker');
    game.cast();
    expect(game.pass(DAY - 2).followers).toMatchObject([{ template: 'invisible-stalker-monster' }]);
    expect(game.pass(1).followers).toEqual([]);
  });

  test.each([
    ['venomous', 50, 0],
    ['harmless', 51, 12],
  ])('sticks to snakes makes 2d8 %s snakes that bite for 1d4 and last 6 turns', (_, percent, left) => {
    const game = new Duel('sticks-to-snakes', CLERIC);
    game.dice.combat = { die: (sides) => (sides === 100 ? percent : 1) };
    game.cast();
    expect(game.followers.map(({ name }) => name)).toEqual(['Snake 1', 'Snake 2']);
    game.dice.combat = rolling(20, 4);
    game.spawn('orc', { hp: 20 }).endure();
    expect(game.foes[0]?.hp ?? 0).toBe(left);
    expect(game.pass(6 * TURN).followers).toEqual([]);
  });

  test('a follower that is slain is not carried along', () => {
    const game = new Duel('invisible-stalker');
    game.cast();
    game.change('Invisible stalker', { hp: 1 }).spawn('ogre', { hp: 50 }).endure();
    expect(game.state.party.map(({ name }) => name)).toEqual(['Ana']);
  });

  test("a foe's summonings fight for it, and are worth no experience", () => {
    const game = new Duel('sleep').spawn('ogre');
    game.foeCasts('animate-dead');
    expect(game.foes).toHaveLength(1 + 4);
    expect(game.state.encounter?.scored).toHaveLength(4);
  });
});

describe('conjure elemental', () => {
  const conjured = () => {
    const game = new Duel('conjure-elemental', { spells: ['conjure-elemental', 'conjure-elemental', 'shield'] });
    game.cast({ choice: 'fire' });
    return game;
  };

  test('brings the 16 HD kind, which can be dismissed and not called again that day', () => {
    const game = conjured();
    expect(game.followers).toMatchObject([{ template: 'fire-elemental-greater' }]);
    game.do('ana', 'cast', { spell: 'dismiss elemental' });
    expect([game.followers, game.effectsOn(game.ana).includes('concentrating')]).toEqual([[], false]);
    game.cast({ choice: 'fire' });
    expect(game.followers).toEqual([]);
  });

  test('turns on the party if the caster casts anything else', () => {
    const game = conjured().spawn('orc', { distance: 200 });
    game.round('ana', 'cast', { spell: 'shield' });
    expect(game.foes).toMatchObject([{ template: 'orc' }, { template: 'fire-elemental-greater' }]);
  });

  test('turns on the party if the caster is hurt', () => {
    const game = conjured().spawn('orc', { distance: 140 });
    game.foeCasts('magic-missile', 'Ana');
    expect([game.followers.length, game.foes.length]).toEqual([0, 2]);
  });
});

describe('dealing with animals', () => {
  test('speak with animals makes a friend, which comes along for 6 turns', () => {
    const game = new Duel('speak-with-animals', CLERIC).spawn('normal-wolf', { count: 2, distance: 20 });
    game.dice.encounter = highest;
    game.castCalmly();
    expect([game.state.encounter?.stance, game.followers.length]).toEqual(['friendly', 1]);
    expect(game.pass(6 * TURN).followers).toEqual([]);
  });

  test('snake charm stills as many hit dice as the caster has levels, for 1d4+1 rounds in a fight', () => {
    const game = new Duel('snake-charm', { ...CLERIC, level: 4 }).spawn('pit-viper', { count: 3, distance: 60 });
    game.cast();
    expect([game.foesWho('swaying').length, game.left('swaying')]).toEqual([2, 1]);
  });

  test('snake charm lets the party by if no blow has been struck', () => {
    const game = new Duel('snake-charm', CLERIC).spawn('pit-viper', { count: 3, distance: 30 });
    game.castCalmly();
    expect([game.state.encounter?.stance, game.left('swaying')]).toEqual(['indifferent', 2 * TURN - 1]);
  });

  test('growth of animal doubles its damage', () => {
    const game = new Duel('growth-of-animal', CLERIC).spawn('normal-wolf');
    game.cast({ target: 'wolf' });
    expect(game.ana.hp).toBe(98);
  });
});
