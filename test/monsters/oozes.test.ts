import { describe, expect, test } from 'vitest';
import { Arena } from '../support/arena.ts';
import { highest } from '../support/loaded-dice.ts';
import { ARENA } from '../support/table.ts';
import { blows, conditions, duel, gear, SWORD, showing, wounds } from './support.ts';

const TORCH = { weapon: 'torch' };

test.each(['black-pudding', 'green-slime', 'yellow-mould', 'insect-swarm-2', 'insect-swarm-3', 'insect-swarm-4'])(
  'a %s ignores steel and not fire',
  (monster) => {
    const game = duel(monster);
    game.round('ana', 'attack');
    expect(game.foe.hp).toBe(100);
    game.round('ana', 'attack', TORCH);
    expect(game.foe.hp).toBe(99);
  },
);

test.each([
  ['grey-ooze', 'fire-ball'],
  ['gelatinous-cube', 'lightning-bolt'],
])('a %s is unharmed by a %s', (monster, spell) => {
  const game = duel(monster, { class: 'magic-user', level: 6, spells: [spell] }, { distance: 60 });
  expect(game.round('ana', 'cast', { spell }).all('unaffected')).toHaveLength(1);
  expect(game.foe.hp).toBe(100);
});

describe('division', () => {
  test('of a black-pudding makes a piece of 2 HD and 1d8 damage for each hit, a spell’s too', () => {
    const game = duel('black-pudding', { class: 'elf', wields: ['sword'], spells: ['magic-missile'] });
    game.dice.spawn = highest;
    game.round('ana', 'attack');
    const round = game.round('ana', 'cast', { spell: 'magic missile' });
    expect(game.foes.map(({ hp }) => hp)).toEqual([100, 16, 16]);
    expect(round.all('attack').map(({ harm }) => harm?.amount)).toEqual([3, 1]);
  });

  test('of an ochre-jelly leaves 1d4+1 pieces, which divide no further and together are worth the whole', () => {
    const game = duel('ochre-jelly');
    Object.assign(game.dice, { combat: showing({ 4: 2 }), spawn: showing({}) });
    game.round('ana', 'attack');
    game.round('ana', 'attack');
    expect(game.foes.map(({ hp }) => hp)).toEqual([2, 2, 2]);
    for (let burnt = 0; burnt < 3; burnt++) game.round('ana', 'attack', TORCH);
    expect(game.state.expedition.monsterXp).toBe(300);
  });
});

describe('acid', () => {
  test.each([
    ['grey-ooze', 'plate-mail', 1, false],
    ['grey-ooze', 'armour-plus-1', 2, true],
    ['ochre-jelly', 'leather', 1, true],
    ['ochre-jelly', 'leather', 2, false],
    ['ochre-jelly', 'chainmail', 2, true],
    ['green-slime', 'plate-mail', 5, true],
    ['green-slime', 'plate-mail', 6, false],
  ])('of a %s on %s, after %i rounds, has spared it: %s', (monster, armour, rounds, spared) => {
    const game = duel(monster, { wields: [armour] });
    for (let round = 0; round < rounds; round++) game.endure();
    expect(gear(game).includes(armour)).toBe(spared);
  });

  test('of a grey-ooze takes a turn over magic armour', () => {
    const game = duel('grey-ooze', { hp: 200, wields: ['armour-plus-1'] });
    for (let round = 0; round < 60; round++) game.endure();
    expect(gear(game)).toEqual([]);
  });
});

describe('green-slime', () => {
  test.each([
    [[], 7],
    [['chainmail'], 13],
  ])('consumes someone wearing %j in no fewer than %i rounds', (wields, rounds) => {
    const game = new Arena({ ana: { wields }, bo: {} }).spawn('green-slime');
    for (let round = 1; round < rounds; round++) game.endure();
    expect(wounds(game)).toBe(0);
    game.endure();
    expect(game.character('ana').died?.of).toEqual(['slime']);
  });

  test('shares with its victim the fire that gets it off', () => {
    const game = duel('green-slime', SWORD, { hp: 2 });
    game.endure();
    game.dice.combat = showing({ 4: 4, 6: 4 });
    game.round('ana', 'attack', TORCH);
    expect([wounds(game), conditions(game), game.state.encounter]).toEqual([2, [], undefined]);
  });
});

describe('yellow-mould', () => {
  test('does nothing until it is struck, and then puffs spores half the time', () => {
    const game = duel('yellow-mould');
    expect(blows(game.endure())).toEqual([]);
    game.dice.combat = showing({ 100: 51 });
    game.round('ana', 'attack');
    expect(wounds(game)).toBe(0);
    game.dice.combat = showing({ 100: 50 });
    game.round('ana', 'attack');
    expect([wounds(game), conditions(game)]).toEqual([1, ['choking']]);
    for (let round = 0; round < 4; round++) game.endure();
    expect(game.endure().all('fell')).toHaveLength(1);
  });

  test('rots a wooden weapon', () => {
    const game = duel('yellow-mould', { wields: ['club'] });
    game.round('ana', 'attack');
    expect(gear(game)).toEqual([]);
  });
});

describe('a rust-monster', () => {
  test('takes the weapon that hits it, then metal armour, then the shield', () => {
    const game = duel('rust-monster', { wields: ['sword', 'chainmail', 'shield'] });
    game.round('ana', 'attack');
    expect([game.foe.hp, gear(game)]).toEqual([99, ['shield']]);
    game.endure();
    expect(gear(game)).toEqual([]);
  });

  test('leaves wood and leather', () => {
    const game = duel('rust-monster', { wields: ['club', 'leather'] });
    game.round('ana', 'attack');
    expect(gear(game)).toEqual(['club', 'leather']);
  });

  test('takes a plus at a time, unless a roll of 10% for each saves the item', () => {
    const game = duel('rust-monster', { wields: ['sword-plus-2'] });
    const after = (percentile: number) => {
      game.dice.saves = showing({ 100: percentile });
      game.round('ana', 'attack');
      return gear(game)[0];
    };
    expect([20, 21, 10, 11, 1].map(after)).toEqual([
      'sword-plus-2',
      'sword-plus-1',
      'sword-plus-1',
      'sword',
      undefined,
    ]);
  });

  test('never takes an adventure’s own item', () => {
    const adventure = `${ARENA}\n## Items\n\n### Key-blade\n\n- **Kind:** Weapon\n- **Damage:** 1d6\n- **Qualities:** melee\n`;
    const game = new Arena({ ana: { wields: ['key-blade'] } }, { adventure }).spawn('rust-monster', { hp: 100 });
    game.round('ana', 'attack');
    expect([game.foe.hp, gear(game)]).toEqual([99, ['key-blade']]);
  });
});
