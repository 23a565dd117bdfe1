import { describe, expect, test } from 'vitest';
import { placeTitle } from '../../src/crawl/explore/landmarks.ts';
import { HOUR, TURN } from '../../src/rules/time.ts';
import { must } from '../adventure/support.ts';
import { loadedDice, lowest } from '../support/loaded-dice.ts';
import { TestGame } from '../support/table.ts';
import { CRYPT } from './crypt.ts';

function inTheHall(adventure = CRYPT): TestGame {
  const game = new TestGame({ adventure }).join('ana', 'fighter').join('bo', 'cleric');
  game.do('ana', 'go', { where: 'dungeon' });
  return game.arrange(({ table }) => {
    for (const member of table.game.party) member.hp = member.maxHp = 10;
  });
}

const where = (game: TestGame) => placeTitle(game.view().play);
const health = (game: TestGame) => game.state.party.map(({ hp }) => hp);

describe('damage and healing', () => {
  test('roll once for the whole party, and healing stops at full', () => {
    const game = inTheHall();
    game.dice.free = loadedDice(2, 5);
    game.do('gm', 'damage', { amount: '2d6', target: 'party' });
    expect(health(game)).toEqual([3, 3]);
    game.do('gm', 'heal', { amount: '2', target: 'Ana' });
    game.do('gm', 'heal', { amount: '50', target: 'Bo' });
    expect([game.character('ana').hp, game.character('bo').hp]).toEqual([5, 10]);
  });

  test('get past any defence, and the last death wins the fight', () => {
    const game = inTheHall();
    game.do('gm', 'spawn', { monster: 'gargoyle' });
    expect(game.do('gm', 'damage', { amount: '99', target: 'gargoyle' }).all('victory')).toHaveLength(1);
    expect(game.state.expedition.monsterXp).toBeGreaterThan(0);
  });

  test('can wipe the party out', () => {
    expect(inTheHall().do('gm', 'damage', { amount: '10', target: 'party' }).all('wiped-out')).toHaveLength(1);
  });

  test('bring back the dead only by name', () => {
    const game = inTheHall();
    game.do('gm', 'damage', { amount: '10', target: 'Bo' });
    game.do('gm', 'heal', { target: 'party' });
    expect(game.character('bo').hp).toBe(0);
    game.do('gm', 'heal', { amount: '4', target: 'Bo' });
    expect(game.character('bo').hp).toBe(4);
    expect(game.character('bo').died).toBeUndefined();
  });

  test.each(['0', 'lots', '2-5'])('refuse an amount of %s', (amount) => {
    expect(inTheHall().try('gm', 'damage', { amount, target: 'Ana' }).refusal).toMatchObject({ code: 'bad-dice' });
  });
});

test('taking finds whoever has the thing, asks when several do, and reaches the purse', () => {
  const game = inTheHall().arrange(({ play }) => {
    for (const member of play.game.party) Object.assign(member, { purse: 30, items: [{ item: 'garlic', count: 3 }] });
  });
  expect(game.try('gm', 'confiscate', { item: 'garlic' }).refusal).toMatchObject({ code: 'ambiguous' });
  game.do('gm', 'confiscate', { item: 'garlic', from: 'Ana' });
  game.do('gm', 'confiscate', { item: 'garlic', count: 2 });
  game.do('gm', 'confiscate', { item: 'purse', from: 'Bo', count: 12 });
  expect(game.character('ana')).toMatchObject({ items: [], purse: 30 });
  expect(game.character('bo')).toMatchObject({ items: [{ item: 'garlic', count: 1 }], purse: 18 });
});

describe('a door', () => {
  test('is unlocked unnoticed, unless the party knew that it was locked', () => {
    expect(inTheHall().do('gm', 'door', { state: 'shut', which: 'east' }).text).toBe('');
    const game = inTheHall();
    game.do('ana', 'open-door');
    expect(game.do('gm', 'door', { state: 'shut', which: 'east' }).text).toContain('The east door gives a click.');
    game.do('ana', 'open-door');
    expect(where(game)).toBe('Gallery (2)');
  });

  test('can be slammed and locked behind the party', () => {
    const game = inTheHall();
    game.do('gm', 'door', { state: 'open', which: 'east' });
    game.do('ana', 'go', { where: 'east' });
    expect(game.do('gm', 'door', { state: 'locked', which: 'west' }).text).toContain('The west door swings shut.');
    expect(game.do('ana', 'go', { where: 'west' }).all('would-not-open')).toMatchObject([{ because: 'locked' }]);
  });

  test('that is secret stays so until it opens', () => {
    const game = inTheHall();
    expect(game.do('gm', 'door', { state: 'stuck', which: 'south' }).text).toBe('');
    expect(game.try('ana', 'go', { where: 'south' }).refusal).toBeDefined();
    expect(game.do('gm', 'door', { state: 'open', which: 'south' }).text).toContain('secret door swings open');
    game.do('ana', 'go', { where: 'south' });
    expect(where(game)).toBe('Closet (2)');
  });

  test('elsewhere changes without a word', () => {
    const game = inTheHall();
    expect(game.do('gm', 'door', { state: 'locked', which: 'east', room: '2' }).text).toBe('');
    game.do('gm', 'move', { where: '2' });
    expect(game.do('ana', 'go', { where: 'east' }).all('would-not-open')).toMatchObject([{ because: 'locked' }]);
  });
});

test('revealing gives the party one secret at a time', () => {
  const game = inTheHall();
  expect(game.try('gm', 'reveal').refusal).toMatchObject({ options: ['south secret door', 'hidden urn'] });
  expect(game.do('gm', 'reveal', { what: 'urn' }).text).not.toContain('secret door');
  expect(game.do('ana', 'open-chest').text).toContain('gem');
  game.do('gm', 'reveal');
  game.do('ana', 'go', { where: 'south' });
  expect(where(game)).toBe('Closet (2)');
});

test('moving passes locked doors, meets whoever is there, and goes to town and back', () => {
  const game = inTheHall();
  expect(game.do('gm', 'move', { where: 'Den' }).all('met')).toHaveLength(1);
  expect(game.do('gm', 'move', { where: 'town' }).all('came-home')).toHaveLength(1);
  expect(game.state.encounter).toBeUndefined();
  expect(game.do('gm', 'move', { where: '3' }).all('arrived')).toMatchObject([{ place: { dark: false } }]);
  expect(game.state.encounter?.groups[0]?.members).toHaveLength(2);
});

describe('time', () => {
  const HAUNTED = CRYPT.replace('inSix: 0', 'inSix: 6');

  test('burns torches, and brings no wanderers unasked', () => {
    const game = inTheHall(HAUNTED);
    const { clock } = game.state;
    const passed = game.do('gm', 'time', { amount: 1, unit: 'hours' });
    expect(passed.all('light-out')).toHaveLength(1);
    expect(passed.all('met')).toEqual([]);
    expect(game.state.clock).toBe(clock + HOUR);
  });

  test('is cut short by wanderers when asked', () => {
    const game = inTheHall(HAUNTED);
    const { clock } = game.state;
    expect(game.do('gm', 'time', { amount: 20, wandering: true }).all('met')).toHaveLength(1);
    expect(game.state.clock).toBeLessThanOrEqual(clock + 2 * TURN);
  });

  test('passes a week at most in the dungeon, and longer in town', () => {
    const game = inTheHall();
    expect(game.try('gm', 'time', { amount: 8, unit: 'days' }).refusal).toEqual({ code: 'too-long-below' });
    game.do('gm', 'move', { where: 'town' });
    expect(game.do('gm', 'time', { amount: 8, unit: 'days' }).text).toContain('8 days pass.');
  });

  test('does not pass in the middle of a battle', () => {
    const game = inTheHall();
    game.do('gm', 'spawn', { monster: 'goblin', distance: 240, stance: 'attacking' });
    expect(game.try('gm', 'time', { amount: 1 }).refusal).toEqual({ code: 'not-mid-battle' });
  });
});

describe('dismissing', () => {
  test('takes one, a kind or all, for no experience or treasure', () => {
    const game = inTheHall();
    game.dice.treasure = lowest;
    game.do('gm', 'spawn', { monster: 'goblin', count: 3 });
    game.do('gm', 'spawn', { monster: 'orc' });
    expect(must(game.do('gm', 'dismiss', { foe: 'goblin 2' }).all('dismissed')[0]).who).toHaveLength(1);
    expect(must(game.do('gm', 'dismiss', { foe: 'goblins' }).all('dismissed')[0]).who).toHaveLength(2);
    expect(game.do('gm', 'dismiss').all('treasure')).toEqual([]);
    expect(game.state.encounter).toBeUndefined();
    expect(game.state.expedition.monsterXp).toBe(0);
  });

  test('leaves the party what it has slain, and the room stays empty', () => {
    const game = inTheHall();
    game.do('gm', 'move', { where: 'Den' });
    game.do('gm', 'damage', { amount: '20', target: 'goblin 1' });
    game.do('gm', 'dismiss');
    expect(game.state.expedition.monsterXp).toBe(5);
    game.do('gm', 'move', { where: 'Hall' });
    expect(game.do('gm', 'move', { where: 'Den' }).all('met')).toEqual([]);
  });
});

test('the bot, on taking over, stocks what is left of the level that the party is on', () => {
  const game = inTheHall();
  game.do('gm', 'hand-over', { bot: true });
  const [level] = game.view().play.levels.values();
  expect(level?.rooms.filter(({ stocked }) => stocked).map(({ key }) => key)).toEqual(['2', '4']);
});
