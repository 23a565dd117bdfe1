import { describe, expect, test } from 'vitest';
import { heal } from '../../src/crawl/battle/harm.ts';
import { advanceClock } from '../../src/crawl/time/clock.ts';
import { DAY, TURN } from '../../src/rules/time.ts';
import { Arena, rolling } from '../support/arena.ts';
import { lowest, repeating } from '../support/loaded-dice.ts';
import { against, attacksBy, plainly } from './support.ts';

const onAna = (game: Arena) => game.effectsOn(game.character('ana'));

/** Ana with a second hero beside her, so that the fight stops for orders when she cannot act. */
function pair(monster: string, ana = {}, distance = 5): Arena {
  const game = new Arena({ ana, bo: { class: 'elf', level: 9 } }).spawn(monster, { hp: 40, distance });
  game.dice.combat = plainly;
  return game;
}

/** Takes the foes away, and lets time pass in town. */
function later(game: Arena, rounds: number): void {
  game.arrange(({ play }) => {
    play.game.encounter = play.game.position = undefined;
    advanceClock(play, rounds);
  });
}

test.each(['ghoul', 'thoul'])(
  'a %s paralyses a fighter for 2d4 turns and turns on an elf, who is immune',
  (monster) => {
    const game = pair(monster);
    expect(attacksBy(game.endure(), 'foes').at(-1)?.target.name).toBe('Bo');
    expect(game.state.effects.filter(({ kind }) => kind === 'paralysed')).toMatchObject([
      { on: game.character('ana').id, until: game.state.clock - 1 + 2 * TURN },
    ]);
  },
);

test.each([
  ['wraith', 8, 120_000],
  ['spectre', 7, 64_000],
  ['vampire-7', 7, 64_000],
])('a %s drains a ninth-level fighter to the bottom of level %i', (monster, level, xp) => {
  const game = against(monster);
  game.endure();
  expect(game.character('ana')).toMatchObject({ level, xp });
});

describe('a shadow', () => {
  test('takes a point of STR with each hit, for 8 turns', () => {
    const game = against('shadow');
    game.endure();
    expect(game.endure().text).toContain('STR falls to **9**');
    later(game, 8 * TURN);
    expect(game.character('ana').scores.str).toBe(11);
  });

  test('makes another shadow of whoever it leaves with none', () => {
    const game = pair('shadow', { scores: { str: 3 } });
    for (let round = 0; round < 3; round++) game.endure();
    expect(game.character('ana').hp).toBe(0);
    expect(game.foes).toHaveLength(2);
  });
});

describe('a mummy', () => {
  test('freezes those who see it until it attacks, and only once', () => {
    const game = against('mummy', {}, { distance: 45 });
    const round = game.endure();
    expect(round.all('round')).toHaveLength(2);
    expect(round.all('effect-ended')).toMatchObject([{ kind: 'paralysed' }]);
    expect(game.endure().all('saved')).toEqual([]);
  });

  test('leaves a rot that magic cannot heal, and rest only one day in ten', () => {
    const game = against('mummy').savesPass();
    game.endure();
    expect(onAna(game)).toContain('diseased');
    const { play } = game.view();
    const healed = (day: number, magical: boolean) => {
      play.game.clock = day * DAY;
      return heal(play, game.character('ana'), 1, magical);
    };
    expect([healed(10, true), healed(9, false), healed(10, false)]).toEqual([0, 0, 1]);
  });
});

describe('a gaze', () => {
  const watchful = (monster: string, carries: string[] = []) =>
    against(monster, { level: 1, wields: ['sword'], carries }).savesPass();

  test.each(['basilisk', 'medusa'])('of a %s turns to stone whoever first comes near', (monster) => {
    const game = new Arena({ ana: {}, bo: {} }).spawn(monster);
    game.dice.saves = repeating(1, 20, 20, 20);
    game.endure();
    expect(onAna(game)).toContain('petrified');
    expect(game.effectsOn(game.character('bo'))).toContain('looking-away');
  });

  test('is harmless from afar, unless the party is surprised', () => {
    const game = against('basilisk', {}, { distance: 100 }).savesPass();
    expect(game.endure().all('saved')).toEqual([]);
    game.arrange(({ table }) => Object.assign(table.game.encounter ?? {}, { surprised: 'party' }));
    expect(game.endure().all('met-gaze')).toHaveLength(1);
  });

  test('is met in the round in which the sides close, before any blow', () => {
    const game = new Arena({ ana: { wields: ['sword'] }, bo: {} }).spawn('basilisk', { distance: 20 });
    game.dice.saves = repeating(1, 20, 20);
    expect(attacksBy(game.round('ana', 'attack'), 'party')).toEqual([]);
    expect(onAna(game)).toContain('petrified');
  });

  test('is met once, and looking away costs -4 to hit and 2 of armour class', () => {
    const game = watchful('basilisk');
    game.endure();
    const round = game.round('ana', 'attack');
    expect(round.all('met-gaze')).toEqual([]);
    expect(attacksBy(round, 'party')[0]?.roll?.bonus).toBe(-4);
    // THAC0 13 against AC 9 would need 4, and the gaze is no second attack.
    expect(attacksBy(round, 'foes')).toMatchObject([{ weapon: 'bite', roll: { needs: 2 } }]);
    later(game, 1);
    expect(onAna(game)).toEqual([]);
  });

  test('costs only -1 with a mirror, in which the basilisk may see itself', () => {
    const game = watchful('basilisk', ['mirror']);
    game.dice.combat = rolling(2, 3);
    const round = game.round('ana', 'attack');
    expect(attacksBy(round, 'party')[0]?.roll?.bonus).toBe(-1);
    expect(round.all('saw-itself')).toEqual([]);
    Object.assign(game.dice, { combat: rolling(2, 2), saves: lowest });
    expect(game.endure().all('effect-began')).toMatchObject([{ who: { name: 'Basilisk' }, kind: 'petrified' }]);
  });

  test.each([
    ['basilisk', 'petrified'],
    ['medusa', 'poisoned'],
  ])('once averted, leaves a %s its bite, and its victim %s', (monster, kind) => {
    const game = pair(monster);
    game.dice.saves = repeating(20, 20, 1);
    game.endure();
    expect(onAna(game)).toContain(kind);
  });
});

describe('a charm', () => {
  test.each([
    ['vampire-7', 1, -2],
    ['devil-swine', 1, -2],
    ['dryad', 1, -2],
    ['nixie', 10, 0],
  ])('by %s × %i is one save at %i', (monster, count, bonus) => {
    const game = new Arena({ ana: {}, bo: {} });
    game.dice.spawn = lowest;
    const round = game.spawn(monster, { count, distance: 30 }).endure();
    expect(round.all('saved')).toMatchObject([{ against: 'spells', roll: { bonus } }]);
    expect(onAna(game)).toContain('charmed');
  });

  test('by a dryad loses its victim to her tree within a minute', () => {
    const game = pair('dryad', {}, 30);
    game.endure();
    game.savesPass();
    for (let round = 1; round < 6; round++) game.endure();
    expect(game.character('ana').died?.of).toContain('vanishing');
  });

  test("in the harpies' song is saved against once by everyone", () => {
    const game = new Arena({ ana: {}, bo: {} }).spawn('harpy', { count: 2, distance: 100 });
    game.dice.saves = repeating(1, 20);
    expect(game.endure().all('saved')).toHaveLength(2);
    expect(onAna(game)).toContain('charmed');
    expect(game.endure().all('saved')).toEqual([]);
  });
});

test('it takes five sprites to curse, and fewer do nothing', () => {
  const curses = (count: number) => against('sprite', {}, { count }).endure().all('effect-began');
  expect(curses(4)).toEqual([]);
  expect(curses(9)).toMatchObject([{ kind: 'snouted' }]);
});

test("a troglodyte's stench costs -2 to hit", () => {
  const round = against('troglodyte', { wields: ['sword'] }).round('ana', 'attack');
  expect(attacksBy(round, 'party')[0]?.roll?.bonus).toBe(-2);
});

describe('a lycanthrope', () => {
  test.each([
    ['devil-swine', 2],
    ['werebear', 6],
    ['wereboar', 2],
    ['wererat', 1],
    ['weretiger', 4],
    ['werewolf', 2],
  ])('such as a %s infects by taking over half of the hit points', (monster, damage) => {
    const infected = (hp: number) => {
      const game = against(monster, { hp: 500 });
      game.arrange(({ table }) => Object.assign(table.game.party[0] ?? {}, { maxHp: hp }));
      game.endure();
      return onAna(game).includes('diseased');
    };
    expect([infected(damage * 2), infected(damage * 2 - 1)]).toEqual([false, true]);
  });

  test('leaves a disease that shows halfway, and then takes its victim', () => {
    const game = pair('werewolf', { hp: 3 });
    expect(game.endure().text).not.toContain('diseased');
    later(game, DAY);
    expect(game.state.effects.find(({ kind }) => kind === 'diseased')).not.toHaveProperty('hidden');
    later(game, 12 * DAY);
    expect(game.character('ana').died?.of).toContain('lycanthropy');
  });

  test.each(['devil-swine', 'werebear', 'wereboar', 'wererat', 'weretiger', 'werewolf'])(
    'such as a %s runs from wolfsbane',
    (monster) => {
      const round = against(monster, { carries: ['wolfsbane'] }).round('ana', 'use', { item: 'wolfsbane' });
      expect(round.all('routed')).toHaveLength(1);
    },
  );

  test('calls its animals, which come 1d4 rounds later', () => {
    const game = new Arena({ ana: {} }).spawn('werewolf');
    game.endure();
    expect(game.foes).toHaveLength(1);
    expect(game.endure().text).toMatch(/joined by \*\*.*wol/);
  });

  test('that is a werebear hugs', () => {
    expect(attacksBy(against('werebear').endure(), 'foes').at(-1)).toMatchObject({
      weapon: 'hug',
      harm: { amount: 2 },
    });
  });
});

describe('a vampire', () => {
  test('escapes as mist at 0 hit points, and earns its experience', () => {
    const game = against('vampire-7', { wields: ['sword-plus-1'] }, { hp: 2 });
    const round = game.round('ana', 'attack');
    expect(round.all('fell')).toEqual([]);
    expect(round.text).toContain('dissolves into mist');
    expect(game.state.expedition.monsterXp).toBe(1250);
  });

  test('must save to attack through garlic', () => {
    const game = against('vampire-8', { carries: ['garlic'] });
    expect(attacksBy(game.endure(), 'foes')).toEqual([]);
    expect(attacksBy(game.savesPass().endure(), 'foes')).toHaveLength(1);
  });

  test.each(['holy-symbol', 'mirror'])('passes over the bearer of a %s', (item) => {
    expect(attacksBy(pair('vampire-9', { carries: [item] }).endure(), 'foes')[0]?.target.name).toBe('Bo');
  });

  test('summons beasts', () => {
    const game = new Arena({ ana: {} }).spawn('vampire-7', { distance: 100 });
    game.dice.spawn = lowest;
    game.endure();
    expect(game.foes.filter(({ name }) => /rat/i.test(name))).toHaveLength(10);
  });

  test.each([
    ['wolf form', [2]],
    ['bat form', [1]],
    ['mist form', []],
  ])('takes %s at the word of the referee', (action, bites) => {
    const game = against('vampire-7');
    game.do('gm', 'tactics', { action });
    game.endure();
    expect(attacksBy(game.endure(), 'foes').map(({ harm }) => harm?.amount)).toEqual(bites);
    expect(game.character('ana').level).toBe(9);
  });
});
