import { describe, expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';
import { highest, lowest, repeating } from '../support/loaded-dice.ts';
import { against, attacksBy, walkInOn } from './support.ts';

describe('a dragon', () => {
  function breathedOn(monster: string): Arena {
    const game = new Arena({ ana: {}, bo: {}, cy: {}, di: {} });
    game.dice.spawn = highest;
    return game.spawn(monster, { hp: 20, distance: 40 });
  }

  test.each([
    ['black-dragon', [80, 100, 100, 80]],
    ['blue-dragon', [80, 100, 100, 80]],
    ['gold-dragon', [80, 80, 80, 80]],
    ['green-dragon', [80, 80, 80, 80]],
    ['red-dragon', [80, 80, 80, 80]],
    ['white-dragon', [80, 80, 80, 80]],
    ['dragon-turtle', [80, 80, 80, 80]],
  ])('such as a %s breathes its hit points over two ranks', (monster, left) => {
    const game = breathedOn(monster);
    game.endure();
    expect(game.state.party.map(({ hp }) => hp)).toEqual(left);
  });

  test('of the sea spits a venom that kills', () => {
    const game = breathedOn('sea-dragon');
    game.dice.saves = repeating(1, 20, 20, 20);
    game.endure();
    expect(game.state.party.map(({ hp }) => hp)).toEqual([0, 100, 100, 100]);
  });

  test('breathes three times a day', () => {
    const game = breathedOn('white-dragon');
    expect([1, 2, 3, 4].map(() => game.endure().all('feat').length)).toEqual([1, 1, 1, 0]);
  });

  test('may be found asleep, and is then hit at +2 for a round in which it does nothing', () => {
    const { game, result } = walkInOn('white-dragon', { spawn: repeating(8) });
    expect(result.all('stance')).toMatchObject([{ stance: 'indifferent' }]);
    game.arrange(({ table }) => Object.assign(table.game.encounter?.groups[0] ?? {}, { distance: 5 }));
    const round = game.do('ana', 'attack');
    expect(round.all('attack')).toMatchObject([{ foe: false, roll: { needs: 14 } }]);
    expect(round.all('feat')).toEqual([]);
    expect(game.do('ana', 'attack').all('feat')).toHaveLength(1);
  });

  test('yields to blows that subdue, which leave its breath as strong as ever', () => {
    const game = against('white-dragon', { wields: ['sword'] }, { hp: 8 });
    game.dice.combat = rolling(20, 4);
    expect(game.round('ana', 'cast', { spell: 'subduing blow' }).all('harmed')[0]?.harm.amount).toBe(8);
    expect(game.round('ana', 'cast', { spell: 'subduing blow' }).text).toContain('yields');
    expect(game.state.encounter).toBeUndefined();
    expect(game.state.expedition.monsterXp).toBe(725);
  });
});

test.each([
  ['black-dragon', [1, 1, 1, 1]],
  ['blue-dragon', [1, 1, 1, 1, 2, 2, 2, 2]],
  ['gold-dragon', [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]],
  ['green-dragon', [1, 1, 1, 2, 2, 2]],
  ['red-dragon', [1, 1, 1, 2, 2, 2, 3, 3, 3]],
  ['sea-dragon', [1, 1, 1, 2, 2, 2]],
  ['white-dragon', [1, 1, 1]],
  ['medium', [1]],
  ['elf-monster', [1]],
])('a %s may have spells of levels %j', (monster, levels) => {
  const game = new Arena({ ana: {} });
  game.dice.spawn = lowest;
  const { spells } = game.spawn(monster).view().play.catalogue;
  expect(game.foe.memorised?.map(({ spell }) => spells.get(spell).level)).toEqual(levels);
});

test.each([
  ['cloud-giant', 200, 'boulder', 3],
  ['fire-giant', 200, 'boulder', 3],
  ['frost-giant', 200, 'boulder', 3],
  ['stone-giant', 300, 'boulder', 3],
  ['cyclops', 200, 'rock', 3],
  ['gnome', 240, 'bolt', 1],
  ['centaur', 150, 'arrow', 1],
  ['brigand', 150, 'arrow', 1],
  ['dervish', 150, 'arrow', 1],
  ['buccaneer', 240, 'bolt', 1],
  ['pirate', 240, 'bolt', 1],
])("a %s reaches %i' with a %s", (monster, distance, weapon, amount) => {
  const game = new Arena({ ana: {} });
  game.dice.spawn = lowest;
  expect(attacksBy(game.spawn(monster, { distance }).endure(), 'foes')).toMatchObject([{ weapon, harm: { amount } }]);
});

test('a giant in melee uses its weapon, and a cyclops does so at -2', () => {
  expect(attacksBy(against('cyclops').endure(), 'foes')).toMatchObject([{ weapon: 'club', roll: { bonus: -2 } }]);
});

test('a nomad may have a shield', () => {
  const game = new Arena({ ana: { wields: ['sword'] } });
  game.dice.spawn = lowest;
  expect(attacksBy(game.spawn('nomad').round('ana', 'attack'), 'party')[0]?.roll?.needs).toBe(13);
});

test.each([
  ['minotaur', ['gore', 'bite'], ['weapon']],
  ['wererat', ['bite'], ['weapon']],
  ['thoul', ['claw', 'claw'], ['weapon']],
])('a %s chooses between %j and %j', (monster, ...routines) => {
  const used = [lowest, highest].map((combat) => {
    const game = against(monster).savesPass();
    game.dice.combat = { die: (sides) => (sides === 100 ? 100 : combat.die(sides)) };
    return attacksBy(game.endure(), 'foes').map(({ weapon }) => weapon);
  });
  expect(used).toEqual(routines);
});

test.each([
  ['bone-golem', 4],
  ['storm-giant', 1],
  ['djinni-lesser', 1],
  ['harpy', 3],
])('a %s makes %i attacks', (monster, count) => {
  expect(attacksBy(against(monster).savesPass().endure(), 'foes')).toHaveLength(count);
});

test.each([
  ['flame-salamander', 'fire', 3],
  ['frost-salamander', 'cold', 5],
])("a %s deals 1d8 of %s within 20', once a round", (monster, by, attacks) => {
  expect(against(monster, {}, { distance: 25 }).endure().all('harmed')).toEqual([]);
  const round = against(monster).endure();
  expect(round.all('harmed')).toMatchObject([{ by, harm: { amount: 1 } }]);
  expect(attacksBy(round, 'foes')).toHaveLength(attacks);
});

test('elementals hit harder in their element', () => {
  const extra = (monster: string, flying: boolean) => {
    const game = against(monster);
    if (flying) game.arrange(({ table }) => table.game.effects.push({ kind: 'flying', on: game.character('ana').id }));
    return game.endure().all('harmed').length;
  };
  expect([extra('earth-elemental-lesser', false), extra('earth-elemental-lesser', true)]).toEqual([1, 0]);
  expect([extra('air-elemental-lesser', false), extra('air-elemental-lesser', true)]).toEqual([0, 1]);
});

test('an air elemental sweeps away a creature of under 2 hit dice', () => {
  const game = against('air-elemental-lesser', { level: 1 });
  expect(game.endure().all('effect-began')).toMatchObject([{ kind: 'afraid' }]);
});

test('an efreeti as a pillar of flame deals 3d8', () => {
  const game = against('efreeti-lesser');
  game.do('gm', 'tactics', { action: 'pillar' });
  game.endure();
  expect([1, 2, 3, 4].map(() => attacksBy(game.endure(), 'foes')[0]?.harm?.amount)).toEqual([3, 3, 3, 2]);
});

test('a djinni takes five rounds to become a whirlwind, which deals 2d6', () => {
  const game = against('djinni-lesser');
  game.do('gm', 'tactics', { action: 'whirlwind' });
  for (let round = 0; round < 5; round++) game.endure();
  expect(game.character('ana').hp).toBe(500);
  game.endure();
  expect(game.character('ana').hp).toBe(498);
});

test('a berserker has +2 against people', () => {
  expect(attacksBy(against('berserker').endure(), 'foes')[0]?.roll?.bonus).toBe(2);
});

test('a zombie acts last though it wins the initiative', () => {
  const round = against('zombie').foesFirst().round('ana', 'attack');
  expect(round.all('attack').map(({ foe }) => foe)).toEqual([false, true]);
});

test.each([
  ['goblin', -1],
  ['orc', -1],
  ['vampire-7', -4],
])('daylight puts a %s at %i', (monster, bonus) => {
  const game = against(monster);
  expect(attacksBy(game.endure(), 'foes')[0]?.roll?.bonus).toBe(0);
  game.arrange(({ table }) => table.game.effects.push({ kind: 'daylight', on: 'party' }));
  expect(attacksBy(game.endure(), 'foes')[0]?.roll?.bonus).toBe(bonus);
});

test('doppelgängers each copy someone, and go for the original', () => {
  const round = new Arena({ ana: {}, bo: {} }).spawn('doppelganger', { count: 2 }).endure();
  expect(attacksBy(round, 'foes').map(({ who, target }) => `${who.name}: ${target.name}`)).toEqual([
    'False Ana: Ana',
    'False Bo: Bo',
  ]);
});

test('an ogre away from home drops its sack', () => {
  const game = against('ogre', { wields: ['sword'] }, { hp: 1 });
  game.dice.treasure = repeating(3);
  expect(game.round('ana', 'attack').all('treasure')[0]?.things.coins).toEqual({ gp: 300 });
});
