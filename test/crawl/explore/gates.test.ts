import { describe, expect, it } from 'vitest';
import { lowest } from '../../support/loaded-dice.ts';
import { Delve, delve, level, twoRooms } from './support.ts';

const BEATS = 'refusal: Not yet., success: Pass friend.';
const KEY = `gate: { has-item: garlic, ${BEATS} }`;
const TOLL = `gate: { has-item: garlic, toll: true, ${BEATS} }`;
const PAIR = { party: { ana: 'fighter', bo: 'thief' } };
const refused = (game: Delve, command: 'open-door' | 'force' = 'open-door') => game.try('ana', command).refusal?.code;

describe('a gate on a door', () => {
  it.each(['open-door', 'force'] as const)('answers %s with its refusal beat, and costs nothing', (command) => {
    const game = delve(twoRooms(`${KEY}, stuck: true`));
    game.do('ana', 'routine', { listen: true, checkForTraps: true });
    const before = game.state;
    expect(game.try('ana', command).refusal).toEqual({ code: 'gate', what: 'east door', beat: 'Not yet.' });
    expect(game.state).toEqual(before);
  });

  it('opens for an item that anyone carries, gives its success beat, and takes nothing', () => {
    const game = delve(twoRooms(KEY), PAIR).carry('bo', { garlic: 1 });
    expect(game.do('ana', 'open-door').text).toContain('*Pass friend.*');
    expect([game.title, game.carried('bo', 'garlic')]).toEqual(['Vault (2)', 1]);
  });

  it('counts what is equipped, and what is in a dead member’s pack', () => {
    const game = delve(twoRooms('gate: { has-item: shield }'), PAIR);
    game.alter('bo', (bo) => Object.assign(bo, { hp: 0, items: [{ item: 'shield', count: 1, equipped: true }] }));
    expect(refused(game)).toBeUndefined();
  });

  it('stops opening once the key is dropped', () => {
    const game = delve(twoRooms(KEY)).carry('ana', { garlic: 1 });
    game.do('ana', 'drop', { item: 'garlic' });
    expect(refused(game)).toBe('gate');
  });

  it.each([
    ['true', true, true],
    ['true', 1, false],
    ['1', true, false],
    ['1', '1', false],
    ['"1"', '1', true],
    ['false', false, true],
    ['false', undefined, false],
  ])('asking for the flag %s, and finding %j, opens: %s', (wanted, value, opens) => {
    const game = delve(twoRooms(`gate: { flag-equals: { key: lever, value: ${wanted} } }`));
    if (value !== undefined) game.do('gm', 'flag', { key: 'lever', value });
    expect(refused(game)).toBe(opens ? undefined : 'gate');
  });

  it('asks for an effect on a member of the party, and one on anyone else will not do', () => {
    const game = delve(twoRooms('gate: { effect-active: warded }'), PAIR);
    game.do('gm', 'spawn', { monster: 'goblin', stance: 'friendly' });
    game.do('gm', 'condition', { condition: 'warded', target: 'Goblin' });
    expect(refused(game)).toBe('gate');
    game.do('gm', 'condition', { condition: 'warded', target: 'Bo' });
    expect(refused(game)).toBeUndefined();
  });

  it('takes one toll from the first holder in marching order, and says so before the door opens', () => {
    const game = delve(twoRooms(TOLL), PAIR).carry('ana', { garlic: 2 }).carry('bo', { garlic: 2 });
    game.do('ana', 'marching', { order: 'Bo' });
    expect(game.do('ana', 'open-door').text).toMatch(/Bo gives up.*\nAna opens/);
    expect([game.carried('ana', 'garlic'), game.carried('bo', 'garlic')]).toEqual([2, 1]);
  });

  it('is a separate layer from the lock, and takes no toll while that holds', () => {
    const game = delve(twoRooms(`${TOLL}, locked: true`), PAIR).carry('bo', { 'thieves-tools': 1, garlic: 1 });
    expect(game.do('ana', 'open-door').all('would-not-open')).toMatchObject([{ because: 'locked' }]);
    game.do('bo', 'drop', { item: 'garlic' });
    game.dice.exploring = lowest;
    game.do('ana', 'pick');
    expect(refused(game)).toBe('gate');
    game.do('ana', 'take');
    expect(refused(game)).toBeUndefined();
  });

  it('is not checked while the door stands open, and is again once it is closed', () => {
    const game = delve(twoRooms(`${KEY}, open: true`));
    game.go('east');
    game.do('ana', 'close');
    expect(refused(game)).toBe('gate');
  });
});

describe('a toll door', () => {
  const suite = (door: string) =>
    delve(level('|1@ D 2 A 3 |', { 1: `doors: { east: { ${door} } }` })).carry('ana', { garlic: 2 });

  it('stays open behind the party', () => {
    const game = suite(TOLL);
    for (const where of ['east', 'east', '1']) game.go(where);
    expect([game.title, game.carried('ana', 'garlic')]).toEqual(['Vault (1)', 1]);
  });

  it('that swings shut ends a longer walk, and charges again when it is tried', () => {
    const game = suite(`${TOLL}, swingsShut: true`);
    for (const where of ['east', 'east']) game.go(where);
    expect(game.go('1').all('gate-reached')).toHaveLength(1);
    expect([game.title, game.carried('ana', 'garlic')]).toEqual(['Room (2)', 1]);
    game.go('1');
    expect([game.title, game.carried('ana', 'garlic')]).toEqual(['Vault (1)', 0]);
  });

  it('is still ajar while the party can see it', () => {
    const game = delve(level('|1@ D . : 2 |', { 1: `doors: { east: { ${TOLL}, swingsShut: true } }` }));
    game.carry('ana', { garlic: 1 }).go('east');
    game.go('1');
    expect(game.title).toBe('Vault (1)');
  });
});

describe('a gate on stairs', () => {
  it('refuses, and then charges at every passing', () => {
    const game = delve(level('|1@   > |', { 1: `stairs: { down: { ${TOLL} } }` }) + level('|1< |', { number: 2 }));
    expect(game.try('ana', 'go', { where: 'down' }).refusal).toMatchObject({ code: 'gate', beat: 'Not yet.' });
    game.carry('ana', { garlic: 2 });
    expect(game.go('down').text).toContain('*Pass friend.*');
    for (const where of ['up', 'down']) game.go(where);
    expect(game.carried('ana', 'garlic')).toBe(0);
  });

  it('can bar the entrance itself', () => {
    const game = new Delve(level('|1@ |', { 1: `stairs: { out: { ${KEY} } }` }));
    expect(game.try('ana', 'go', { where: 'dungeon' }).refusal?.code).toBe('gate');
  });
});

describe('a gate that the party has turned away from', () => {
  /** The gate is east of the second room, and the third has a door further off. */
  const turnedAway = () => {
    const map = '+---+---+---+---+---+\n|5  D 3 A 1@A 2 D 4 |\n+---+---+---+---+---+';
    const game = delve(level(map, { 2: `doors: { east: { ${KEY} } }` }));
    for (const where of ['west', 'east', 'east']) game.go(where);
    game.do('ana', 'go', { where: 'onward', avoiding: 'east door' });
    return game;
  };

  it('is passed over while there is another way to explore, even from beside it', () => {
    const game = turnedAway();
    expect(game.state.position?.x).toBe(1);
    game.go('east');
    expect(game.go('east').buttons[0]).toBe('Explore onward');
    game.go('onward');
    expect(game.state.position?.x).toBe(1);
  });

  it('is come back to when nothing else is left', () => {
    const game = turnedAway();
    for (const where of ['onward', 'onward']) game.go(where);
    expect(game.state.position?.x).toBe(3);
    expect(game.try('ana', 'go', { where: 'onward' }).refusal?.code).toBe('gate');
  });
});
