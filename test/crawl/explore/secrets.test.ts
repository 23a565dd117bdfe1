import { describe, expect, it } from 'vitest';
import { destinations } from '../../../src/crawl/explore/go.ts';
import { searchTargets } from '../../../src/crawl/explore/search.ts';
import { closeUp, levelToMap, playersMap, refereesMap } from '../../../src/crawl/views/map.ts';
import { highest } from '../../support/loaded-dice.ts';
import { DART, type Delve, delve, level, monsters } from './support.ts';

const house = (south: string) => `
+---+---+---+---+---+---+---+
|1@   . : .   .   .   . D 2 |
+-${south}-+---+-${south}-+---+---+---+---+
| 3 A . A 4 |
+---+---+---+`;
const KEY = { 1: '', 2: '' };
const PLAIN = level(house('-'), KEY);

const SCRIPT = [
  ['search', {}],
  ['go', { where: 'south' }],
  ['search', { where: 'south wall' }],
  ['go', { where: 'east' }],
  ['search', {}],
  ['listen', {}],
  ['search', { where: 'east door' }],
  ['disarm', {}],
  ['take', {}],
  ['go', { where: '2' }],
  ['go', { where: 'back' }],
  ['go', { where: 'town' }],
  ['go', { where: 'dungeon' }],
] as const;

function mapOf(game: Delve, draw = playersMap) {
  const { play } = game.view();
  return draw(play, levelToMap(play, undefined, false));
}

/** All that players can see at each step of a visit in which every hidden roll fails. */
function visit(levels: string): unknown[] {
  const game = delve(levels, { party: { ana: 'elf', bo: 'thief' } });
  game.dice.hidden = highest;
  return SCRIPT.map(([command, options]) => {
    const { text, buttons, refusal } = game.try('ana', command, options);
    const { play } = game.view();
    const choices = [...destinations(play), ...(play.game.position ? searchTargets(play) : [])];
    const maps = [mapOf(game), play.game.position && closeUp(play)];
    return { text, buttons, refusal, scene: game.scene, suggestions: choices.map(({ label }) => label), maps };
  });
}

describe('players cannot tell a game from one with', () => {
  it.each([
    ['secret doors', level(house('S'), KEY)],
    ['a monster behind the door', level(house('-'), { ...KEY, 2: monsters('troll') })],
    ['a trap behind the door', level(house('-'), { ...KEY, 2: `trap: ${DART}` })],
    [
      'a trap, a lock and a gate on the door',
      level(house('-'), { ...KEY, 2: `doors: { west: { trap: ${DART}, locked: true, gate: { has-item: garlic } } }` }),
    ],
    ['another level', PLAIN + level('| 1 |', { number: 2 })],
  ])('%s', (_, levels) => {
    expect(visit(levels)).toEqual(visit(PLAIN));
  });

  it('a trap that has been walked over and not sprung', () => {
    const walk = (key: string, seed: string) => {
      const game = delve(level('|1@ A 2 A 3 |', { 2: key, 3: monsters('goblin', undefined, 3) }), { seed });
      return [game.go('east'), game.go('east')].map(({ text }) => text).join();
    };
    const quiet = ['1', '2', '3', '4', '5'].filter((seed) => !walk(`trap: ${DART}`, seed).includes('A trap!'));
    expect(quiet).not.toEqual([]);
    for (const seed of quiet) expect(walk(`trap: ${DART}`, seed)).toBe(walk('', seed));
  });
});

describe('the map', () => {
  it('shows players what they have walked and glimpsed, numbered as they found it', () => {
    const game = delve(level('| 9 D5@ : .   .   .   .   . : 7 |'));
    expect(mapOf(game)).toMatchObject({ floor: ['.?'], labels: [{ text: '1' }], party: { x: 0, y: 0 } });
    game.go('east');
    expect(mapOf(game)).toMatchObject({ floor: ['.......'], labels: [{ text: '1' }, { text: '2', x: 6 }] });
  });

  it('shows the referee everything, by the author’s labels', () => {
    const map = mapOf(delve(level('|5@ S 9 |', { 9: monsters('goblin') })), refereesMap);
    expect(map).toMatchObject({
      doors: [{ look: 'secret' }],
      labels: [{ text: '5' }, { text: '9' }],
      marks: [{ kind: 'monster' }],
    });
  });
});
