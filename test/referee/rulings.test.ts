import { describe, expect, test } from 'vitest';
import { decide } from '../../src/table/decide.ts';
import { readWhisper } from '../../src/table/speech.ts';
import { must } from '../adventure/support.ts';
import { highest, loadedDice, lowest } from '../support/loaded-dice.ts';
import { type GameOptions, TestGame } from '../support/table.ts';
import { CRYPT } from './crypt.ts';

const CLIMB = { action: 'climb the statue' };

function table(options: GameOptions = {}): TestGame {
  return new TestGame({ pace: true, ...options }).join('ana', 'fighter', { dex: 13 }).join('bo', 'magic-user');
}

const queue = (game: TestGame) => game.view().table.rulings;
const oldest = (game: TestGame) => must(queue(game)[0]).id;
const ruledIn = (game: TestGame, hours: number) => game.wait(hours).flatMap((result) => result.all('ruled'));

describe('/do', () => {
  test('waits for the referee, who is notified, and changes nothing in the game', () => {
    const game = table();
    const before = game.state;
    expect(game.do('ana', 'do', CLIMB).all('ruling-awaited')).toMatchObject([{ users: ['gm'] }]);
    expect(queue(game)).toHaveLength(1);
    expect(game.state).toEqual(before);
  });

  test('holds up neither a move nor a round', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    game.do('gm', 'go', { where: 'dungeon' });
    game.do('gm', 'spawn', { monster: 'troll', distance: 240 });
    game.do('ana', 'attack', { target: 'troll' });
    game.do('bo', 'do', CLIMB);
    expect(game.do('bo', 'hold').all('round')).not.toEqual([]);
    expect(queue(game)).toHaveLength(2);
  });

  test('takes five from one character, and still has room for the others', () => {
    const game = table();
    for (let asked = 0; asked < 5; asked++) game.do('ana', 'do', CLIMB);
    expect(game.try('ana', 'do', CLIMB).refusal).toEqual({ code: 'queue-full', name: 'Ana', most: 5 });
    game.do('bo', 'do', CLIMB);
    game.do('gm', 'rule', { ruling: oldest(game), yes: true });
    game.do('ana', 'do', CLIMB);
  });

  test('is for those who can act', () => {
    const game = table();
    game.do('gm', 'condition', { condition: 'asleep', target: 'Ana' });
    expect(game.try('ana', 'do', CLIMB).refusal).toMatchObject({ code: 'cannot-act' });
    expect(game.try('cy', 'do', CLIMB).refusal).toEqual({ code: 'not-seated' });
  });
});

describe('an answer', () => {
  test('notifies whoever asked, and is given once', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    const answer = { ruling: oldest(game), yes: false };
    expect(game.try('ana', 'rule', answer).refusal).toMatchObject({ code: 'referee-only' });
    expect(game.do('gm', 'rule', answer).all('ruled')).toMatchObject([{ verdict: { yes: false }, users: ['ana'] }]);
    game.do('bo', 'do', CLIMB);
    expect(game.try('gm', 'rule', answer).refusal).toEqual({ code: 'already-ruled' });
  });

  test.each([
    [13, 0, 13, true],
    [13, 0, 14, false],
    [13, -4, 17, true],
    [13, 4, 10, false],
    [18, -4, 20, false],
    [3, 4, 1, true],
  ])('by a check of %i at %i, with a %i on the die, is %s', (dex, modifier, die, passed) => {
    const game = new TestGame().join('ana', 'fighter', { dex });
    game.do('ana', 'do', CLIMB);
    game.dice.free = loadedDice(die);
    const ruled = game.do('gm', 'rule', { ruling: oldest(game), ability: 'dex', modifier }).all('ruled');
    expect(ruled).toMatchObject([{ verdict: { roll: { sides: 20, passed } } }]);
  });

  test('can be given after its character has left', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    game.do('ana', 'leave');
    expect(game.do('gm', 'rule', { ruling: oldest(game), ability: 'dex' }).text).toContain('needs 1–13');
  });
});

describe('the bot rules', () => {
  test('at once with no referee: an even chance, or the check that was asked for', () => {
    const game = table({ refereed: false });
    game.dice.free = loadedDice(3, 4, 13);
    expect(game.do('ana', 'do', CLIMB).text).toContain('There is no referee, so the bot rolls: **yes**');
    expect(game.do('ana', 'do', CLIMB).text).toContain('**no** (3-in-6');
    expect(game.do('ana', 'do', { ...CLIMB, ability: 'dex' }).text).toContain('**yes** (DEX check');
    expect(queue(game)).toEqual([]);
  });

  test('for a referee who plays alone, until someone joins', () => {
    const game = new TestGame().join('gm', 'thief');
    expect(game.do('gm', 'do', CLIMB).all('ruled')).toMatchObject([{ standIn: 'alone' }]);
    expect(game.join('ana', 'fighter').do('gm', 'do', CLIMB).all('ruling-awaited')).toMatchObject([{ users: [] }]);
  });

  test('on all that waits when the referee goes away, and on the rest until they are back', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    game.do('bo', 'do', CLIMB);
    expect(game.do('gm', 'away', { days: 3 }).all('ruled')).toMatchObject([{ users: ['ana'] }, { users: ['bo'] }]);
    expect(game.do('ana', 'do', CLIMB).all('ruled')).toMatchObject([{ standIn: 'away' }]);
    game.wait(73);
    expect(game.do('ana', 'do', CLIMB).all('ruled')).toEqual([]);
  });

  test('on each at its own deadline, and stops waiting for a referee who has missed two', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    expect(ruledIn(game, 47)).toEqual([]);
    game.do('bo', 'do', CLIMB);
    expect(ruledIn(game, 2)).toMatchObject([{ standIn: 'deadline', users: ['ana'] }]);
    expect(ruledIn(game, 47)).toMatchObject([{ standIn: 'deadline', users: ['bo'] }]);
    expect(game.do('ana', 'do', CLIMB).all('ruled')).toMatchObject([{ standIn: 'away' }]);
    game.do('gm', 'narrate', { words: 'A bell rings.' });
    expect(game.do('ana', 'do', CLIMB).all('ruled')).toEqual([]);
  });

  test('on nothing while the game is paused', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    game.do('gm', 'pause');
    expect(ruledIn(game, 200)).toEqual([]);
    game.do('gm', 'resume');
    expect(ruledIn(game, 47)).toEqual([]);
    expect(ruledIn(game, 2)).toHaveLength(1);
  });

  test.each([lowest, highest])('and changes nothing but its dice', (dice) => {
    const game = table({ refereed: false });
    const before = game.state;
    game.dice.free = dice;
    game.do('ana', 'do', { action: 'find a bag of gold' });
    expect(game.state).toEqual(before);
  });
});

test.each([false, true])('a spell that is left to the referee joins the queue (in battle: %s)', (inBattle) => {
  const game = new TestGame().join('bo', 'magic-user').arrange(({ table: { game: state } }) => {
    must(state.party[0]).memorised = [{ spell: 'ventriloquism' }];
  });
  if (inBattle) game.do('gm', 'spawn', { monster: 'goblin', distance: 240, stance: 'attacking' });
  expect(game.do('bo', 'cast').all('ruling-awaited')).toMatchObject([{ users: ['gm'] }]);
  expect(queue(game)).toMatchObject([{ by: 'bo', question: { action: 'Ventriloquism' } }]);
});

test("a player's last ten whispers are kept, however many others get", () => {
  const game = table();
  const whisper = (to: string, words: string) => must(game.do('gm', 'whisper', { to, words }).all('whispered')[0]).id;
  const bos = whisper('Bo', 'yours');
  const [first = 0, second = 0] = Array.from({ length: 11 }, (_, count) => whisper('Ana', `number ${count + 1}`));
  expect(() => readWhisper(game.view('ana'), first)).toThrow('whisper-gone');
  expect(readWhisper(game.view('ana'), second).words).toBe('number 2');
  expect(readWhisper(game.view('bo'), bos).words).toBe('yours');
});

describe('a handover', () => {
  test('is for the host, the referee or a moderator', () => {
    const game = table();
    expect(game.try('ana', 'hand-over', { to: 'ana' }).refusal).toEqual({ code: 'host-only' });
    game.do('gm', 'hand-over', { to: 'ana', host: 'bo' });
    expect(game.try('gm', 'hand-over', { to: 'gm' }).refusal).toEqual({ code: 'host-only' });
    game.do('ana', 'hand-over', { bot: true });
    game.do('bo', 'hand-over', { to: 'cy' });
    expect(game.view().table).toMatchObject({ host: 'bo', referee: 'cy', game: { stocksItself: false } });
  });

  test('of an abandoned game can be made by whoever manages the channel', () => {
    const sitting = { ...table().view('cy'), moderator: true };
    decide(sitting, { type: 'hand-over', options: { to: 'ana', host: 'ana' } });
    expect(sitting.table).toMatchObject({ host: 'ana', referee: 'ana' });
  });

  test('to the bot lets a held encounter begin', () => {
    const game = new TestGame({ adventure: CRYPT }).join('ana', 'fighter');
    game.do('gm', 'settings', { holdEncounters: true });
    game.do('gm', 'move', { where: 'Gallery' });
    expect(game.do('ana', 'go', { where: 'east' }).all('held')).toHaveLength(1);
    expect(game.do('gm', 'hand-over', { bot: true }).all('met')).toHaveLength(1);
  });

  test('gives the new referee the queue, with its full time', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    game.wait(47);
    expect(game.do('gm', 'hand-over', { to: 'cy' }).all('referee-changed')).toMatchObject([{ users: ['cy'] }]);
    expect(ruledIn(game, 47)).toEqual([]);
    game.do('cy', 'rule', { ruling: oldest(game), inSix: 2 });
  });

  test('to the bot settles the queue', () => {
    const game = table();
    game.do('ana', 'do', CLIMB);
    expect(game.do('gm', 'hand-over', { bot: true }).all('ruled')).toMatchObject([{ standIn: 'no-referee' }]);
    expect(game.state.stocksItself).toBe(true);
  });
});
