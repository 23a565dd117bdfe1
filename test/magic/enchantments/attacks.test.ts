import { describe, expect, test } from 'vitest';
import { DAY, TURN } from '../../../src/rules/time.ts';
import { rolling } from '../../support/arena.ts';
import { CLERIC, Duel } from './support.ts';

const hpOf = (game: Duel) => game.foes.map(({ hp }) => hp);

describe('damage', () => {
  test.each([
    [1, 1],
    [5, 1],
    [6, 3],
    [11, 5],
  ])('magic missile at level %i looses %i for 1d6+1, with no save', (level, darts) => {
    const game = new Duel('magic-missile', { level }).spawn('ogre', { hp: 20 }).savesPass();
    game.cast();
    expect(game.foe.hp).toBe(20 - 2 * darts);
  });

  test('magic missile turns to the next foe when one falls', () => {
    const game = new Duel('magic-missile').spawn('orc', { count: 2, hp: 4 });
    game.cast();
    expect(hpOf(game)).toEqual([2]);
  });

  test('fire ball deals 1d6 a level to four ranks', () => {
    const game = new Duel('fire-ball').spawn('orc', { count: 13, hp: 20, distance: 200 });
    game.cast();
    expect(hpOf(game)).toEqual([...Array(12).fill(11), 20]);
  });

  test('fire ball aimed into melee burns the front rank too', () => {
    const game = new Duel('fire-ball').spawn('orc', { hp: 1 });
    game.cast();
    expect(game.ana.hp).toBe(91);
  });

  test('lightning bolt strikes one in each rank, for half on a save', () => {
    const game = new Duel('lightning-bolt').spawn('orc', { count: 5, hp: 20, distance: 150 }).savesPass();
    game.cast();
    expect(hpOf(game)).toEqual([16, 20, 20, 16, 20]);
  });

  test.each([
    ['cure-light-wounds:reversed', 20, 2],
    ['cure-serious-wounds:reversed', 20, 4],
    ['cure-serious-wounds:reversed', 1, 0],
  ])('%s on a roll of %i deals %i', (spell, d20, damage) => {
    const game = new Duel(spell, CLERIC).spawn('ogre', { hp: 20 });
    game.dice.combat = rolling(d20);
    game.cast();
    expect([game.foe.hp, game.ana.memorised]).toEqual([20 - damage, []]);
  });
});

describe('death', () => {
  test.each([
    ['disintegrate', 'ogre', 'gargoyle'],
    ['death-spell', 'ogre', 'hill-giant'],
    ['cloudkill', 'ogre', 'minotaur'],
    ['raise-dead', 'wight', 'ogre'],
    ['dispel-evil', 'wight', 'ogre'],
    ['cure-disease', 'green-slime', 'ogre'],
  ])('%s kills the %s and not the %s', (spell, victim, survivor) => {
    const survivors = [victim, survivor].map((monster) => {
      const game = new Duel(spell).spawn(monster, { hp: 30, distance: 30 });
      game.cast({ target: monster });
      return game.foes.length;
    });
    expect(survivors).toEqual([0, 1]);
  });

  test.each(['raise-dead:reversed', 'disintegrate', 'death-spell'])('a save is proof against %s', (spell) => {
    const game = new Duel(spell).spawn('ogre', { hp: 30 }).savesPass();
    game.cast();
    expect(hpOf(game)).toEqual([30]);
  });

  test('finger of death kills one of the party', () => {
    const game = new Duel('sleep', {}, { bo: {} }).spawn('ogre');
    game.foeCasts('raise-dead:reversed', 'Bo');
    expect(game.character('bo').hp).toBe(0);
  });

  test('death spell takes 4d8 hit dice', () => {
    const game = new Duel('death-spell').spawn('orc', { count: 6, distance: 100 });
    game.cast();
    expect(game.foes).toHaveLength(2);
  });

  test('cloudkill deals 1 a round for the two rounds that it takes to roll past', () => {
    const game = new Duel('cloudkill').spawn('minotaur', { hp: 30, distance: 30 });
    game.cast();
    game.endure();
    game.endure();
    expect(game.foe.hp).toBe(28);
  });

  test('dispel evil routs those that save', () => {
    const game = new Duel('dispel-evil', CLERIC).spawn('wight', { count: 2, distance: 30 }).savesPass();
    expect(game.cast().all('routed')).toHaveLength(1);
  });

  test('cause disease gives −2 to hit, stops healing magic, and kills in 2d12 days', () => {
    const game = new Duel('cure-light-wounds', CLERIC, { bo: {} }).spawn('ogre', { hp: 50 });
    game.foeCasts('cure-disease:reversed', 'Bo');
    expect(game.round('bo', 'attack').all('attack')[0]?.roll?.bonus).toBe(-2);
    game.change('Bo', { hp: 50 });
    expect(game.cast({ target: 'Bo' }).all('healed')).toEqual([]);
    expect(game.pass(2 * DAY).character('bo').died?.of).toContain('disease');
  });
});

describe('spells that take foes out of the fight', () => {
  test.each([
    ['hold-person-c', 'orc', 'paralysed', 9 * TURN],
    ['hold-person-mu', 'orc', 'paralysed', 9 * TURN],
    ['hold-monster', 'normal-wolf', 'paralysed', 15 * TURN],
    ['sleep', 'orc', 'asleep', 4 * TURN],
    ['web', 'orc', 'entangled', 2 * TURN],
    ['web', 'hill-giant', 'entangled', 2],
    ['stone-to-flesh:reversed', 'orc', 'petrified', Number.POSITIVE_INFINITY],
    ['feeblemind', 'medium', 'feebleminded', Number.POSITIVE_INFINITY],
    ['telekinesis', 'orc', 'held-aloft', 6],
  ])('%s leaves the %s %s', (spell, monster, kind, rounds) => {
    const game = new Duel(spell).spawn(monster, { hp: 30 }).spawn('zombie', { distance: 200 });
    game.cast();
    expect([game.left(kind), game.ana.hp]).toEqual([rounds - 1, 100]);
  });

  test.each([
    ['hold-person-c', 'normal-wolf'],
    ['hold-monster', 'skeleton'],
    ['sleep', 'skeleton'],
    ['sleep', 'minotaur'],
    ['feeblemind', 'acolyte'],
    ['telekinesis', 'hill-giant'],
  ])('%s does nothing to the %s', (spell, monster) => {
    const game = new Duel(spell).spawn(monster, { distance: 100 });
    game.cast();
    expect([game.effectsOn(game.foe), game.ana.memorised]).toEqual([[], []]);
  });

  test.each([
    ['several', 5, [0, 0, 0]],
    ['one', 5, [-2]],
    ['several', 1, [-2]],
  ])('hold person on %s of %i has them save at %j', (choice, count, modifiers) => {
    const game = new Duel('hold-person-mu').spawn('orc', { count, distance: 100 });
    game.dice.combat = rolling(20, 3);
    const saves = game.cast({ choice }).all('saved');
    expect(saves.map(({ roll }) => roll?.bonus)).toEqual(modifiers);
  });

  test('sleep fells 2d8 hit dice, and a blade kills a sleeper', () => {
    const game = new Duel('sleep', { wields: ['dagger'] }).spawn('orc', { count: 3, hp: 30 });
    game.cast();
    expect(game.foesWho('asleep')).toHaveLength(2);
    game.round('ana', 'attack', { target: 'Orc 1' });
    expect(game.foes).toHaveLength(2);
  });

  test('a web burns away in two rounds, for 1d6 to all in it', () => {
    const game = new Duel('web', { carries: ['oil-flask'] }).spawn('orc', { count: 2, hp: 30, distance: 10 });
    game.spawn('zombie', { distance: 200 }).cast();
    game.round('ana', 'attack', { weapon: 'oil', target: 'Orc 1' });
    game.endure();
    expect([game.foesWho('entangled'), game.foes[1]?.hp]).toEqual([[], 29]);
  });

  test('telekinesis drops its load when the caster is hit', () => {
    const game = new Duel('telekinesis').spawn('orc', { count: 2, hp: 30 });
    game.cast();
    expect([game.foesWho('held-aloft'), hpOf(game)]).toEqual([[], [29, 30]]);
  });

  test('cause fear routs one foe', () => {
    const game = new Duel('remove-fear:reversed', CLERIC).spawn('orc', { count: 2, distance: 100 });
    game.cast();
    expect(game.foes).toHaveLength(1);
  });

  test.each([
    [2, 'Ana'],
    [3, undefined],
    [5, 'Giant rat 2'],
  ])('under confusion, a pair of %is has it attack %s', (face, victim) => {
    const game = new Duel('confusion').spawn('giant-rat', { count: 2, hp: 50 });
    game.cast();
    game.dice.combat = rolling(20, face);
    expect(game.savesPass().endure().all('attack')[0]?.target.name).toBe(victim);
  });

  test('under confusion, a greater creature keeps its wits on a save', () => {
    const game = new Duel('confusion').spawn('ogre');
    game.cast();
    game.dice.combat = rolling(20, 3);
    expect(game.endure().all('attack')).toHaveLength(0);
    expect(game.savesPass().endure().all('attack')).toHaveLength(1);
  });
});

describe('hindrances', () => {
  test.each([
    ['bless:reversed', undefined, -1],
    ['remove-curse-c:reversed', 'clumsiness', -4],
  ])('%s (%s) puts attacks at %i', (spell, choice, bonus) => {
    const game = new Duel(spell, CLERIC).spawn('ogre');
    expect(game.cast({ choice }).all('attack').at(-1)?.roll?.bonus).toBe(bonus);
  });

  test('a curse of ill luck puts saves at −2', () => {
    const game = new Duel('remove-curse-mu:reversed', { spells: ['remove-curse-mu:reversed', 'disintegrate'] });
    game.spawn('ogre').cast({ choice: 'ill luck' });
    expect(game.round('ana', 'cast', { spell: 'disintegrate' }).all('saved')[0]?.roll?.bonus).toBe(-2);
  });

  test('silence stops spells for 12 turns, or briefly on a save', () => {
    const game = new Duel('silence-15-radius', CLERIC).spawn('orc', { distance: 150 });
    game.cast();
    expect(game.left('silenced')).toBe(12 * TURN - 1);
    game.foeCasts('magic-missile', 'Ana');
    expect(game.ana.hp).toBe(100);

    const saved = new Duel('silence-15-radius', CLERIC).spawn('orc', { distance: 150 }).savesPass();
    saved.cast();
    expect(saved.left('silenced')).toBe(1);
  });

  test('mud slows foes to a tenth, until it is turned back to rock', () => {
    const spells = ['transmute-rock-to-mud', 'transmute-rock-to-mud:reversed'];
    const game = new Duel('transmute-rock-to-mud', { spells }).spawn('orc', { distance: 100 });
    game.cast();
    expect(game.state.encounter?.groups[0]?.distance).toBe(96);
    game.round('ana', 'cast', { spell: 'mud to rock' });
    expect(game.state.encounter?.groups[0]?.distance).toBe(56);
  });
});
