import { describe, expect, test } from 'vitest';
import { Arena } from '../support/arena.ts';
import { highest, repeating } from '../support/loaded-dice.ts';
import { blows, conditions, duel, SWORD, showing, wounds } from './support.ts';

const MISSES = showing({ 20: 1 });

test.each(['black-bear', 'grizzly-bear', 'polar-bear', 'cave-bear', 'owl-bear'])(
  'a %s hugs for 2d8 only when both claws hit',
  (monster) => {
    const game = duel(monster);
    expect(game.endure().all('attack').at(-1)).toMatchObject({ weapon: 'hug', roll: undefined, harm: { amount: 2 } });
    const rolls = repeating(20, 1, 20);
    game.dice.combat = { die: (sides) => (sides === 20 ? rolls.die(20) : 1) };
    expect(blows(game.endure())).toEqual(['claw', 'claw', 'bite']);
  },
);

describe('a grip', () => {
  test.each([
    ['stirge', 3],
    ['weasel-giant', 8],
    ['leech-giant', 6],
    ['rock-python', 8],
    ['rhagodessa', 16],
    ['grey-ooze', 16],
    ['ochre-jelly', 12],
    ['giant-vampire-bat', 4],
  ])('of a %s deals up to %i a round, with no roll and no other attack', (monster, most) => {
    const game = new Arena({ ana: SWORD, bo: SWORD }).spawn(monster, { hp: 100 });
    game.dice.combat = showing({ 10: 10 });
    game.endure();
    game.dice.combat = highest;
    expect(game.endure().all('attack')).toMatchObject([
      { target: { name: 'Ana' }, roll: undefined, harm: { amount: most } },
    ]);
  });

  test('of a rock-python crushes in the round of the bite', () => {
    expect(blows(duel('rock-python').endure())).toEqual(['bite', 'coils']);
  });

  test('is each holder’s own, and ends with its death', () => {
    const game = duel('stirge', SWORD, { count: 2, hp: 1 });
    game.endure();
    expect(conditions(game)).toEqual(['seized', 'seized']);
    expect(blows(game.round('ana', 'attack'))).toEqual(['blood drain']);
    expect(conditions(game)).toEqual(['seized']);
  });

  test('is broken when the party gets away', () => {
    const game = duel('ochre-jelly');
    game.endure();
    game.do('ana', 'flee');
    expect([game.state.encounter, conditions(game)]).toEqual([undefined, []]);
  });

  test.each([
    ['octopus-giant', 8, -8],
    ['squid-giant', 10, 0],
  ])('of each limb of a %s squeezes until it is severed', (monster, limbs, penalty) => {
    const game = duel(monster);
    game.endure();
    expect(blows(game.endure()).filter((blow) => blow === 'squeeze')).toHaveLength(limbs);
    game.dice.combat = showing({ 6: 6, 8: 6 });
    const round = game.round('ana', 'attack');
    expect(round.all('attack')[0]?.roll?.bonus).toBe(penalty);
    expect(blows(round)).toHaveLength(limbs);
  });
});

test('a stirge makes only its first attack at +2', () => {
  const game = duel('stirge');
  game.dice.combat = MISSES;
  expect([game.endure(), game.endure()].map((round) => round.all('attack')[0]?.roll?.bonus)).toEqual([2, 0]);
});

test('a scorpion-giant stings at +2 only after a claw has hit', () => {
  const game = duel('scorpion-giant').savesPass();
  expect(
    game
      .endure()
      .all('attack')
      .map(({ roll }) => roll?.bonus),
  ).toEqual([0, 0, 2]);
  game.dice.combat = MISSES;
  expect(
    game
      .endure()
      .all('attack')
      .map(({ roll }) => roll?.bonus),
  ).toEqual([0, 0, 0]);
});

describe('swallowing', () => {
  const bitten = (monster: string, d20: number, hero = SWORD) => {
    const game = new Arena({ ana: hero, bo: SWORD }).spawn(monster, { hp: 100 }).savesPass();
    game.dice.combat = showing({ 20: d20 });
    game.endure();
    return game;
  };

  test.each([
    ['caecilia', 19, 'fighter', 1],
    ['giant-sturgeon', 18, 'fighter', 2],
    ['toad-giant', 20, 'dwarf', 1],
    ['killer-whale', 20, 'halfling', 1],
  ])('by a %s takes a natural %i against a %s', (monster, natural, className, perRound) => {
    expect(conditions(bitten(monster, natural - 1, { class: className }))).toEqual([]);
    const game = bitten(monster, natural, { class: className });
    expect(conditions(game)).toContain('swallowed');
    const before = wounds(game);
    game.endure();
    expect(wounds(game) - before).toBe(perRound);
  });

  test.each(['purple-worm', 'sperm-whale'])('by a %s takes a hit by 4 or more', (monster) => {
    expect(conditions(bitten(monster, 10))).toContain('swallowed');
  });

  test('spares whoever is too big', () => {
    expect(conditions(bitten('toad-giant', 20))).toEqual([]);
  });

  test('leaves its victim to cut at −4 with a blade that fits, while the monster turns on the rest', () => {
    const round = bitten('caecilia', 19, { wields: ['sword'], carries: ['dagger'] }).round('ana', 'attack');
    expect(round.all('attack')).toMatchObject([{ weapon: 'Dagger', roll: { bonus: -4 } }, { target: { name: 'Bo' } }]);
    expect(bitten('caecilia', 19).round('ana', 'attack').text).toContain('Ana has no blade');
  });

  test('ends with the monster’s death', () => {
    const game = bitten('caecilia', 19);
    game.arrange(({ play }) => void Object.assign(play.game.encounter?.groups[0]?.members[0] ?? {}, { hp: 1 }));
    game.round('bo', 'attack');
    expect([conditions(game), wounds(game)]).toEqual([[], 2]);
  });

  test('is death if the rest run', () => {
    const game = bitten('caecilia', 19);
    game.dice.combat = MISSES;
    game.do('bo', 'flee');
    expect(game.character('ana').died?.of).toEqual(['swallowed']);
  });
});
