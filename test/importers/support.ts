import { expect } from 'vitest';
import { writeAdventure } from '../../src/codex/adventure-writer/index.ts';
import { formatFault, isError } from '../../src/codex/fault.ts';
import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import { examineAdventure, readAdventure } from '../../src/importers/index.ts';
import type { Catalogue } from '../../src/rules/catalogue/catalogue.ts';
import { must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';

type Placed = { x: number; y: number; side?: string };

const inOrder = <One extends Placed>(list: One[]) =>
  list.toSorted((a, b) => a.y - b.y || a.x - b.x || (a.side ?? '').localeCompare(b.side ?? ''));

/** An adventure without what makes no difference in play: the order of its walls, say, or an empty list of spells. */
function meaningOf({ levels, content, ...setting }: Adventure) {
  return {
    ...setting,
    content: Object.fromEntries(Object.entries(content).filter(([, entries]) => entries.length > 0)),
    levels: levels.map((level) => ({
      ...level,
      floor: level.floor
        .join('\n')
        .replace(/[^.\n]/g, ' ')
        .replace(/ +$/gm, '')
        .trimEnd(),
      walls: inOrder(level.walls),
      doors: inOrder(level.doors),
      entrance: level.stairs.find(({ kind }) => kind === 'out'),
      stairs: inOrder(level.stairs),
      rooms: Object.fromEntries(level.rooms.map((room) => [room.key, { ...room, cells: inOrder(room.cells) }])),
    })),
  };
}

export function readBack(adventure: Adventure, base: Catalogue = catalogue): Adventure {
  const { adventure: again, faults } = readAdventure({ name: 'again.md', text: writeAdventure(adventure) }, base);
  expect(faults.filter(isError).map(formatFault)).toEqual([]);
  return must(again);
}

export function expectRoundTrip(adventure: Adventure): void {
  expect(meaningOf(readBack(adventure))).toEqual(meaningOf(adventure));
}

/** A file, or the data to make one of, that must import without errors. */
export function imported(file: string | object) {
  const text = typeof file === 'string' ? file : JSON.stringify(file);
  const { adventure, faults, report } = examineAdventure({ name: 'a', text }, catalogue);
  expect(faults.filter(isError).map(formatFault)).toEqual([]);
  return { adventure: must(adventure), report, warnings: faults.map(formatFault) };
}
