import { describe, expect, test } from 'vitest';
import { DAY, TURN } from '../../src/rules/time.ts';
import { Arena } from '../support/arena.ts';
import { highest, repeating } from '../support/loaded-dice.ts';
import { befriend, blows, conditions, duel, SWORD, showing, turnsOf, wounds } from './support.ts';

const pair = (monster: string) => new Arena({ ana: SWORD, bo: SWORD }).spawn(monster, { hp: 100 });

/** Lets time pass with the foes gone. */
function wait(game: Arena, rounds: number) {
  game.arrange(({ play }) => {
    play.game.encounter = undefined;
    for (const effect of play.game.effects) if (effect.until) effect.until -= rounds;
  });
  game.do('bo', 'search');
}

describe('poison', () => {
  test.each(['pit-viper', 'giant-rockfish', 'scorpion-giant', 'wyvern', 'killer-bee', 'purple-worm'])(
    'of a %s kills at once unless the save is made',
    (monster) => {
      const game = pair(monster);
      game.dice.saves = repeating(1, 20, 20, 20);
      game.dice.combat = showing({ 20: monster === 'purple-worm' ? 2 : 20 });
      game.endure();
      expect(game.character('ana').died?.of).toContain('poison');
      const lucky = pair(monster).savesPass();
      lucky.endure();
      expect(lucky.character('ana').hp).toBeGreaterThan(0);
    },
  );

  test.each([
    ['black-widow', 1],
    ['crab-spider', 4],
    ['giant-rattler', 6],
  ])('of a %s kills in at most %i turns, which more bites do not put off', (monster, turns) => {
    const game = pair(monster);
    game.dice.combat = showing({ 4: 4, 6: 6 });
    game.endure();
    expect(turnsOf(game, 'poisoned')).toBe(turns);
    game.endure();
    expect(turnsOf(game, 'poisoned')).toBeLessThan(turns);
    wait(game, turns * TURN);
    expect(game.character('ana').died?.of).toContain('poison');
  });

  test('of a crab-spider is saved against at +2', () => {
    expect(duel('crab-spider').endure().all('saved')[0]?.roll?.bonus).toBe(2);
  });

  test('of a sea-snake is not felt, or saved against, for 1d4+2 turns', () => {
    const game = pair('sea-snake');
    expect(game.endure().text).not.toMatch(/poison/);
    expect(turnsOf(game, 'poisoned')).toBe(3);
    wait(game, 3 * TURN);
    game.do('bo', 'rest');
    expect(game.character('ana').died?.of).toContain('poison');
  });

  test('of a centipede-giant lays its victim low for ten days', () => {
    const game = duel('centipede-giant');
    game.endure();
    expect(turnsOf(game, 'poisoned')).toBe((10 * DAY) / TURN);
    expect(game.round('ana', 'attack').all('hindered')).toHaveLength(1);
  });

  test('of a tarantella sets its victim dancing, then the onlookers, until they drop after five turns', () => {
    const game = pair('tarantella');
    game.dice.combat = showing({ 6: 6 });
    game.endure();
    expect(turnsOf(game, 'dancing')).toBe(12);
    expect(conditions(game, 'bo')).toEqual(['dancing']);
    expect(game.round('bo', 'attack').all('attack')[0]?.roll?.bonus).toBe(-4);
    game.arrange(({ play }) => void Object.assign(play.game, { encounter: undefined }));
    for (let turn = 0; turn < 4; turn++) game.do('bo', 'rest');
    expect(conditions(game)).not.toContain('unconscious');
    game.do('bo', 'rest');
    expect(conditions(game)).toContain('unconscious');
  });

  test('of a spitting-cobra blinds for good, and then it bites', () => {
    const game = duel('spitting-cobra');
    expect(blows(game.endure())).toEqual(['spit']);
    expect(game.state.effects.find(({ kind }) => kind === 'blind')).not.toHaveProperty('until');
    game.dice.combat = showing({ 10: 10 });
    expect(blows(game.endure())).toEqual(['bite']);
    expect(turnsOf(game, 'poisoned')).toBe(10);
  });
});

test('a killer-bee dies of stinging, and its sting burrows until a round is spent on it', () => {
  const game = new Arena({ ana: SWORD }).spawn('killer-bee').spawn('shrieker', { hp: 100 }).savesPass();
  game.endure();
  expect(game.foes.map(({ name }) => name)).toEqual(['Shrieker']);
  expect(wounds(game)).toBe(2);
  expect(game.round('ana', 'attack').text).toContain('Ana pulls out the sting.');
  expect([wounds(game), game.foe.hp, conditions(game)]).toEqual([2, 100, []]);
});

test.each([
  ['carcass-crawler', 'paralysed', 2],
  ['gelatinous-cube', 'paralysed', 2],
  ['giant-vampire-bat', 'unconscious', 10 / TURN],
  ['freshwater-termite', 'stunned', 1],
  ['saltwater-termite', 'stunned', 1],
  ['swamp-termite', 'stunned', 1],
  ['bull-shark', 'stunned', 3 / TURN],
  ['cockatrice', 'petrified', Number.NaN],
])('a %s leaves whoever fails to save %s', (monster, kind, turns) => {
  const game = pair(monster);
  game.dice.combat = showing({ 10: 10 });
  game.dice.saves = repeating(1, ...Array(7).fill(20));
  game.endure();
  expect(conditions(game)).toContain(kind);
  expect(turnsOf(game, kind)).toBe(turns);
  const lucky = pair(monster).savesPass();
  lucky.endure();
  expect(conditions(lucky)).toEqual([]);
});

describe.each(['giant-rat', 'normal-rat'])('the bite of a %s', (monster) => {
  const bitten = (d20: number, d4: number) => {
    const game = duel(monster);
    const rolls = repeating(20, d20);
    game.dice.combat = { die: (sides) => (sides === 20 ? rolls.die(20) : sides === 4 ? d4 : 1) };
    game.endure();
    return game;
  };

  test('carries disease one time in twenty', () => {
    expect(conditions(bitten(2, 1))).not.toContain('diseased');
  });

  test('kills in 1d6 days one time in four, and otherwise means a month in bed', () => {
    expect(bitten(1, 1).state.effects.find(({ kind }) => kind === 'diseased')?.after).toEqual([{ kill: 'disease' }]);
    expect(turnsOf(bitten(1, 1), 'diseased')).toBe(DAY / TURN);
    expect(turnsOf(bitten(1, 2), 'diseased')).toBe((30 * DAY) / TURN);
  });
});

test('the blisters of an oil-beetle cost 2 to hit, and use up the spell that cures them', () => {
  const game = duel('oil-beetle', { class: 'cleric', level: 2, wields: ['mace'], spells: ['cure-light-wounds'] });
  game.endure();
  game.dice.combat = showing({ 20: 1 });
  expect(game.round('ana', 'attack').all('attack')[0]?.roll?.bonus).toBe(-2);
  game.round('ana', 'cast', { spell: 'cure light wounds' });
  expect([wounds(game), conditions(game)]).toEqual([1, []]);
});

test.each([
  [3, ['afraid']],
  [4, []],
])('the ferocity of a shrew-giant leaves a fighter of level %i %j', (level, left) => {
  const game = duel('shrew-giant', { level });
  game.endure();
  expect(conditions(game)).toEqual(left);
});

test('the tail of a horned-chameleon costs its victim that round’s attack', () => {
  const game = duel('horned-chameleon').foesFirst();
  game.round('ana', 'attack');
  expect([game.foe.hp, conditions(game)]).toEqual([100, []]);
});

test.each([
  ['robber-fly', 'killer-bee'],
  ['cave-locust', 'pit-viper'],
  ['gorgon', 'gorgon'],
])('a %s is proof against the %s', (follower, monster) => {
  const game = befriend(new Arena({ ana: {} }), follower)
    .spawn(monster, { hp: 100 })
    .foesFirst();
  game.dice.combat = showing({ 100: follower === 'gorgon' ? 1 : 100 });
  game.dice.saves = highest;
  expect(game.endure().all('unaffected')).not.toHaveLength(0);
});
