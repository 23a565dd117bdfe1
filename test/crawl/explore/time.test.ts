import { describe, expect, it } from 'vitest';
import { speedOf } from '../../../src/crawl/stats.ts';
import { advanceClock } from '../../../src/crawl/time/clock.ts';
import { restTurn, spendTurn } from '../../../src/crawl/time/turns.ts';
import { PARTY } from '../../../src/rules/effects.ts';
import { DAY, TURN } from '../../../src/rules/time.ts';
import { expectOdds } from '../../support/chi-square.ts';
import { highest, repeating } from '../../support/loaded-dice.ts';
import { type Delve, delve, level, monsters, TWO_ROOMS, twoRooms } from './support.ts';

/** Seven squares: seven turns of searching for one character. */
const GALLERY = level('|1@   .   .   .   .   .   . |');
const pass = (game: Delve, rounds: number) => game.arrange(({ play }) => advanceClock(play, rounds));

describe('light', () => {
  it('is a torch of six turns, and the party lights the next and says so', () => {
    const game = delve(GALLERY);
    expect(game.scene.light).toEqual({ source: 'Torch', turnsLeft: 6 });
    expect(game.do('ana', 'search').text).toContain('Ana lights a torch (4 spare)');
  });

  it('is a lantern for 24 turns a flask, and lighting it takes a round', () => {
    const game = delve(GALLERY).carry('ana', { lantern: 1, 'oil-flask': 1 });
    game.do('ana', 'light', { source: 'lantern' });
    expect([game.scene.light?.turnsLeft, game.carried('ana', 'oil-flask'), game.state.clock]).toEqual([24, 0, 1]);
  });

  it('loses its fuel when it is put out', () => {
    const game = delve(GALLERY);
    expect(game.do('ana', 'light', { out: true }).buttons).toContain('Light up');
    game.do('ana', 'light');
    expect(game.carried('ana', 'torch')).toBe(4);
  });

  it('runs out in the end, and the party can then walk but not search or see', () => {
    const game = pass(delve(twoRooms('', 'treasure: { coins: { gp: 7 } }')), 36 * TURN);
    expect(game.try('ana', 'search').refusal?.code).toBe('too-dark');
    expect(game.go('east').text).toContain('pitch dark');
    expect(game.around.floor).toBeUndefined();
    expect(game.carry('ana', { torch: 1 }).do('ana', 'light').text).toContain('7 gp');
  });

  it.each([
    [{ ana: 'dwarf' }, 2],
    [{ ana: 'dwarf', bo: 'fighter' }, 3],
  ])('being out, %j is surprised on %i in 6', (party, inSix) => {
    const game = delve(twoRooms('', monsters('goblin', 'friendly')), { party });
    game.do('ana', 'light', { out: true });
    expect(game.go('east').all('hidden-roll')[0]?.roll.needs).toBe(inSix);
  });
});

describe('the hourly rest', () => {
  it('is taken after five turns of work', () => {
    const game = delve(GALLERY);
    expect(game.do('ana', 'search').all('rested')).toHaveLength(1);
    expect([game.state.clock, game.effectsOn(game.character('ana'))]).toEqual([8 * TURN, []]);
  });

  it('can be switched off, which wearies the party until it rests', () => {
    const game = delve(GALLERY);
    game.do('ana', 'routine', { rest: false });
    game.do('ana', 'search');
    expect([game.state.clock, game.effectsOn(game.character('ana'))]).toEqual([7 * TURN, ['weary']]);
    game.arrange(({ play }) => restTurn(play));
    expect(game.effectsOn(game.character('ana'))).toEqual([]);
  });
});

describe('meals', () => {
  const starved = (deprivation_penalties: boolean, days: number) =>
    pass(delve(GALLERY, { ruleset: { deprivation_penalties } }), days * DAY);
  const speed = (game: Delve) => speedOf(game.view().play, game.character('ana'));

  it('are shared, and use what will spoil first', () => {
    const game = delve(GALLERY, { party: { ana: 'fighter', bo: 'thief' } });
    pass(game.carry('ana', { 'rations-iron': 5, 'rations-standard': 1 }), DAY);
    expect([game.carried('ana', 'rations-standard'), game.carried('ana', 'rations-iron')]).toEqual([0, 4]);
  });

  it('empty a waterskin in two days', () => {
    const game = pass(delve(GALLERY).carry('ana', { 'rations-iron': 5, waterskin: 1 }), 3 * DAY);
    expect(Object.values(game.state.needs)).toMatchObject([{ hungry: 0, thirsty: 1 }]);
  });

  it('are counted but not missed without deprivation_penalties', () => {
    const game = starved(false, 3);
    expect(Object.values(game.state.needs)).toMatchObject([{ hungry: 3 }]);
    expect([game.effectsOn(game.character('ana')), speed(game), game.character('ana').hp]).toEqual([[], 120, 50]);
  });

  it('missed for a day cost 1 to hit, hunger and thirst together, and double the rests', () => {
    const game = starved(true, 1);
    expect(game.state.effects).toMatchObject([{ kind: 'deprived', grants: { bonus: { attack: -1 } } }]);
    expect(speed(game)).toBe(120);
    game.carry('ana', { torch: 2 }).do('ana', 'light');
    expect(game.do('ana', 'search').all('rested')).toHaveLength(3);
  });

  it('missed for two days halve speed, and from the third cost 1d4 hit points', () => {
    expect([speed(starved(true, 2)), starved(true, 2).character('ana').hp]).toEqual([60, 50]);
    expect(starved(true, 3).character('ana').hp).toBeOneOf([46, 47, 48, 49]);
  });
});

describe('wandering monsters', () => {
  const haunted = (door = '') =>
    delve(level(TWO_ROOMS, { level: 'wandering: { inSix: 2, everyTurns: 1 }', 1: `doors: { east: { ${door} } }` }));

  /** The chances in six of the checks that `act` brings. */
  function chances(game: Delve, act: (play) => void): number[] {
    const { play } = game.view();
    play.dice.stream = () => highest;
    act(play);
    return play.told.flatMap(({ event }) => (event.type === 'hidden-roll' ? event.roll.needs : []));
  }

  it('come one time in six, every second turn', () => {
    const { play } = delve(level('|1@ |', { level: 'wandering: {}' })).view();
    play.game.habits.rest = false;
    // Everyone met is friendly, since an ambush could end the party and the count with it.
    const own = play.dice.stream.bind(play.dice);
    play.dice.stream = (name) => (name === 'encounter' ? highest : own(name));
    const turns = Array.from({ length: 2400 }, (_, turn) => {
      spendTurn(play);
      const met = play.game.encounter !== undefined;
      Object.assign(play.game, { encounter: undefined, effects: [] });
      return `${turn % 2 ? 'even' : 'odd'} ${met ? 'met' : 'quiet'}`;
    });
    expectOdds(turns, { 'odd quiet': 6, 'even quiet': 5, 'even met': 1 });
  });

  it('are drawn by noise, once', () => {
    const game = haunted('stuck: true');
    game.dice.exploring = repeating(6, 1);
    game.do('ana', 'force');
    expect(chances(game, (play) => spendTurn(play) || spendTurn(play))).toEqual([3, 2]);
  });

  it('are drawn by light as strong as day', () => {
    const game = haunted().arrange(({ play }) => play.game.effects.push({ kind: 'daylight', on: 'party' }));
    expect(chances(game, spendTurn)).toEqual([3]);
  });

  it('are less likely to find a rest behind a shut door, and cannot pass a spiked one', () => {
    const game = haunted().carry('ana', { 'iron-spikes': 1 });
    game.go('east');
    expect(chances(game, restTurn)).toEqual([2]);
    game.do('ana', 'close');
    expect(chances(game, restTurn)).toEqual([1]);
    game.do('ana', 'spike');
    expect(chances(game, restTurn)).toEqual([]);
  });

  it('come for certain when they have been lured', () => {
    const { play } = delve(level('|1@ |')).view();
    play.game.effects.push({ kind: 'lured', on: PARTY });
    play.dice.stream = () => highest;
    expect([spendTurn(play), play.game.effects.some(({ kind }) => kind === 'lured')]).toEqual([true, false]);
  });

  it('do not break in on an encounter', () => {
    const game = haunted();
    game.do('gm', 'spawn', { monster: 'goblin', stance: 'friendly' });
    expect(chances(game, spendTurn)).toEqual([]);
  });
});
