import { describe, expect, it } from 'vitest';
import { highest, lowest, repeating } from '../../support/loaded-dice.ts';
import { DART, Delve, delve, level, twoRooms, withTrap } from './support.ts';

const PAIR = { party: { ana: 'fighter', bo: 'thief' } };
/** Four squares, with a secret door at the far end. */
const HALL = '|1@   .   .   . S 2 |';

function search(game: Delve, face: number, where?: string) {
  game.dice.hidden = repeating(face);
  return game.do('ana', 'search', { where });
}

describe('searching', () => {
  it('takes a turn for each square and searcher, and says how many first', () => {
    const game = delve(level(HALL), PAIR);
    expect(game.around.searchTurns).toBe(2);
    expect(search(game, 6).all('hidden-roll')).toHaveLength(4);
    expect(game.state.clock).toBe(120);
  });

  it('gives its cost on its button', () => {
    expect(delve(level('|1@ A 2   .   . |')).go('east').buttons).toContain('Search (3 turns)');
  });

  it('swallows a part-used turn', () => {
    const game = delve(twoRooms(''));
    game.go('east');
    search(game, 6);
    expect(game.state.clock).toBe(60);
  });

  it('gives everyone one try at each square', () => {
    const game = delve(level('|1@ |'), PAIR);
    search(game, 6);
    expect(search(game, 6).buttons).not.toContain('Search');
    expect(game.try('ana', 'search').refusal?.code).toBe('all-tried');
  });

  it('can be kept to one wall', () => {
    const game = delve(level(HALL));
    expect(search(game, 1, 'east wall').buttons).toContain('Open east secret door');
    expect(game.state.clock).toBe(60);
  });

  it('is interrupted by wanderers, and later takes up where it left off', () => {
    const game = delve(level(HALL, { level: 'wandering: { inSix: 1, everyTurns: 1 }' }), PAIR);
    Object.assign(game.dice, { wandering: lowest, encounter: highest });
    expect(search(game, 6).all('searched')).toMatchObject([{ turns: 1, interrupted: true }]);
    expect(game.around.searchTurns).toBe(1);
  });

  it('covers the passage already walked, and says where a find is', () => {
    const game = delve(level('+---+---+---+\n|1@ : .   . |\n+---+-S-+---+\n    | 2 |\n    +---+'));
    game.go('east');
    expect(search(game, 1).text).toContain('**secret door** in the south wall, at Junction (J1)');
  });

  it.each([
    ['fighter', 1, ['secret-door', 'trap']],
    ['fighter', 2, []],
    ['elf', 2, ['secret-door']],
    ['dwarf', 2, ['trap', 'trick']],
    ['dwarf', 3, []],
  ])('by a %s who rolls %i finds %j', (className, face, finds) => {
    const map = level('|1@ S 2 |', { 1: `trap: ${DART}\nconstructionTrick: a slope` });
    const { game } = withTrap(
      false,
      (seed) => new Delve(map, { seed, party: { ana: className } }),
      (each) => each.go('dungeon'),
    );
    expect(search(game, face).all('found')).toMatchObject(finds.map((kind) => ({ kind })));
  });

  it('finds a hidden cache whatever the die', () => {
    const game = delve(level('|1@ |', { 1: 'treasure: { hidden: true, coins: { gp: 7 } }' }));
    expect(game.around.floor).toBeUndefined();
    expect(search(game, 6).text).toContain('**Here:** 7 gp');
  });
});

describe('a room trap', () => {
  const trapped = (victims: string) => (seed: string) =>
    delve(level('|1@ A 2 |', { 2: `trap: { name: pit, ${victims} steps: [{ damage: 1d2 }] }` }), {
      seed,
      party: { ana: 'fighter', bo: 'thief', cy: 'cleric', di: 'thief' },
    });
  const stepIn = (game: Delve) => game.go('east');

  it.each([
    ['', [true, true, true, false]],
    ['victims: first,', [true, false, false, false]],
    ['victims: everyone,', [true, true, true, true]],
  ])('with “%s” hurts %j', (victims, hurt) => {
    expect(withTrap(true, trapped(victims), stepIn).game.state.party.map(({ hp }) => hp < 50)).toEqual(hurt);
  });

  it('has 2 chances in 6 at every entry, until it is found', () => {
    const { game, result } = withTrap(false, trapped(''), stepIn);
    expect(result.all('hidden-roll')).toMatchObject([{ roll: { needs: 2, sides: 6 } }]);
    expect(search(game, 1).text).toContain('**Trap:** pit');
    game.go('west');
    expect(stepIn(game).all('hidden-roll')).toEqual([]);
  });
});

describe('a trapped chest', () => {
  function found(seed = '1'): Delve {
    const game = delve(level('|1@ |', { 1: `treasure: { trap: ${DART}, coins: { gp: 7 } }` }), { ...PAIR, seed });
    search(game, 1, 'chest');
    return game;
  }

  it('can be checked only by a thief', () => {
    const game = delve(level('|1@ |', { 1: `treasure: { trap: ${DART}, coins: { gp: 7 } }` }));
    expect(game.try('ana', 'search', { where: 'chest' }).refusal?.code).toBe('nobody-can');
  });

  it('stays live once found, and hurts whoever opens it', () => {
    const { game } = withTrap(true, found, (each) => each.do('bo', 'open-chest'));
    expect(game.state.party.map(({ hp }) => hp < 50)).toEqual([false, true]);
  });

  it('is safe once disarmed, which takes a turn', () => {
    const game = found();
    game.dice.exploring = lowest;
    game.do('ana', 'disarm');
    expect(game.state.clock).toBe(120);
    expect(game.do('ana', 'open-chest').all('hidden-roll')).toEqual([]);
  });

  it('stays set after a botch, and that thief has no second try', () => {
    const game = found();
    game.dice.exploring = highest;
    expect(game.do('ana', 'disarm').text).toContain('chest (trapped)');
    expect(game.try('ana', 'disarm').refusal?.code).toBe('all-tried');
  });
});

it('a locked chest can be smashed, slowly and loudly', () => {
  const game = delve(level('|1@ |', { 1: 'treasure: { container: chest, locked: true, coins: { gp: 7 } }' }));
  expect(game.do('ana', 'open-chest').buttons).toContain('Smash chest');
  expect(game.do('ana', 'open-chest', { smash: true }).text).toContain('**Here:** 7 gp');
  expect([game.state.clock, game.state.expedition.noisy]).toEqual([60, true]);
});
