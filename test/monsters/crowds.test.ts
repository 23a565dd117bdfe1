import { describe, expect, test } from 'vitest';
import { Arena } from '../support/arena.ts';
import { repeating } from '../support/loaded-dice.ts';
import { blows, conditions, duel, outside, SWORD, showing, walkIn, wounds } from './support.ts';

describe.each(['insect-swarm-2', 'insect-swarm-3', 'insect-swarm-4'])('an %s', (monster) => {
  test('deals 2 to the armoured and 4 to the rest, in any rank and with no roll, or half to those who flail', () => {
    const party = { ana: { wields: ['leather'] }, bo: {}, cy: { wields: ['leather', 'sword'] }, di: SWORD };
    const game = new Arena(party).spawn(monster);
    game.dice.combat = showing({ 20: 1 });
    game.endure();
    expect(Object.keys(party).map((user) => wounds(game, user))).toEqual([2, 4, 1, 2]);
  });

  test('leaves stragglers for three rounds of half damage', () => {
    const game = duel(monster, {});
    game.endure();
    game.do('ana', 'flee');
    expect(wounds(game)).toBe(4 + 4 + 3 * 2);
  });
});

describe('normal-rat', () => {
  test.each([
    [10, 1],
    [15, 2],
  ])('× %i make %i attacks', (count, attacks) => {
    expect(blows(duel('normal-rat', SWORD, { count }).savesPass().endure())).toHaveLength(attacks);
  });

  test('pull their victim down, who spends a round getting up', () => {
    const game = duel('normal-rat', SWORD, { count: 5 });
    game.endure();
    expect(game.savesPass().round('ana', 'attack').text).toContain('Ana struggles up.');
    expect([game.foe.hp, conditions(game)]).toEqual([100, []]);
  });

  test.each(['normal-rat', 'giant-rat'])('and any %s runs from fire', (monster) => {
    const game = duel(monster);
    expect(blows(game.round('ana', 'attack', { weapon: 'torch' }))).toEqual([]);
    expect(game.state.encounter).toBeUndefined();
  });
});

describe('normal-bat', () => {
  test('takes ten to confuse someone, who is at −2 and cannot cast', () => {
    expect(blows(duel('normal-bat', SWORD, { count: 9 }).endure())).toEqual([]);
    const game = duel('normal-bat', { class: 'elf', wields: ['sword'], spells: ['sleep'] }, { count: 10 });
    game.endure();
    expect(game.round('ana', 'attack').all('attack')[0]?.roll?.bonus).toBe(-2);
    expect(game.try('ana', 'cast', { spell: 'sleep' }).refusal).toBeDefined();
  });

  test('checks morale every round', () => {
    const game = duel('normal-bat', SWORD, { count: 10 });
    expect([game.endure(), game.endure()].map((round) => round.all('morale').length)).toEqual([1, 1]);
  });
});

test.each(['hydra-5', 'hydra-6', 'hydra-7', 'hydra-8', 'hydra-9', 'hydra-10', 'hydra-11', 'hydra-12'])(
  'a %s loses a head, and a bite, for each 8 hp',
  (monster) => {
    const heads = Number(monster.slice('hydra-'.length));
    const game = new Arena({ ana: SWORD }).spawn(monster);
    game.dice.combat = showing({ 6: 4, 8: 4 });
    expect(blows(game.round('ana', 'attack'))).toHaveLength(heads);
    const round = game.round('ana', 'attack');
    expect(blows(round)).toHaveLength(heads - 1);
    expect(round.text).toContain('falls limp');
  },
);

describe('morale', () => {
  const holdsOn = (game: Arena, dice: number[]) => {
    game.dice.morale = repeating(...dice);
    game.arrange(({ play }) => void Object.assign(play.game.encounter?.groups[0]?.members[0] ?? {}, { hp: 0 }));
    return !game.endure().text.includes('run');
  };

  test('of a normal-wolf is 8 in a pack that began as four, and otherwise 6', () => {
    expect([3, 4].map((count) => holdsOn(duel('normal-wolf', SWORD, { count }), [4, 4]))).toEqual([false, true]);
  });

  test('of a driver-ant is unshakeable in melee', () => {
    const held = [60, 5].map((distance) => holdsOn(duel('driver-ant', SWORD, { count: 3, distance }), [6, 6]));
    expect(held).toEqual([false, true]);
  });

  test.each(['small-roc', 'large-roc', 'giant-roc'])('of a %s is unshakeable in its lair', (monster) => {
    const held = [false, true].map((hoard) => {
      const game = outside(monster, { count: 3, hoard });
      walkIn(game, 6);
      return holdsOn(game, [6, 6]);
    });
    expect(held).toEqual([false, true]);
  });

  test.each(['blink-dog', 'unicorn'])('of a %s, once broken, takes it clean away', (monster) => {
    const game = duel(monster, SWORD, { count: 2 });
    game.dice.morale = repeating(6);
    game.arrange(({ play }) => void Object.assign(play.game.encounter?.groups[0]?.members[0] ?? {}, { hp: 0 }));
    const round = game.endure();
    expect([round.all('round').length, round.all('got-away').length]).toEqual([1, 1]);
  });

  test('of a draft-horse never lets it fight', () => {
    expect(duel('draft-horse').endure().all('got-away')).toHaveLength(1);
  });
});

test('a hive of killer-bee has a queen, who survives her sting, and four guards', () => {
  const game = outside('killer-bee', { count: 10, hoard: true }).savesPass();
  walkIn(game, 6);
  expect(game.foes.filter(({ name }) => name.includes('guard'))).toHaveLength(4);
  game.arrange(({ play }) => {
    for (const bee of play.game.encounter?.groups[0]?.members ?? []) if (!bee.name.includes('queen')) bee.hp = 0;
  });
  expect(blows(game.endure())).toEqual(['sting']);
  expect(game.foe.name).toBe('Killer bee queen');
});
