import { describe, expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';
import { highest, lowest, repeating } from '../support/loaded-dice.ts';
import type { Result } from '../support/table.ts';

const attackers = (round: Result) => round.all('attack').map(({ who }) => who.name);
const swordsman = { wields: ['sword'] };

describe('initiative', () => {
  test.each([
    ['wins', [6, 1], ['Ana', 'Orc']],
    ['loses', [1, 6], ['Orc', 'Ana']],
    ['ties, rolls again and loses', [3, 3, 2, 5], ['Orc', 'Ana']],
  ])('when the party %s', (_, dice, order) => {
    const game = new Arena({ ana: swordsman }).spawn('orc', { hp: 50 });
    game.dice.initiative = repeating(...dice);
    expect(attackers(game.round('ana', 'attack'))).toEqual(order);
  });

  test('a slow weapon strikes last even for the winners', () => {
    const game = new Arena({ ana: { wields: ['two-handed-sword'] } }).spawn('orc', { hp: 50 });
    expect(attackers(game.round('ana', 'attack'))).toEqual(['Orc', 'Ana']);
  });

  test.each([
    [false, ['Ana', 'Bo', 'Orc']],
    [true, ['Bo', 'Orc', 'Ana']],
  ])('individual_initiative: %s', (individual_initiative, order) => {
    const heroes = { ana: { ...swordsman, scores: { dex: 3 } }, bo: { ...swordsman, scores: { dex: 18 } } };
    const game = new Arena(heroes, { ruleset: { individual_initiative } }).spawn('orc', { hp: 50 });
    if (individual_initiative) game.dice.initiative = repeating(3);
    game.do('ana', 'attack');
    expect(attackers(game.do('bo', 'attack'))).toEqual(order);
  });

  test('within a side, missiles come before spells and spells before melee', () => {
    const game = new Arena({
      ana: swordsman,
      bo: { class: 'cleric', level: 2, spells: ['cure-light-wounds'] },
      cy: swordsman,
      di: { wields: ['short-bow'], carries: [{ item: 'arrows', count: 5 }] },
    }).spawn('ogre', { hp: 50 });
    game.do('ana', 'attack');
    game.do('bo', 'cast', { spell: 'cure light' });
    game.do('cy', 'hold');
    const acts = game
      .do('di', 'attack')
      .told.flatMap(({ event }) => (event.type === 'attack' || event.type === 'feat' ? event.who.name : []));
    expect(acts).toEqual(['Di', 'Bo', 'Ana', 'Ogre']);
  });
});

describe('a declared spell', () => {
  const mage = { ana: { class: 'magic-user', spells: ['sleep'] } };

  test('is lost if its caster is hit first', () => {
    const game = new Arena(mage).spawn('orc').foesFirst();
    expect(game.round('ana', 'cast').all('disrupted')).toHaveLength(1);
    expect(game.character('ana').memorised).toEqual([]);
    expect(game.effectsOn(game.foe)).toEqual([]);
  });

  test('goes off if the blow misses', () => {
    const game = new Arena(mage).spawn('orc').foesFirst();
    game.dice.combat = rolling(1);
    game.round('ana', 'cast');
    expect(game.effectsOn(game.foe)).toEqual(['asleep']);
  });

  test('is kept if the fight ends before its turn', () => {
    const archer = { wields: ['short-bow'], carries: ['arrows'] };
    const game = new Arena({ ...mage, bo: archer }).spawn('orc', { hp: 1, distance: 50 });
    game.do('ana', 'cast');
    game.do('bo', 'attack');
    expect(game.state.encounter).toBeUndefined();
    expect(game.character('ana').memorised).toHaveLength(1);
  });
});

describe('attack rolls', () => {
  const firstAttack = (round: Result) => round.all('attack')[0];
  const strong = { wields: ['sword'], scores: { str: 13 } };

  test.each([
    [false, true],
    [true, false],
  ])('19+1 against AC −2 with thac0_arithmetic %s hits: %s', (thac0_arithmetic, hits) => {
    const game = new Arena({ ana: strong }, { ruleset: { thac0_arithmetic } }).spawn('gold-dragon');
    game.dice.combat = rolling(19);
    expect(firstAttack(game.round('ana', 'attack'))?.roll?.passed).toBe(hits);
  });

  test('a bare 1 misses whatever is added', () => {
    const game = new Arena({ ana: swordsman }).spawn('orc');
    game.arrange(({ table }) =>
      table.game.effects.push({ kind: 'lucky', on: game.character('ana').id, grants: { bonus: { attack: 20 } } }),
    );
    game.dice.combat = rolling(1);
    expect(firstAttack(game.round('ana', 'attack'))?.roll).toMatchObject({ bonus: 20, passed: false });
  });

  test('12+2 misses AC 3 for THAC0 19', () => {
    const game = new Arena({ ana: { wields: ['sword'], scores: { str: 16 } } }).spawn('tiger-beetle');
    game.dice.combat = rolling(12);
    expect(firstAttack(game.round('ana', 'attack'))?.roll).toEqual({ die: 12, bonus: 2, needs: 16, passed: false });
  });

  test.each([
    ['STR 16 adds 2 to a sword', { wields: ['sword'], scores: { str: 16 } }, 5, 3],
    ['DEX 16 adds nothing to a bow', { wields: ['short-bow'], carries: ['arrows'], scores: { dex: 16 } }, 50, 1],
    ['STR 3 still deals 1', { wields: ['sword'], scores: { str: 3 } }, 5, 1],
  ])('%s', (_, ana, distance, damage) => {
    const game = new Arena({ ana }).spawn('ogre', { distance });
    expect(firstAttack(game.round('ana', 'attack'))?.harm?.amount).toBe(damage);
  });

  test.each([
    [true, 10],
    [false, 6],
  ])('variable_weapon_damage %s lets a two-handed sword deal %i', (variable_weapon_damage, most) => {
    const game = new Arena({ ana: { wields: ['two-handed-sword'] } }, { ruleset: { variable_weapon_damage } });
    game.spawn('ogre', { hp: 50 }).dice.combat = highest;
    game.round('ana', 'attack');
    expect(game.foe.hp).toBe(50 - most);
  });

  test('the helpless are hit without a roll, and a blade kills a sleeper', () => {
    const game = new Arena({ ana: swordsman }).spawn('ogre', { hp: 50 });
    game.do('gm', 'condition', { condition: 'asleep', target: 'ogre' });
    game.dice.combat = lowest;
    const round = game.round('ana', 'attack');
    expect(firstAttack(round)?.roll).toBeUndefined();
    expect(round.all('victory')).toHaveLength(1);
  });

  test('an order whose target has fallen moves to the next of its group', () => {
    const game = new Arena({ ana: swordsman, bo: swordsman }).spawn('zombie', { count: 3, hp: 1 });
    game.do('ana', 'attack', { target: 'zombie 1' });
    game.do('bo', 'attack', { target: 'zombie 1' });
    expect(game.foes.map(({ name }) => name)).toEqual(['Zombie 3']);
  });
});

describe('missiles', () => {
  const archer = { wields: ['short-bow'], carries: [{ item: 'arrows', count: 2 }] };

  test.each([
    [50, 1],
    [100, 0],
    [150, -1],
  ])("a short bow at %i' is at %i", (distance, bonus) => {
    const game = new Arena({ ana: archer }).spawn('ogre', { distance });
    expect(game.round('ana', 'attack').all('attack')[0]?.roll?.bonus).toBe(bonus);
  });

  test('each shot spends an arrow, and an empty bow is refused', () => {
    const game = new Arena({ ana: archer }).spawn('ogre', { distance: 150, hp: 50 });
    game.round('ana', 'attack');
    game.round('ana', 'attack');
    expect(game.try('ana', 'attack', { weapon: 'bow' }).refusal?.code).toBe('no-ammunition');
  });

  test.each([
    [false, 3],
    [true, 2],
  ])('weapon_reload %s gives a crossbow %i shots in three rounds', (weapon_reload, shots) => {
    const ana = { wields: ['crossbow'], carries: [{ item: 'crossbow-bolts', count: 9 }] };
    const game = new Arena({ ana }, { ruleset: { weapon_reload } }).spawn('ogre', { distance: 200, hp: 50 });
    for (let round = 0; round < 3; round++) game.round('ana', 'attack');
    expect(game.foe.hp).toBe(50 - shots);
  });
});

describe('ranks', () => {
  const four = { ana: swordsman, bo: swordsman, cy: swordsman, di: swordsman };

  test.each([
    [true, 3],
    [false, 4],
  ])('formation_width_limit %s lets %i of four fight in a room', (formation_width_limit, abreast) => {
    const game = new Arena(four, { ruleset: { formation_width_limit } }).spawn('orc', { count: 4, hp: 50 });
    expect(game.do('gm', 'resolve').all('attack')).toHaveLength(abreast * 2);
  });

  test('when one withdraws, the one behind steps up', () => {
    const game = new Arena(four).spawn('orc', { hp: 50 });
    const round = game.round('ana', 'withdraw');
    expect(game.state.party.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Di', 'Ana']);
    expect(round.all('attack')[0]?.target.name).toBe('Bo');
  });

  test('a spear held ready doubles its damage against a charge', () => {
    const game = new Arena({ ana: { wields: ['spear'] } }).spawn('orc', { hp: 50, distance: 40 });
    game.dice.combat = rolling(20, 4);
    game.endure();
    expect(game.foe.hp).toBe(50 - 8);
  });

  test("a lance doubles its damage after a charge of 60'", () => {
    const game = new Arena({ ana: { wields: ['lance'] } }).spawn('orc', { hp: 50, distance: 70 });
    game.arrange(({ table }) =>
      table.game.effects.push({ kind: 'fleet', on: game.character('ana').id, grants: { pace: 2 } }),
    );
    game.round('ana', 'attack');
    expect(game.foe.hp).toBe(48);
  });

  test('those who run are struck at +2, with no shield', () => {
    const game = new Arena({ ana: { wields: ['shield'] } }).spawn('orc');
    game.endure();
    expect(game.do('ana', 'flee').all('attack')[0]?.roll).toMatchObject({ bonus: 2, needs: 19 - 9 });
  });
});

describe('a back-stab', () => {
  const party = { ana: {}, bo: {}, cy: {}, di: { class: 'thief', wields: ['sword'] } };

  test.each([
    [
      'hidden, a thief strikes from the rear rank at +4 for double',
      lowest,
      [{ roll: { bonus: 4 }, harm: { amount: 2 } }],
    ],
    ['noticed, a thief in the rear rank has no opening', highest, []],
  ])('%s', (_, hiding, attacks) => {
    const game = new Arena(party).spawn('ogre', { hp: 50 });
    game.dice.hidden = hiding;
    expect(game.round('di', 'hide').text).toContain('Di slips into the shadows.');
    expect(
      game
        .round('di', 'attack')
        .all('attack')
        .filter(({ foe }) => !foe),
    ).toMatchObject(attacks);
  });
});

describe('morale', () => {
  test('is checked at the first death and at half strength, and never again', () => {
    const game = new Arena({ ana: swordsman }).spawn('orc', { count: 6, hp: 1 });
    const checks = [1, 2, 3, 4, 5].map(() => game.round('ana', 'attack').all('morale').length);
    expect(checks).toEqual([1, 0, 1, 0, 0]);
  });

  test('the routed get away, and earn their experience', () => {
    const game = new Arena({ ana: swordsman }).spawn('orc', { count: 3, hp: 1 });
    game.dice.morale = highest;
    expect(game.round('ana', 'attack').all('monster-xp')).toEqual([{ type: 'monster-xp', xp: 30 }]);
  });
});

test.each([
  [false, 'immune'],
  [true, undefined],
])("with hd5_counts_as_magical %s, a wight meets a friendly giant's blow with %s", (hd5_counts_as_magical, defence) => {
  const game = new Arena({ ana: { level: 5 } }, { ruleset: { hd5_counts_as_magical } });
  game.spawn('hill-giant').spawn('wight', { hp: 10 });
  game.arrange(({ table: { game: state } }) => state.party.push(...(state.encounter?.groups.shift()?.members ?? [])));
  const blows = game
    .endure()
    .all('attack')
    .filter(({ foe }) => !foe);
  expect(blows.map(({ harm }) => harm?.defence)).toEqual([defence]);
});

test('the referee sets the target and the action of a group for one round', () => {
  const game = new Arena({ ana: {}, bo: {} }).spawn('orc', { count: 2 });
  expect(game.do('gm', 'tactics', { foe: 'orcs', target: 'Bo' }).text).toBe('');
  expect(
    game
      .endure()
      .all('attack')
      .map(({ target }) => target.name),
  ).toEqual(['Bo', 'Bo']);
  game.do('gm', 'tactics', { foe: 'orcs', action: 'hold' });
  expect(game.endure().all('attack')).toEqual([]);
  expect(game.endure().all('attack')).toHaveLength(2);
});

test('foes that can only paralyse finish off a helpless party', () => {
  const game = new Arena({ ana: {} }).spawn('carcass-crawler');
  const round = game.endure();
  expect(round.all('wiped-out')).toHaveLength(1);
  expect(round.all('round').length).toBeLessThan(10);
});

test('a party paralysed by the parting blows does not get away', () => {
  const game = new Arena({ ana: {} }).spawn('carcass-crawler').savesPass();
  game.endure();
  game.dice.saves = lowest;
  expect(game.do('ana', 'flee').all('chase')).toEqual([]);
});

test('a party of which nobody can move lies there until someone can', () => {
  const game = new Arena({ ana: {} });
  game.do('gm', 'condition', { condition: 'paralysed', turns: 3 });
  expect(game.do('ana', 'search').text).toContain('Ana is no longer paralysed');
});

test('peaceful passers-by make off when something hostile is brought on', () => {
  const game = new Arena({ ana: {} });
  game.do('gm', 'spawn', { monster: 'mule', stance: 'indifferent' });
  game.arrange(({ table }) => Object.assign(table.game.encounter ?? {}, { origin: 'wandering' }));
  expect(game.spawn('troll').foes.map(({ name }) => name)).toEqual(['Troll']);
});
