import { describe, expect, it } from 'vitest';
import { DAY, TURN } from '../../../src/rules/time.ts';
import { highest, lowest } from '../../support/loaded-dice.ts';
import { ARENA, TestGame } from '../../support/table.ts';
import { countOf, set, setOut } from './support.ts';

const SLEEP = { spell: 'sleep' };
const LIGHT = { spell: 'light-mu' };
const SUPPLIES = [
  { item: 'torch', count: 6 },
  { item: 'rations-iron', count: 2 },
  { item: 'waterskin', count: 3 },
];

/** A magic-user with 1 hit point of 10, who has cast her spell. */
function weary(adventure = ARENA): TestGame {
  const game = new TestGame({ adventure }).join('ana', 'magic-user');
  set(game, 'Ana', { hp: 1, maxHp: 10, spellBook: ['sleep'], prepared: [SLEEP], memorised: [], items: SUPPLIES });
  game.dice.town = highest;
  return game;
}

describe('resting in town', () => {
  it('mends 1d3 a day until everyone is healed, and eats no rations', () => {
    const game = weary();
    game.do('ana', 'rest', { length: 'healed' });
    expect(game.state.clock).toBe(3 * DAY);
    expect(game.character('ana')).toMatchObject({ hp: 10, memorised: [SLEEP], items: SUPPLIES });
    expect(game.try('ana', 'rest', { length: 'healed' }).refusal?.code).toBe('nobody-hurt');
  });

  it("is by default until dawn, which brings yesterday's spells but is too short to heal", () => {
    const game = weary();
    game.do('ana', 'rest', { turns: 6 });
    game.do('ana', 'rest');
    expect(game.state.clock).toBe(DAY);
    expect(game.character('ana')).toMatchObject({ hp: 1, memorised: [SLEEP] });
  });
});

describe('resting in the dungeon', () => {
  it('is by default one turn, which brings back nothing', () => {
    const game = weary();
    setOut(game);
    game.do('ana', 'rest');
    expect([game.state.clock, game.character('ana').memorised]).toEqual([TURN, []]);
  });

  it('takes 48 turns for a night, burns no torches meanwhile, and brings spells once a day', () => {
    const game = weary();
    setOut(game);
    game.do('ana', 'rest', { length: 'night' });
    expect(game.state.clock).toBe(48 * TURN);
    expect(game.character('ana').memorised).toEqual([SLEEP]);
    expect(countOf(game.character('ana'), 'torch')).toBe(4);
    set(game, 'Ana', { memorised: [] });
    expect(game.do('ana', 'rest', { length: 'night' }).text).toContain('only once a day');
    expect(game.character('ana').memorised).toEqual([]);
  });

  it.each(['night', 'healed'] as const)('brings nothing if wanderers break it (%s)', (length) => {
    const game = weary(ARENA.replace('inSix: 0', 'inSix: 1'));
    setOut(game);
    game.dice.wandering = lowest;
    expect(game.do('ana', 'rest', { length }).all('slept')).toMatchObject([{ broken: true }]);
    expect(game.state.clock).toBeLessThan(4 * TURN);
    expect(game.state.habits.light).toBe(true);
    expect(game.state.town.wokeAt).toBeUndefined();
  });

  it('heals by the day until the food runs out', () => {
    const game = weary();
    setOut(game);
    expect(game.do('ana', 'rest', { length: 'healed' }).text).toContain('too little food');
    expect(game.character('ana').hp).toBe(7);
  });
});

describe('preparing spells', () => {
  /** Second level, with two slots and nothing cast. */
  function scholar(): TestGame {
    const game = new TestGame().join('ana', 'magic-user');
    const spells = { prepared: [SLEEP, LIGHT], memorised: [SLEEP, LIGHT] };
    set(game, 'Ana', { level: 2, xp: 2500, spellBook: ['sleep', LIGHT.spell], ...spells });
    return game;
  }

  it('takes a list, with repeats and reversed forms', () => {
    const game = scholar();
    game.do('ana', 'prepare', { spells: 'sleep, sleep' });
    expect(game.character('ana').memorised).toEqual([SLEEP, SLEEP]);
    game.do('ana', 'prepare', { spells: 'darkness' });
    expect(game.character('ana').memorised).toEqual([{ ...LIGHT, reversed: true }, SLEEP]);
  });

  it('changes one slot', () => {
    const game = scholar();
    game.do('ana', 'prepare', { spells: 'sleep', slot: 2 });
    expect(game.character('ana').memorised).toEqual([SLEEP, SLEEP]);
  });

  it('refuses too many, what is not in the book, and fighters', () => {
    const game = scholar().join('bo', 'fighter');
    expect(game.try('ana', 'prepare', { spells: 'sleep, sleep, light' }).refusal).toMatchObject({ slots: 2 });
    expect(game.try('ana', 'prepare', { spells: 'magic missile' }).refusal?.code).toBe('no-such');
    expect(game.try('bo', 'prepare', { spells: 'sleep' }).refusal?.code).toBe('no-spells');
  });

  it('waits for the morning once a spell is cast', () => {
    const game = scholar();
    set(game, 'Ana', { memorised: [LIGHT] });
    game.do('ana', 'prepare', { spells: 'sleep, sleep' });
    expect(game.character('ana').memorised).toEqual([LIGHT]);
    game.do('ana', 'rest');
    expect(game.character('ana').memorised).toEqual([SLEEP, SLEEP]);
  });

  it('takes effect in the dungeon only on waking', () => {
    const game = scholar();
    setOut(game);
    game.do('ana', 'prepare', { spells: 'sleep, sleep' });
    expect(game.character('ana').memorised).toEqual([SLEEP, LIGHT]);
    game.do('ana', 'rest', { length: 'night' });
    game.do('ana', 'prepare', { spells: 'light, light' });
    expect(game.character('ana').memorised).toEqual([LIGHT, LIGHT]);
  });

  it('lets the spell that comes with a level be exchanged, once and before setting out', () => {
    const [game, hasty] = [scholar(), scholar()];
    for (const each of [game, hasty]) each.do('gm', 'xp', { amount: 2500 });
    const learn = game.character('ana').spellBook.includes('knock') ? 'web' : 'knock';
    game.do('ana', 'learn', { learn });
    expect(game.character('ana').spellBook).toEqual(['sleep', LIGHT.spell, learn]);
    expect(game.character('ana').prepared).toContainEqual({ spell: learn });
    expect(game.try('ana', 'learn', { learn: 'levitate' }).refusal?.code).toBe('no-lesson');
    setOut(hasty);
    hasty.do('ana', 'go', { where: 'town' });
    expect(hasty.try('ana', 'learn', { learn }).refusal?.code).toBe('no-lesson');
  });
});
