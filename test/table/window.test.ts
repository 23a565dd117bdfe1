import { describe, expect, test } from 'vitest';
import { nextDeadline } from '../../src/table/deadlines.ts';
import { setStandingOrders } from '../../src/table/standing-orders.ts';
import { awaited } from '../../src/table/window.ts';
import { rolling } from '../support/arena.ts';
import type { Result, TestGame } from '../support/table.ts';
import { battle } from './support.ts';

const OIL = { item: 'oil-flask', count: 1 };

const roundsIn = (...results: Result[]) => results.flatMap((result) => result.all('round')).length;
const waitingOn = (game: TestGame) => awaited(game.view()).map(({ name }) => name);
const order = (game: TestGame) => game.state.party.map(({ name }) => name);
const setHp = (game: TestGame, index: number, hp: number) =>
  game.arrange(({ table }) => Object.assign(table.game.party[index] ?? {}, { hp }));

describe('a round', () => {
  test('waits for the last order, and an order can be changed until then', () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'attack');
    expect(roundsIn(game.do('ana', 'hold'))).toBe(0);
    expect(
      game
        .do('bo', 'attack')
        .all('attack')
        .some(({ who }) => who.name === 'Ana'),
    ).toBe(false);
  });

  test('reminds only those awaited, once, and then follows their standing orders', () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'attack');
    const [reminder, ...early] = game.wait(23);
    expect([reminder?.all('reminder'), early]).toEqual([[{ type: 'reminder', users: ['bo'] }], []]);
    const [round] = game.wait(1);
    expect(round?.text).toContain('On standing orders: Bo');
    expect(round?.all('attack').some(({ who }) => who.name === 'Bo')).toBe(true);
  });

  test('takes as long as the settings say', () => {
    const game = battle(['ana', 'bo']);
    game.do('gm', 'settings', { fightHours: 6 });
    game.do('ana', 'attack');
    expect(roundsIn(...game.wait(6))).toBeGreaterThan(0);
  });
});

describe('a character behind the front rank', () => {
  /** Three fighters in front, and Di behind them with bare hands and these spells. */
  function withDi(...spells: string[]): TestGame {
    const game = battle(['ana', 'bo', 'cy']).join('di', 'magic-user');
    const memorised = spells.map((spell) => ({ spell }));
    return game.arrange(({ table }) => Object.assign(table.game.party.at(-1) ?? {}, { items: [], memorised }));
  }
  const allAttack = (game: TestGame) => ['ana', 'bo', 'cy'].map((user) => game.do(user, 'attack'));

  test('with nothing to decide is not waited for', () => {
    expect(roundsIn(...allAttack(withDi()))).toBe(5);
  });

  test.each([
    ['a spell', () => withDi('magic-missile')],
    ['a flask of oil', () => withDi().arrange(({ table }) => table.game.party.at(-1)?.items.push(OIL))],
    [
      'a wish to be consulted',
      () => withDi().arrange((sitting) => setStandingOrders(sitting, { consult: true }), 'di'),
    ],
  ])('with %s is waited for', (_, prepare) => {
    const game = prepare();
    allAttack(game);
    expect(waitingOn(game)).toEqual(['Di']);
  });

  test('who casts their last spell does not stop a routine fight', () => {
    const game = withDi('magic-missile');
    allAttack(game);
    const post = game.do('di', 'cast', { spell: 'magic missile' });
    expect([roundsIn(post), post.all('feat').length]).toEqual([5, 1]);
  });

  test("who has another is the only one asked again, since the others' attacks stand", () => {
    const game = withDi('magic-missile', 'magic-missile');
    allAttack(game);
    expect([roundsIn(game.do('di', 'cast', { spell: 'magic missile' })), waitingOn(game)]).toEqual([1, ['Di']]);
    expect(game.do('di', 'hold').all('on-standing-orders')).toEqual([]);
  });

  test('is not overrun by those attacks if nobody posts', () => {
    const game = withDi('magic-missile', 'magic-missile');
    allAttack(game);
    game.do('di', 'cast', { spell: 'magic missile' });
    expect(roundsIn(...game.wait(30))).toBe(0);
  });
});

describe('a routine fight', () => {
  test('runs five rounds in one post', () => {
    expect(roundsIn(battle(['ana']).do('ana', 'attack'))).toBe(5);
  });

  test('stops as soon as someone is badly hurt', () => {
    expect(roundsIn(setHp(battle(['ana']), 0, 52).do('ana', 'attack'))).toBe(2);
  });

  test('stops when someone falls', () => {
    const game = setHp(battle(['ana', 'bo']), 0, 1);
    game.do('ana', 'attack');
    expect(roundsIn(game.do('bo', 'attack'))).toBe(1);
  });

  test('stops when the foe does something new, and not when it does it again', () => {
    const game = battle(['ana']);
    game.do('gm', 'spawn', { monster: 'gargoyle', distance: 5 });
    expect(roundsIn(game.do('ana', 'attack', { target: 'gargoyle' }))).toBe(1);
    expect(roundsIn(game.do('ana', 'attack', { target: 'gargoyle' }))).toBe(5);
  });

  test('does not repeat an order that uses something up', () => {
    const game = battle(['ana']);
    game.do('gm', 'grant', { item: 'oil flask', count: 5 });
    expect(roundsIn(game.do('ana', 'attack', { weapon: 'oil' }))).toBe(1);
  });

  test('goes a round at a time for a player who asks', () => {
    const game = battle(['ana']);
    game.do('ana', 'orders', { consult: true });
    expect(roundsIn(game.do('ana', 'attack'))).toBe(1);
  });
});

describe('standing orders', () => {
  test('withdraw a character at half hit points, if someone fitter can step up', () => {
    const game = setHp(battle(['ana', 'bo', 'cy', 'di']), 0, 50);
    const [hurt] = order(game);
    game.do('gm', 'resolve');
    expect(order(game).at(-1)).toBe(hurt);
  });

  test.each([
    [undefined, 1],
    [true, 0],
  ])('with spells: %s leave %i memorised', (spells, left) => {
    const game = battle(['ana']).join('bo', 'magic-user');
    game.arrange(({ table }) =>
      Object.assign(table.game.party.at(-1) ?? {}, { hp: 50, memorised: [{ spell: 'magic-missile' }] }),
    );
    if (spells) game.do('bo', 'orders', { spells });
    game.do('gm', 'resolve');
    expect(game.character('bo').memorised).toHaveLength(left);
  });

  test('to shoot keep a character at a distance', () => {
    const game = battle(['ana']);
    game.do('gm', 'grant', { item: 'long bow' });
    game.do('gm', 'grant', { item: 'arrows', count: 9 });
    game.arrange(({ table }) => Object.assign(table.game.encounter?.groups[0] ?? {}, { distance: 20 }));
    game.do('ana', 'orders', { tactic: 'shoot' });
    expect(game.do('gm', 'resolve').all('attack')[0]?.weapon).toBe('Long bow');
  });
});

describe('a player who is absent', () => {
  test('is not waited for, and their character keeps to the rear until they post again', () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'away');
    expect([waitingOn(game), order(game)]).toEqual([['Bo'], ['Bo', 'Ana']]);
    expect(game.do('ana', 'roll', { dice: 'd6' }).all('came-back')).toHaveLength(1);
    expect(waitingOn(game)).toContain('Ana');
  });

  test('for so many days is waited for again after them', () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'away', { days: 3 });
    game.wait(73);
    expect(roundsIn(game.do('bo', 'attack'))).toBe(0);
  });

  test('includes one who has missed two deadlines running', () => {
    const game = battle(['ana', 'bo']);
    for (const expected of [['Ana', 'Bo'], ['Ana']]) {
      game.do('ana', 'attack');
      game.wait(24);
      expect(waitingOn(game).sort()).toEqual(expected);
    }
  });

  test('is never the one who forces a door', () => {
    const game = battle(['ana'], 1).join('bo', 'fighter', { str: 18 });
    game.do('bo', 'away');
    game.dice.combat = rolling(20, 8);
    game.do('ana', 'attack');
    game.arrange(({ play }) => {
      const level = structuredClone([...play.levels.values()][0]);
      if (level)
        play.revise({ ...level, doors: level.doors.map((door) => ({ ...door, gate: undefined, stuck: true })) });
    });
    for (let moves = 0; moves < 4; moves++) game.do('ana', 'go', { where: 'east' });
    expect(game.do('ana', 'force').all('forced')).toMatchObject([{ who: { name: 'Ana' } }]);
  });
});

describe('when nobody posts', () => {
  test('nothing is resolved: the table is nudged after two and seven days, and then sleeps', () => {
    const game = battle(['ana', 'bo']);
    const days = [1, 2, 3, 4, 5, 6, 7, 8].map(() => game.wait(24));
    expect(roundsIn(...days.flat())).toBe(0);
    expect(days.map((day) => day.flatMap((result) => result.all('nudge')).length)).toEqual([0, 1, 0, 0, 0, 0, 1, 0]);
    expect(nextDeadline(game.view().table)).toBeNull();
  });

  test('whoever returns gives the others their full time', () => {
    const game = battle(['ana', 'bo']);
    game.wait(1000);
    game.do('ana', 'attack');
    expect([roundsIn(...game.wait(23)), roundsIn(...game.wait(2))]).toEqual([0, 5]);
  });

  test("nor is a round resolved while the last one's post is undelivered", () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'attack');
    expect(game.wait(30, { undelivered: true }).flatMap(({ told }) => told)).toEqual([]);
  });
});

test('a pause stops play and every deadline, and resuming starts them afresh', () => {
  const game = battle(['ana', 'bo']);
  game.do('ana', 'attack');
  expect(game.try('ana', 'pause').refusal?.code).toBe('host-only');
  game.do('gm', 'pause');
  expect([game.wait(500), game.try('bo', 'attack').refusal?.code]).toEqual([[], 'paused']);
  game.do('gm', 'resume');
  expect([roundsIn(...game.wait(23)), roundsIn(...game.wait(2))]).toEqual([0, 5]);
});
