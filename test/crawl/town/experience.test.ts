import { describe, expect, it } from 'vitest';
import { highest, lowest } from '../../support/loaded-dice.ts';
import { TestGame } from '../../support/table.ts';
import { change, goHome, hireOne, kill, raid, set, setOut, vault } from './support.ts';

const HOARD = '{ coins: { gp: 100, sp: 200 }, items: [{ item: gem, value: 500 }, sword-plus-1] }';
const immediate = { ruleset: { xp_award_timing: 'immediate' } } as const;

/** A goblin is worth 5 XP. */
function slayGoblin(game: TestGame) {
  game.do('gm', 'spawn', { monster: 'goblin', count: 1, distance: 5 });
  kill(game, 'Goblin');
  game.dice.treasure = lowest;
  return game.do('gm', 'resolve');
}

describe('dividing experience', () => {
  it('gives four characters 200 each of 1,000 and a retainer 100, and shows the working', () => {
    const game = vault('{ coins: { gp: 1000 } }');
    for (const user of ['ana', 'bo', 'cy', 'di']) game.join(user, 'fighter');
    const retainer = hireOne(game);
    const { text } = raid(game);
    expect(['ana', 'bo', 'cy', 'di'].map((user) => game.character(user).xp)).toEqual([200, 200, 200, 200]);
    expect(game.creature(retainer)).toMatchObject({ xp: 100 });
    expect(text).toContain('1,000 for treasure, ÷ 5 = 200 each');
    expect(text).toContain(`${retainer} **+100** (half, as a retainer)`);
  });

  it('rounds a prime requisite bonus down', () => {
    const game = new TestGame().join('ana', 'fighter', { str: 13 });
    expect(game.do('gm', 'xp', { amount: 119 }).text).toContain('**+124** (+5%)');
  });

  it('counts only survivors, who also get what the dead were carrying', () => {
    const game = vault('{ coins: { gp: 100 } }').join('ana', 'fighter').join('bo', 'fighter');
    setOut(game);
    game.do('ana', 'take');
    kill(game, 'Bo');
    goHome(game);
    expect([game.character('ana').xp, game.character('bo').xp]).toEqual([100, 0]);
  });

  it('raises one level at a time, stopping a point short of the next', () => {
    const game = new TestGame().join('ana', 'fighter');
    const { maxHp } = game.character('ana');
    game.dice.town = highest;
    game.do('gm', 'xp', { amount: 50_000 });
    expect(game.character('ana')).toMatchObject({ level: 2, xp: 3999, maxHp: maxHp + 8 });
    game.do('gm', 'xp', { amount: 1 });
    expect(game.character('ana').level).toBe(3);
  });

  it('lets the referee, and nobody else, reward one character', () => {
    const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
    expect(game.try('ana', 'xp', { amount: 50 }).refusal?.code).toBe('referee-only');
    game.do('gm', 'xp', { amount: 50, to: 'bo' });
    expect([game.character('ana').xp, game.character('bo').xp]).toEqual([0, 50]);
  });
});

describe('experience on return', () => {
  it('waits for town, and counts monsters, coins and gems but not magic or purses', () => {
    const game = vault(HOARD).join('ana', 'fighter');
    set(game, 'Ana', { purse: 900 });
    setOut(game);
    game.do('ana', 'take');
    slayGoblin(game);
    expect(game.character('ana').xp).toBe(0);
    expect(goHome(game).text).toContain('5 for monsters + 620 for treasure = 625');
  });
});

describe('immediate experience', () => {
  it('comes as treasure is taken and as a fight ends, and not again at home', () => {
    const game = vault(HOARD, immediate).join('ana', 'fighter');
    setOut(game);
    game.do('ana', 'take');
    expect(game.character('ana').xp).toBe(620);
    slayGoblin(game);
    expect(game.character('ana').xp).toBe(625);
    expect(goHome(game).all('xp-awarded')).toEqual([]);
  });

  it('does not charge coins that were lost against the next ones found', () => {
    const game = vault('{ coins: { gp: 100, pp: 10 } }', immediate).join('ana', 'fighter');
    setOut(game);
    game.do('ana', 'take', { item: 'gold' });
    change(game, 'Ana', (ana) => Object.assign(ana, { loot: {} }));
    game.do('ana', 'rest');
    game.do('ana', 'take');
    expect(game.character('ana').xp).toBe(150);
  });
});

describe.each(['on_return', 'immediate'] as const)('the same gold never scores twice (%s)', (xp_award_timing) => {
  const start = () => vault(HOARD, { ruleset: { xp_award_timing } }).join('ana', 'fighter');

  it('when carried out, in and out again', () => {
    const game = start();
    raid(game);
    setOut(game);
    goHome(game);
    expect(game.character('ana').xp).toBe(620);
  });

  it('when dropped, left for another trip and picked up', () => {
    const game = start();
    setOut(game);
    game.do('ana', 'take');
    game.do('ana', 'drop', { item: 'coins' });
    game.do('ana', 'take');
    game.do('ana', 'drop', { item: 'gold', count: 40 });
    goHome(game);
    setOut(game);
    game.do('ana', 'drop', { item: 'gem' });
    game.do('ana', 'take');
    goHome(game);
    expect(game.character('ana').xp).toBe(620);
  });

  it('when sold, spent, and the goods carried in and out and sold', () => {
    const game = start();
    raid(game);
    game.do('ana', 'sell', { item: 'gem' });
    game.do('ana', 'buy', { item: 'holy water', count: 4 });
    setOut(game);
    game.do('ana', 'drop', { item: 'holy water' });
    game.do('ana', 'take');
    goHome(game);
    game.do('ana', 'sell', { item: 'holy water' });
    expect(game.character('ana').xp).toBe(620);
  });

  it('and a gem that was never in the dungeon does not score at all', () => {
    const game = start();
    game.do('gm', 'grant', { item: 'gem' });
    setOut(game);
    goHome(game);
    expect(game.character('ana').xp).toBe(0);
  });
});
