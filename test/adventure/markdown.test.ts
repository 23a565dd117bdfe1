import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { settingSchema } from '../../src/crawl/dungeon/adventure.ts';
import { levelSchema } from '../../src/crawl/dungeon/level.ts';
import { adventureOf, faultsOf, levelOf, must, roomOf } from './support.ts';

const fence = (kind, text) => `\`\`\`${kind}\n${text.replace(/^\n/, '')}\n\`\`\`\n`;
const mapped = (map) => `# Crypt\n## Level 1\n${fence('map', map)}`;

/** Lines 4 to 8. */
const MAP = `
+---+---+---+---+
| @   1 D 2 | 3 |
+       +---+-S-+
| .   . D .   > |
+---+---+---+---+`;

/** The rules start on line 12. */
const keyed = (rules, room = '1. Porch') => `${mapped(MAP)}### ${room}\n${fence('rules', rules)}`;
const gateOf = (gate) => levelOf(keyed(`doors: { 2: { gate: ${gate} } }`)).doors[0].gate;
const fault = (line, words) => expect.stringMatching(new RegExp(`^a:${line}: error: .*${words}`));

describe('the example in the manual', () => {
  const example = /````markdown file=cellar.md\n(.*?)````/s.exec(readFileSync('docs/adventures.md', 'utf8'))[1];
  const adventure = adventureOf(example);
  const [upper, lower] = adventure.levels;

  it('keeps what is read aloud apart from what is not', () => {
    expect(adventure.introduction).toBe('The mill wheel turns all night, and the stream is dry.');
    expect(adventure.notes).toMatch(/^The miller is a wererat/);
    expect(adventure.town).toEqual({ name: 'Nether Sluice', description: 'Six houses and a worried baker.' });
    expect(roomOf(upper, '2')).toMatchObject({ name: 'Gear room', description: 'Wooden cogs grind overhead.' });
  });

  it('bundles its key, its monster and its table', () => {
    expect(upper.doors.find(({ name }) => name === 'tin door').gate).toEqual({
      condition: { type: 'has-item', item: 'tin-key', consumes: false },
      refusal: 'The door rattles like a laugh.',
      success: 'The tin key bends, but it turns.',
    });
    expect(roomOf(upper, '2').encounter).toEqual({ monsters: [{ monster: 'flour-mite', count: '1d4' }], hoard: false });
    expect(upper.wandering.table).toBe(adventure.content.tables[0].id);
  });

  it('joins one flight down to one flight up', () => {
    expect(upper.stairs[1]).toEqual({ x: 6, y: 1, kind: 'down', to: { level: lower.id, x: 0, y: 0 } });
    expect(lower.stairs[0].to).toEqual({ level: upper.id, x: 6, y: 1 });
  });

  it('comes back the same from storage', () => {
    const stored = JSON.parse(JSON.stringify(adventure));
    expect({ ...settingSchema.parse(stored), levels: stored.levels.map((l) => levelSchema.parse(l)) }).toEqual(
      adventure,
    );
  });

  it('reads the same with a BOM, CRLF and trailing spaces', () => {
    expect(adventureOf(`\uFEFF${example.replaceAll('\n', ' \r\n')}`).levels).toEqual(adventure.levels);
  });

  it('refuses a wandering table with a hole in it', () => {
    expect(faultsOf(example.replace('| 1–6', '| 2–6'))).toEqual([fault('\\d+', 'No row is for a roll of 1')]);
  });
});

describe('a map', () => {
  it('has rooms where labels reach, and passage elsewhere', () => {
    const level = levelOf(mapped(MAP));
    expect(level.floor).toEqual(['....', '....']);
    expect(level.rooms.map(({ key, cells }) => [key, cells.length])).toEqual([
      ['1', 4],
      ['2', 1],
      ['3', 1],
    ]);
    expect(level.walls).toEqual([
      { x: 3, y: 0, side: 'west' },
      { x: 2, y: 1, side: 'north' },
    ]);
    expect(level.doors).toEqual([
      { x: 2, y: 0, side: 'west', kind: 'door' },
      { x: 2, y: 1, side: 'west', kind: 'door' },
      { x: 3, y: 1, side: 'north', kind: 'door', secret: true },
    ]);
  });

  it('ends a room at a colon without walling it, and lists the main entrance first', () => {
    const level = levelOf(mapped('+---+---+---+\n|12a: ^ p @ |\n+---+---+---+'));
    expect(roomOf(level, '12A').cells).toEqual([{ x: 0, y: 0 }]);
    expect(level.walls).toEqual([]);
    expect(level.doors[0].kind).toBe('portcullis');
    expect(level.stairs.map(({ x }) => x)).toEqual([2, 1]);
  });

  it.each([
    ['indented', mapped(MAP.replaceAll('\n', '\n     '))],
    ['indented with tabs', mapped(MAP.replaceAll('\n', '\n\t'))],
    ['in lower case', mapped(MAP.toLowerCase())],
    ['with blank lines round it', mapped(`\n\n${MAP}\n\n`)],
    ['in an unmarked block', mapped(MAP).replace('```map', '```')],
    ['under a heading in capitals', mapped(MAP).replace('Level', 'LEVEL')],
  ])('reads the same %s', (_, text) => expect(levelOf(text)).toEqual(levelOf(mapped(MAP))));

  it.each([
    ['a slipped line', MAP.replace('| .   . D', '| .  . D'), 7, 'column \\d+. .*three characters wide'],
    ['a missing wall', MAP.replace('3 |', '3'), 5, 'opens east on to nothing'],
    ['a door into rock', MAP.replace('3 |', '3 D'), 5, 'no floor on one side'],
    ['two labels in a room', MAP.replace('1 D', '1  '), 5, '1 and 2 in one room'],
    ['a label used twice', MAP.replace('3', '2'), 5, 'second room 2'],
    ['no entrance', MAP.replace('@', '.'), 2, 'no entrance'],
  ])('is faulted for %s', (_, map, line, words) => expect(faultsOf(mapped(map))).toEqual([fault(line, words)]));
});

describe('doors', () => {
  it.each([
    ['2', 0],
    ['Room 2', 0],
    ['East 1', 0],
    ['east 2', 1],
    ['3', 1],
    ['"2,2 east"', 1],
  ])('can be named %s', (name, y) => {
    const { doors } = levelOf(keyed(`doors: { ${name}: { stuck: true } }`));
    expect(doors.filter(({ stuck }) => stuck)).toEqual([{ x: 2, y, side: 'west', kind: 'door', stuck: true }]);
  });

  it('can be named after a room that is described later', () => {
    expect(levelOf(`${keyed('doors: { vestry: { locked: true } }')}### 2. Vestry`).doors[0].locked).toBe(true);
  });

  it('are never guessed at, nor described twice', () => {
    expect(faultsOf(keyed('doors:\n  east: {}\n  north: {}\n  2: {}\n  east 1: {}'))).toEqual([
      fault(13, '2 doors .*“east 1”'),
      fault(14, 'no door “north”. Its doors are: east'),
      fault(16, 'already described at line 15'),
    ]);
  });
});

describe('gates', () => {
  it('take a toll, of an item given by its name', () => {
    expect(gateOf('{ has-item: Flask of Oil, toll: true }').condition).toEqual({
      type: 'has-item',
      item: 'oil-flask',
      consumes: true,
    });
  });

  it.each([
    ['true', true],
    ['1', 1],
    ['"1"', '1'],
    ['“1”', '1'],
  ])('keep the type of the flag value %s', (written, value) => {
    const { condition } = gateOf(`{ flag-equals: { key: lever, value: ${written} } }`);
    expect(condition).toEqual({ type: 'flag-equals', key: 'lever', value });
  });

  it('ask for an effect, on stairs too', () => {
    const { stairs } = levelOf(keyed('stairs: { out: { gate: { effect-active: flying } } }'));
    expect(stairs[0].gate.condition).toEqual({ type: 'effect-active', kind: 'flying' });
  });

  it.each([
    ['{ refusal: No. }', 'exactly one'],
    ['{ has-item: rope, effect-active: flying }', 'exactly one'],
    ['{ effect-active: flying, toll: true }', 'Only has-item'],
  ])('refuse %s', (gate, words) => {
    expect(faultsOf(keyed(`doors: { 2: { gate: ${gate} } }`))).toEqual([fault(12, words)]);
  });
});

describe('several levels', () => {
  const landing = fence('map', '+---+---+\n|1< |2< |\n+---+---+');

  it('are joined both ways by one rule, and by a chute', () => {
    const rules =
      'stairs: { "4,2": { to: { level: 2, room: 2 } } }\ntrap: { name: slide, chute: { level: 2, room: 1 } }';
    const text = `${keyed(rules)}## Level 2\n${landing.replace('1<', '1 ')}`;
    const [upper, lower] = adventureOf(text).levels;
    expect(upper.stairs[1].to).toEqual({ level: lower.id, x: 1, y: 0 });
    expect(lower.stairs[0].to).toEqual({ level: upper.id, x: 3, y: 1 });
    expect(roomOf(upper, '1').trap).toMatchObject({ victims: 'front', chute: { level: lower.id, x: 0, y: 0 } });
  });

  it('leave stairs unjoined that could go either way', () => {
    const { levels } = adventureOf(`${mapped(MAP)}## Level 2\n${landing}`);
    const flights = levels.flatMap(({ stairs }) => stairs).filter(({ kind }) => kind !== 'out');
    expect(flights.map(({ to }) => to)).toEqual([undefined, undefined, undefined]);
  });

  it('belong to the dungeon named above them', () => {
    const tower = `## Dungeon: Tower\n### Level 1\n${fence('map', '+---+---+\n| @   < |\n+---+---+')}`;
    const [crypt, other] = adventureOf(keyed('stairs: { "4,2": { to: { dungeon: tower, level: 1 } } }') + tower).levels;
    expect([crypt.dungeon, other.dungeon]).toEqual(['Crypt', 'Tower']);
    expect(must(crypt.stairs[1].to).level).toBe(other.id);
  });
});

describe('faults', () => {
  it('come all at once, each at its line and with a suggestion', () => {
    const rules = `
encounter: { monsters: [trol] }
treasure:
  - items: [oil-flsk]
  - contaner: box
trap:
  name: dart
  steps:
    - damage: 1d6
    - save: { against: death, fail: [{ damge: 1d6 }] }
tresure: {}
stairs: { "4,2": { to: 7 } }`;
    expect(faultsOf(`${keyed(rules)}### 9. Attic`)).toEqual([
      fault(12, 'no monster “trol”. Did you mean “troll”'),
      fault(14, 'Did you mean “oil-flask”'),
      fault(15, 'Did you mean “container”'),
      fault(20, 'damge.*“damage”'),
      fault(21, 'Did you mean “treasure”'),
      fault(22, 'no level 7'),
      fault(24, 'Room 9 is not on the map'),
    ]);
  });

  it('are still found in the rooms of a broken map', () => {
    const text = keyed('encounter: { monsters: [trol] }').replace('3 |', '3 ?');
    expect(faultsOf(text)).toEqual([fault(5, '“\\?”'), fault(12, 'trol')]);
  });

  it.each([
    ['encounter: { monsters: [{ monster: troll, count: lots }] }', 'not dice'],
    ['encounter: { monsters: [{ monster: troll, count: 9000 }] }', 'At most 1,000'],
    ['encounter:', 'Write names with values'],
    ['trap: { steps: [] }', 'name: this is missing'],
    ['treasure: { locked: true }', 'in a container'],
    ['treasure: { types: [Z] }', 'A to V'],
    ['doors: [east]', 'Write names with values'],
  ])('include %s', (rules, words) => expect(faultsOf(keyed(rules))).toEqual([fault(12, words)]));

  it('include rules under a heading that is no room', () => {
    expect(faultsOf(keyed('treasure: {}', 'The porch'))).toEqual([fault(11, 'belong to no room')]);
  });
});
