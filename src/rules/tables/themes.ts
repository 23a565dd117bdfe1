import { z } from 'zod';
import { column, type RowProblem, tableReader, wordColumn } from './reader.ts';

export const ROOM_SHAPES = ['closet', 'chamber', 'hall', 'gallery', 'rotunda', 'crossing', 'cave'] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];

/** The first row of each of these makes one puzzle, the second of each another, and so on. */
const PUZZLE_PARTS = ['gate', 'refusal', 'success', 'key', 'cache'] as const;
const SINGLE_PARTS = ['title', 'town', 'arrival', 'descent', 'vault', 'detail'] as const;
const NAMELESS: readonly string[] = ['detail', 'refusal', 'success'];

function rowOf<const Part extends string>(parts: readonly Part[]) {
  return z
    .object({
      part: wordColumn(parts),
      name: column.text.pipe(z.string().max(40)),
      text: column.text.pipe(z.string().min(1, 'expected something to read aloud').max(400)),
    })
    .refine(({ part, name }) => name !== '' || NAMELESS.includes(part), { path: ['name'], error: 'expected a name' });
}

const themeRow = rowOf([...SINGLE_PARTS, ...ROOM_SHAPES, ...PUZZLE_PARTS]);
export type ThemeRow = z.infer<typeof themeRow>;

function themeProblems(rows: ThemeRow[]): RowProblem[] {
  const count = (wanted: string): number => rows.filter(({ part }) => part === wanted).length;
  const missing = [...SINGLE_PARTS, ...PUZZLE_PARTS].filter((part) => count(part) === 0);
  const uneven = PUZZLE_PARTS.filter((part) => !missing.includes(part) && count(part) !== count('gate'));
  return [
    ...missing.map((part) => `A theme needs a row whose part is “${part}”.`),
    ...uneven.map((part) => `A theme needs as many “${part}” rows as “gate” rows.`),
  ].map((message) => ({ index: 0, message }));
}

/** Every table whose id starts with `theme-`. */
export const themeTable = tableReader('theme', themeRow, themeProblems);

/** For a level with more rooms than its theme has. */
export const spareRoomsTable = tableReader('spare-rooms', rowOf(ROOM_SHAPES), (rows) =>
  rows.length > 0 ? [] : [{ index: 0, message: 'The table has no room.' }],
);
