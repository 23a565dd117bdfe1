import { describe, expect, it } from 'vitest';
import { highest, loadedDice, lowest, repeating } from '../../support/loaded-dice.ts';
import { DART, delve, level, monsters, twoRooms } from './support.ts';

const PAIR = { party: { ana: 'fighter', bo: 'thief' } };

describe('a door', () => {
  it('is opened and stepped through in one post, for no more than the walk', () => {
    const game = delve(twoRooms(''));
    game.do('ana', 'open-door');
    expect([game.title, game.state.clock]).toEqual(['Vault (2)', 5]);
  });

  it('swings shut out of sight, and is walked back through without a word', () => {
    const game = delve(level('|1@ D 2 A 3 |'));
    for (const where of ['east', 'east', 'west']) game.go(where);
    expect(game.around.exits.at(-1)).toMatchObject({ label: 'west door', open: false });
    expect(game.go('west').all('opened')).toEqual([]);
  });

  it('stays open when spiked, for the price of a spike', () => {
    const game = delve(level('|1@ D 2 A 3 |'));
    game.go('east');
    expect(game.try('ana', 'spike').refusal?.code).toBe('needs-tool');
    game.carry('ana', { 'iron-spikes': 2 }).do('ana', 'spike');
    for (const where of ['east', 'west']) game.go(where);
    expect([game.around.exits.at(-1)?.open, game.carried('ana', 'iron-spikes')]).toEqual([true, 1]);
  });

  it('with a name of its own is listed with its direction', () => {
    const game = delve(twoRooms('name: tin door'));
    expect(game.around.exits[0]?.label).toBe('tin door east');
    expect(game.go('tin door east').buttons).toContain('Go west');
  });
});

describe('a stuck door', () => {
  it('stops the party, which is offered Force', () => {
    expect(delve(twoRooms('stuck: true')).do('ana', 'open-door').buttons).toContain('Force east door');
  });

  it('is forced by the strongest in one post, each failure costing a round', () => {
    const game = delve(twoRooms('stuck: true'), PAIR).alter('bo', ({ scores }) => Object.assign(scores, { str: 13 }));
    game.dice.exploring = loadedDice(6, 4, 3);
    expect(game.do('ana', 'force').text).toContain('Bo forces the east door, noisily, after 3 tries');
    expect(game.state.clock).toBe(5 + 2);
  });

  it.each([
    [[1], 'foes'],
    [[6, 1], undefined],
  ])('forced with %j leaves surprised: %s', (faces, surprised) => {
    const game = delve(twoRooms('stuck: true', monsters('goblin', 'uncertain')));
    game.dice.exploring = loadedDice(...faces);
    game.dice.encounter = repeating(3, 3, 6, 1);
    expect(game.do('ana', 'force').all('met')[0]?.surprised).toBe(surprised);
  });
});

describe('a lock', () => {
  const locked = () => delve(twoRooms('locked: true'), PAIR).carry('bo', { 'thieves-tools': 1 });

  it('cannot be forced', () => {
    expect(locked().do('ana', 'force').all('would-not-open')).toMatchObject([{ because: 'locked' }]);
  });

  it('yields to a 15% skill on 15, in a turn, and the door stays shut', () => {
    const game = locked();
    game.dice.exploring = loadedDice(15);
    expect(game.do('ana', 'pick').buttons).toContain('Open east door');
    expect([game.title, game.state.clock]).toEqual(['Vault (1)', 60]);
    expect(game.go('east').all('opened')).toHaveLength(1);
  });

  it('holds on 16, until the thief has gained a level', () => {
    const game = locked();
    game.dice.exploring = repeating(16);
    game.do('ana', 'pick');
    expect(game.try('ana', 'pick').refusal?.code).toBe('all-tried');
    game.alter('bo', (bo) => Object.assign(bo, { level: 2 }));
    expect(game.do('ana', 'pick').all('picked')[0]?.roll?.passed).toBe(true);
  });

  it('needs a thief, tools and light', () => {
    const dark = locked();
    dark.do('ana', 'light', { out: true });
    const games = [delve(twoRooms('locked: true')), delve(twoRooms('locked: true'), PAIR), dark];
    expect(games.map((game) => game.try('ana', 'pick').refusal?.code)).toEqual([
      'nobody-can',
      'needs-tool',
      'too-dark',
    ]);
  });
});

describe('listening', () => {
  function listen(beyond: string, dice = lowest) {
    const game = delve(twoRooms('', beyond), PAIR);
    game.dice.hidden = dice;
    return { game, result: game.do('ana', 'listen') };
  }

  it('hears monsters, takes no time, and shows no die', () => {
    const { game, result } = listen(monsters('goblin'));
    expect(result.text).toContain('Something is moving');
    expect(result.text).not.toContain('d6');
    expect(game.state.clock).toBe(0);
  });

  it('reads the same for a failure, a silent monster and an empty room', () => {
    const posts = [listen(monsters('goblin'), highest), listen(monsters('skeleton')), listen('')];
    expect(new Set(posts.map(({ result }) => `${result.text} ${result.buttons}`)).size).toBe(1);
  });

  it('covers every new door in one post', () => {
    const { all } = delve(level('| 3 D1@ D 2 |')).do('ana', 'listen');
    expect(all('listened').map(({ what }) => what)).toEqual(['east door', 'west door']);
  });

  it('gives everyone one roll, even at an empty room, and a thief 2 in 6', () => {
    const { game, result } = listen('');
    expect(result.all('hidden-roll').map(({ roll }) => roll.needs)).toEqual([1, 2]);
    expect(game.try('ana', 'listen').refusal?.code).toBe('all-tried');
  });
});

describe('the door routine', () => {
  function withRoutine(door: string, beyond = '') {
    const game = delve(twoRooms(door, beyond), PAIR);
    game.do('ana', 'routine', { listen: true, checkForTraps: true, force: true });
    game.dice.hidden = lowest;
    return game;
  }

  it('is off to begin with', () => {
    expect(delve(twoRooms('')).do('ana', 'open-door').all('hidden-roll')).toEqual([]);
  });

  it('listens, checks, forces and steps through in one post', () => {
    const game = withRoutine('stuck: true');
    expect(game.do('ana', 'open-door').text).toMatch(/listens.*\nBo checks.*\n.* forces/);
    expect([game.title, game.scene.turn]).toEqual(['Vault (2)', 2]);
  });

  it.each([
    ['a noise', '', monsters('goblin', 'friendly')],
    ['a trap', `trap: ${DART}`, ''],
  ])('stops at %s, and goes on when asked again', (_, door, beyond) => {
    const game = withRoutine(door, beyond);
    expect(game.do('ana', 'open-door').all('opened')).toEqual([]);
    expect(game.do('ana', 'open-door').all('opened')).toHaveLength(1);
  });
});
