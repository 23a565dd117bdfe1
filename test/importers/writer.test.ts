import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeAdventure } from '../../src/codex/adventure-writer/index.ts';
import { KINDS } from '../../src/codex/kinds.ts';
import { loadShippedAdventure, shippedAdventures } from '../../src/importers/shipped.ts';
import { toId } from '../../src/rules/names.ts';
import { adventureOf } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { ARENA, TestGame } from '../support/table.ts';
import { expectRoundTrip, readBack } from './support.ts';

const CELLAR = `# Cellar

> Mind the step.

The cook did it.

## Level 1

\`\`\`map
+---+---+---+
| @ D 1 : . |
+---+-S-+   +
    | 2>| ^ |
    +---+---+
\`\`\`

### 1. Pantry

> Shelves.

\`\`\`rules
encounter: {monsters: [{monster: goblin, count: 2}]}
treasure: {coins: {gp: 5}, items: [torch]}
doors: {west: {stuck: true}}
\`\`\`

### 2.

\`\`\`rules
stairs: {down: {to: {level: 2b, room: 1}}}
\`\`\`

## Level 2b

\`\`\`map
+---+
| 1<|
+---+
\`\`\`

### 1.

\`\`\`rules
stairs: {up: {to: {level: 1, room: 2}}}
\`\`\`
`;

describe('writing an adventure as Markdown', () => {
  it('writes what an author would', () => {
    expect(writeAdventure(adventureOf(CELLAR))).toBe(CELLAR);
  });

  it.each(shippedAdventures())('keeps the meaning of $title', async ({ id }) => {
    expectRoundTrip(await loadShippedAdventure(id, catalogue));
  });

  it('keeps the meaning of the example in the manual', () => {
    expectRoundTrip(
      adventureOf(/````markdown file=cellar.md\n(.*?)````/s.exec(readFileSync('docs/adventures.md', 'utf8'))[1]),
    );
  });

  it('keeps what stocking rolled, empty rooms included', () => {
    const labels = Array.from({ length: 20 }, (_, at) => String(at + 1).padEnd(3));
    const wall = `+${'---+'.repeat(21)}`;
    const game = new TestGame({
      adventure: `# Row\n## Level 1\n~~~map\n${wall}\n| @ D${labels.join('D')}|\n${wall}\n~~~`,
    });
    game.do('gm', 'stock-level', { number: 1 });
    const { setting, levels } = game.view().play;
    const stocked = { ...setting, levels: [...levels.values()] };
    expect(stocked.levels[0].rooms.filter((room) => room.stocked)).toHaveLength(20);
    expectRoundTrip(stocked);
  });

  it('keeps squares where they were when the top and left of a level are rock', () => {
    const adventure = adventureOf(ARENA);
    const level = {
      ...adventure.levels[0],
      floor: ['', '  ..'],
      rooms: [],
      stairs: [{ x: 3, y: 1, kind: 'out' as const }],
    };
    expectRoundTrip({ ...adventure, levels: [level] });
  });

  it.each(KINDS)('can bundle every one of the shipped %s', (kind) => {
    const entries = catalogue[kind].all.map((entry, at) => {
      const name = `Own ${at}`;
      return { ...entry, name, id: toId(name) };
    });
    expect(readBack({ ...adventureOf(ARENA), content: { [kind]: entries } }).content[kind]).toEqual(entries);
  });
});

describe('text stays text', () => {
  const marks = [
    ...'#>*_`~-+=|\\[]()<&:!"\'“”‘’{},',
    '```',
    '```rules',
    '1.',
    '&amp;',
    '<!--',
    '---',
    'true',
    'a',
    'b c',
  ];
  const line = fc
    .array(fc.constantFrom(...marks, ' '), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim() || 'a');
  const lines = fc
    .array(fc.tuple(fc.constantFrom('\n', '\n\n'), line), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.flat().join('').trim());
  const cellar = adventureOf(CELLAR);
  const withPantry = (change: object) => {
    const [level, ...others] = cellar.levels;
    return { ...cellar, levels: [{ ...level, rooms: [{ ...level.rooms[0], ...change }, level.rooms[1]] }, ...others] };
  };

  it('in names, read-aloud text and rules', () => {
    fc.assert(
      fc.property(line, lines, (name, description) => {
        expectRoundTrip(withPantry({ name, description, constructionTrick: description }));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('in notes, which never become read-aloud text, headings or rules', () => {
    fc.assert(
      fc.property(lines, (notes) => {
        const [pantry] = readBack(withPantry({ notes })).levels[0].rooms;
        expect({ ...pantry, notes: undefined }).toEqual(cellar.levels[0].rooms[0]);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
