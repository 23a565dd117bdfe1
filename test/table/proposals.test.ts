import { describe, expect, test } from 'vitest';
import { lowest } from '../support/loaded-dice.ts';
import type { TestGame } from '../support/table.ts';
import { battle, party, roomOf } from './support.ts';

const east = (game: TestGame, user: string) => game.do(user, 'go', { where: 'east' });
const weightOf = (game: TestGame) => game.view().table.proposal?.motion.weight;

/** Ana has made three moves, and has proposed a fourth. */
function proposed(...users: string[]) {
  const game = party(['ana', ...users]);
  for (let moves = 0; moves < 4; moves++) east(game, 'ana');
  return game;
}

describe('what becomes a proposal', () => {
  test('a fourth party action in a row by one player, which changes nothing yet', () => {
    const game = party(['ana', 'bo']);
    for (let moves = 0; moves < 3; moves++) east(game, 'ana');
    const before = game.state;
    expect(east(game, 'ana').buttons).toEqual(expect.arrayContaining(['Agree', 'Object']));
    expect(game.state).toEqual(before);
  });

  test('not if another player acted in between', () => {
    const game = party(['ana', 'bo']);
    for (const user of ['ana', 'ana', 'bo', 'ana']) east(game, user);
    expect(weightOf(game)).toBeUndefined();
  });

  test.each([
    ['down', 'deeper'],
    ['town', 'going-home'],
  ])('going %s', (where, weight) => {
    const game = party(['ana', 'bo']);
    game.do('ana', 'go', { where });
    expect(weightOf(game)).toBe(weight);
  });

  test('setting out from town', () => {
    const game = party(['ana', 'bo']);
    game.do('gm', 'go', { where: 'town' });
    game.do('ana', 'go', { where: 'dungeon' });
    expect(weightOf(game)).toBe('setting-out');
  });

  test('paying a toll, though a gate that refuses does so at once', () => {
    const game = party(['ana', 'bo']);
    for (let moves = 0; moves < 4; moves++) east(game, 'gm');
    expect(game.try('ana', 'open-door').refusal?.code).toBe('gate');
    game.do('gm', 'grant', { item: 'tin key' });
    game.do('ana', 'open-door');
    expect(weightOf(game)).toBe('toll');
    expect(game.do('bo', 'vote', { agree: true }).all('gate-passed')).toMatchObject([{ toll: { item: 'Tin key' } }]);
  });

  test.each([
    ['go', { where: 'east' }],
    ['go', { where: 'onward' }],
    ['force', {}],
  ] as const)('paying a toll by way of /%s %o', (command, options) => {
    const game = party(['ana', 'bo']);
    for (let moves = 0; moves < 4; moves++) east(game, 'gm');
    game.do('gm', 'grant', { item: 'tin key' });
    const before = game.state;
    game.do('ana', command, options);
    expect(weightOf(game)).toBe('toll');
    expect(game.state).toEqual(before);
  });

  test.each([
    ['indifferent', 'provoking'],
    ['hostile', undefined],
  ] as const)('attacking creatures that are %s', (stance, weight) => {
    const game = party(['ana', 'bo']);
    game.do('gm', 'spawn', { monster: 'ogre', stance });
    game.do('ana', 'attack');
    expect(weightOf(game)).toBe(weight);
  });

  test('a teleport outside a fight, which is not spent until it is agreed to', () => {
    const game = party(['ana', 'bo']).arrange(({ play }) => {
      play.game.party[0].memorised = [{ spell: 'teleport' }];
    });
    game.dice.exploring = lowest;
    const before = game.state;
    game.do('ana', 'cast', { spell: 'teleport', target: 'town' });
    expect(weightOf(game)).toBe('transport');
    expect(game.state).toEqual(before);
    game.do('bo', 'vote', { agree: true });
    expect(game.state.position).toBeUndefined();
  });

  test('fleeing', () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'flee');
    expect(weightOf(game)).toBe('fleeing');
    expect(game.do('bo', 'flee').all('fled')).toHaveLength(1);
  });

  test.each([
    ['alone', (_game: TestGame) => {}, []],
    ['with the other away', (game: TestGame) => game.do('bo', 'away'), ['bo']],
    ['with the other silent for two days', (game: TestGame) => game.wait(49), ['bo']],
    ['with proposals switched off', (game: TestGame) => game.do('gm', 'settings', { decisions: 'anyone' }), ['bo']],
  ])('nothing, for a player %s', (_, prepare, others) => {
    const game = party(['ana', ...others]);
    prepare(game);
    game.do('ana', 'go', { where: 'town' });
    expect(game.state.position).toBeUndefined();
  });
});

describe('a proposal', () => {
  test.each([
    ['its button', (game: TestGame) => game.do('bo', 'vote', { agree: true })],
    ['the same command', (game: TestGame) => east(game, 'bo')],
    ['twelve hours unopposed', (game: TestGame) => game.wait(12)],
  ])('goes ahead, once, on %s', (_, second) => {
    const game = proposed('bo', 'cy');
    const from = roomOf(game) ?? 0;
    game.wait(11);
    expect(roomOf(game)).toBe(from);
    second(game);
    expect(roomOf(game)).toBe(from + 1);
  });

  test('cannot be seconded by whoever made it, who can withdraw it', () => {
    const game = proposed('bo');
    expect(game.try('ana', 'go', { where: 'east' }).refusal?.code).toBe('own-proposal');
    game.do('ana', 'vote', { agree: false });
    expect(weightOf(game)).toBeUndefined();
  });

  test('lapses when the party moves on, and its buttons with it', () => {
    const game = proposed('bo');
    const on = game.view().table.proposal?.opened;
    expect(game.do('bo', 'go', { where: 'west' }).all('proposal-dropped')).toMatchObject([{ how: 'overtaken' }]);
    game.do('ana', 'go', { where: 'town' });
    expect(game.try('bo', 'vote', { agree: true, on }).refusal?.code).toBe('no-proposal');
  });

  test('that has become impossible comes to nothing', () => {
    const game = party(['ana', 'bo']);
    for (let moves = 0; moves < 4; moves++) east(game, 'gm');
    game.do('gm', 'grant', { item: 'tin key', to: 'Ana' });
    game.do('ana', 'open-door');
    game.do('ana', 'drop', { item: 'tin key' });
    expect(game.do('bo', 'vote', { agree: true }).all('came-to-nothing')).toHaveLength(1);
  });
});

describe('an objection makes it a vote', () => {
  test.each([
    ['a majority carries it', { bo: false, cy: true, di: true }, 1],
    ['a tie changes nothing', { bo: false, cy: true, di: false }, 0],
    ['at its deadline those who spoke decide', { bo: false, cy: true }, 1],
    ['a tie at its deadline changes nothing', { bo: false }, 0],
  ])('%s', (_, votes, moved) => {
    const game = proposed('bo', 'cy', 'di');
    const from = roomOf(game) ?? 0;
    for (const [user, agree] of Object.entries(votes)) game.do(user, 'vote', { agree });
    game.wait(13);
    expect([roomOf(game), weightOf(game)]).toEqual([from + moved, undefined]);
  });
});

describe('with a caller', () => {
  const called = () => {
    const game = party(['ana', 'bo', 'cy']);
    game.do('gm', 'settings', { caller: 'ana' });
    return game;
  };

  test('the caller never waits', () => {
    const game = called();
    game.do('ana', 'go', { where: 'town' });
    expect(game.state.position).toBeUndefined();
  });

  test("anyone else's move is the caller's to allow", () => {
    const game = called();
    east(game, 'bo');
    expect(game.try('cy', 'vote', { agree: true }).refusal?.code).toBe('caller-only');
    expect(game.do('ana', 'vote', { agree: true }).all('arrived')).toHaveLength(1);
  });

  test('a silent caller passes it on', () => {
    const game = called();
    east(game, 'bo');
    game.wait(12);
    expect(game.view().table.settings.caller).toBe('bo');
    expect(east(game, 'bo').all('arrived')).toHaveLength(1);
  });
});

describe('holding for the referee', () => {
  const GUARDED = `# Guarded\n\n## Level 1\n\n\`\`\`map\n+---+---+---+\n| @   1 D 2 |\n+---+---+---+\n\`\`\`\n
### 2. Den\n\n\`\`\`rules\nencounter: { monsters: [{ monster: ogre }], stance: uncertain }\n\`\`\`\n`;
  const held = () => {
    const game = party(['ana'], { adventure: GUARDED });
    game.do('gm', 'settings', { holdEncounters: true });
    expect(game.do('ana', 'open-door').text).not.toMatch(/ogre/i);
    return game;
  };

  test('stops the party short of an encounter until the referee lets it begin', () => {
    const game = held();
    expect(game.try('ana', 'open-door').refusal?.code).toBe('held');
    expect(game.try('ana', 'release').refusal?.code).toBe('referee-only');
    expect(game.do('gm', 'release').text).toMatch(/ogre/i);
  });

  test('or for two days', () => {
    const game = held();
    game.wait(47);
    expect(game.state.encounter).toBeUndefined();
    game.wait(1);
    expect(game.state.encounter).toBeDefined();
  });
});
