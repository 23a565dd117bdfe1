import { describe, expect, test } from 'vitest';
import { speedOf } from '../../../src/crawl/stats.ts';
import { DAY, TURN } from '../../../src/rules/time.ts';
import { rolling } from '../../support/arena.ts';
import type { Result } from '../../support/table.ts';
import { CLERIC, Duel } from './support.ts';

const SWORDSMAN = { bo: { wields: ['sword'] } };
const firstRoll = (round: Result) => round.all('attack')[0]?.roll;

function speed(game: Duel): number {
  return speedOf(game.view().play, game.ana);
}

/** A foe for which the party's bowman stands in, so that a ward against missiles has something to stop. */
function shootAtWardedFoe(spell: string, arrows = 'arrows'): Result {
  const game = new Duel(spell, { class: 'elf', wields: ['long-bow'], carries: [{ item: arrows, count: 5 }] });
  game.spawn('orc', { hp: 20, distance: 150 }).foeCasts(spell);
  return game.round('ana', 'attack', { weapon: 'bow' });
}

test.each([
  ['anti-magic-shell', 'spell-proof', 12 * TURN],
  ['bless', 'blessed', 6 * TURN],
  ['fly', 'flying', 10 * TURN],
  ['haste', 'hasted', 3 * TURN],
  ['mirror-image', 'mirrored', 6 * TURN],
  ['projected-image', 'projected', 6 * TURN],
  ['protection-from-evil-c', 'protected', 12 * TURN],
  ['protection-from-evil-mu', 'protected', 6 * TURN],
  ['protection-from-evil-10-radius-c', 'protected', 12 * TURN],
  ['protection-from-evil-10-radius-mu', 'protected', 12 * TURN],
  ['protection-from-normal-missiles', 'arrow-proof', 12 * TURN],
  ['resist-cold', 'proof-against-cold', 6 * TURN],
  ['resist-fire', 'proof-against-fire', 2 * TURN],
  ['shield', 'shielded', 2 * TURN],
  ['striking', 'striking-hard', TURN],
  ['water-breathing', 'breathing-water', DAY],
])('%s leaves the caster %s for %i rounds', (spell, kind, rounds) => {
  const game = new Duel(spell);
  game.cast();
  expect(game.pass(rounds - 2).effectsOn(game.ana)).toContain(kind);
  expect(game.pass(1).effectsOn(game.ana)).toEqual([]);
});

describe('boons', () => {
  test('bless gives +1 to hit and to damage', () => {
    const game = new Duel('bless', CLERIC, SWORDSMAN);
    game.cast();
    const round = game.spawn('ogre', { hp: 20 }).round('bo', 'attack');
    expect([firstRoll(round)?.bonus, game.foe.hp]).toEqual([1, 18]);
  });

  test('bless passes over those in melee', () => {
    const game = new Duel('bless', CLERIC, { bo: {}, cy: {}, di: {} }).spawn('ogre');
    expect(game.cast().all('effect-began')).toMatchObject([{ who: { name: 'Di' } }]);
  });

  test('haste doubles speed and attacks', () => {
    const game = new Duel('haste', {}, SWORDSMAN);
    game.cast();
    game.spawn('ogre', { hp: 20 }).round('bo', 'attack');
    expect([speed(game), game.foe.hp]).toEqual([240, 18]);
  });

  test("fly gives a speed of 360'", () => {
    const game = new Duel('fly');
    game.cast();
    expect(speed(game)).toBe(360);
  });

  test('striking adds 1d6, and lets steel hurt a wight', () => {
    const game = new Duel('striking', CLERIC, SWORDSMAN);
    game.cast({ target: 'Bo' });
    game.spawn('wight', { hp: 20 }).round('bo', 'attack');
    expect(game.foe.hp).toBe(18);
  });

  test.each([
    ['invisibility', 1],
    ['invisibility-10-radius', 0],
  ])('%s leaves %i of two to be attacked, and ends with a blow', (spell, attacks) => {
    const game = new Duel(spell, {}, SWORDSMAN);
    game.cast();
    const victims = game.spawn('ogre', { hp: 20 }).endure().all('attack');
    expect(victims.map(({ target }) => target.name)).toEqual(Array(attacks).fill('Bo'));
    game.round('ana', 'attack');
    expect(game.effectsOn(game.ana)).toEqual([]);
  });
});

describe('wards', () => {
  test('shield gives AC 4, and AC 2 against missiles', () => {
    expect(firstRoll(new Duel('shield').spawn('orc').cast())?.needs).toBe(19 - 4);
    expect(firstRoll(shootAtWardedFoe('shield'))?.needs).toBe(14 - 2);
  });

  test('mirror image loses a double to each attack', () => {
    const game = new Duel('mirror-image').spawn('skeleton', { count: 3 });
    game.dice.combat = rolling(20, 2);
    game.cast();
    expect([game.ana.hp, game.effectsOn(game.ana)]).toEqual([98, []]);
  });

  test('a projected image draws spells and missiles, and the first blow in melee ends it', () => {
    expect(shootAtWardedFoe('projected-image').all('attack')).toEqual([]);
    const game = new Duel('projected-image');
    game.cast();
    game.spawn('orc').foeCasts('magic-missile', 'Ana');
    game.endure();
    expect([game.ana.hp, game.effectsOn(game.ana)]).toEqual([100, []]);
  });

  test.each([
    ['arrows', 0],
    ['arrows-plus-1', 1],
  ])('protection from normal missiles lets %s land %i times', (arrows, hits) => {
    expect(shootAtWardedFoe('protection-from-normal-missiles', arrows).all('attack')).toHaveLength(hits);
  });

  test.each([
    ['lawful', 11, 1],
    ['chaotic', 10, 0],
  ] as const)('an orc attacking a %s caster under protection from evil needs %i', (alignment, needs, save) => {
    const game = new Duel('protection-from-evil-mu').change('Ana', { alignment }).spawn('orc');
    expect(firstRoll(game.cast())?.needs).toBe(needs);
    expect(game.foeCasts('fire-ball', 'Ana').all('saved')[0]?.roll?.bonus).toBe(save);
  });

  test('protection from evil keeps the enchanted off, until anyone under it strikes one', () => {
    const game = new Duel('protection-from-evil-10-radius-c', CLERIC, SWORDSMAN).spawn('gargoyle');
    expect(game.cast().all('attack')).toEqual([]);
    game.round('bo', 'attack');
    expect(game.effectsOn(game.ana)).toEqual(['protected']);
    expect(game.ana.hp).toBeLessThan(100);
  });

  test('resist fire gives +2 to the save, and takes 1 off each die', () => {
    const game = new Duel('resist-fire', CLERIC);
    game.cast();
    game.dice.combat = rolling(20, 4);
    const round = game.spawn('ogre', { distance: 100 }).foeCasts('fire-ball', 'Ana');
    expect([round.all('saved')[0]?.roll?.bonus, game.ana.hp]).toEqual([2, 100 - 4 * 3]);
  });

  test('resist fire is proof against burning oil', () => {
    const game = new Duel('sleep', { carries: ['oil-flask'] }).spawn('orc', { hp: 20 });
    game.foeCasts('resist-fire');
    game.round('ana', 'attack', { weapon: 'oil' });
    expect(game.foe.hp).toBe(20);
  });

  test("resist cold takes 1 off a dragon's breath for each of its hit dice", () => {
    const game = new Duel('resist-cold', CLERIC);
    game.cast();
    game.spawn('white-dragon', { hp: 30 }).endure();
    expect(game.ana.hp).toBe(100 - (30 - 6));
  });

  test('an anti-magic shell stops spells both ways, until it is dropped', () => {
    const game = new Duel('anti-magic-shell', { spells: ['anti-magic-shell', 'shield'] });
    game.cast();
    game.spawn('orc', { distance: 150 }).foeCasts('magic-missile', 'Ana');
    expect(game.ana.hp).toBe(100);
    expect(game.try('ana', 'cast', { spell: 'shield' }).refusal).toMatchObject({ because: 'spell-proof' });
    game.round('ana', 'cast', { spell: 'drop the shell' });
    expect(game.effectsOn(game.ana)).toEqual([]);
  });
});

describe('walls', () => {
  test.each([
    ['wall-of-fire', 'orc'],
    ['wall-of-ice', 'orc'],
    ['wall-of-stone', 'ogre'],
  ])('%s keeps an %s and the party apart', (spell, monster) => {
    const game = new Duel(spell, {}, SWORDSMAN).spawn(monster, { hp: 20 });
    game.cast();
    game.round('bo', 'attack');
    game.endure();
    expect([game.foe.hp, game.ana.hp, game.character('bo').hp]).toEqual([20, 100, 100]);
  });

  test.each([
    ['wall-of-fire', 'ogre', 1],
    ['wall-of-fire', 'wraith', 2],
    ['wall-of-ice', 'ogre', 1],
    ['wall-of-ice', 'flame-salamander', 2],
  ])('%s is crossed by the %s for %id6', (spell, monster, dice) => {
    const game = new Duel(spell).spawn(monster, { hp: 20, distance: 60 });
    const rounds = [game.cast(), game.endure()];
    expect(rounds.flatMap((round) => round.all('crossed-wall'))).toHaveLength(1);
    expect(rounds.flatMap((round) => round.all('harmed'))[0]?.harm.amount).toBe(dice);
  });

  test('those behind a wall cannot pursue', () => {
    const game = new Duel('wall-of-stone').spawn('normal-wolf');
    game.cast();
    expect(game.do('ana', 'flee').all('chase')).toMatchObject([{ outcome: 'outran' }]);
    expect(game.ana.hp).toBe(100);
  });

  test('one that crosses is not kept out of the fight by those that cannot', () => {
    const game = new Duel('wall-of-ice', {}, SWORDSMAN).spawn('skeleton', { count: 3 }).spawn('ogre', { hp: 20 });
    game.cast();
    game.round('bo', 'attack', { target: 'skeleton' });
    game.endure();
    expect(game.endure().all('attack')).toMatchObject([{ who: { name: 'Ogre' } }]);
  });

  test('a wall of fire falls when its caster casts again', () => {
    const game = new Duel('wall-of-fire', { spells: ['wall-of-fire', 'shield'] }).spawn('orc');
    game.cast();
    game.round('ana', 'cast', { spell: 'shield' });
    expect(game.foesWho('walled-off')).toEqual([]);
  });
});
