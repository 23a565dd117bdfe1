import { z } from 'zod';
import type { Cell, Direction } from '../../../crawl/dungeon/grid.ts';
import { sum } from '../../../rules/sum.ts';
import { JSON_LIMITS, listOrNone } from '../../json.ts';
import { MAP_LIMITS } from '../../plan.ts';
import { asNotes } from '../../words.ts';

export const DOOR_TYPES = {
  opening: 0,
  door: 1,
  arch: 2,
  entrance: 3,
  portcullis: 4,
  locked: 5,
  secret: 6,
  barred: 7,
  stairs: 8,
  steps: 9,
} as const;

const HEADINGS: Record<string, Direction> = { '0,-1': 'north', '1,0': 'east', '0,1': 'south', '-1,0': 'west' };

const point = z.object({ x: z.number(), y: z.number() });
const square = z.object({ x: z.int(), y: z.int() });
const heading = square.transform(({ x, y }, context) => {
  const direction = HEADINGS[`${x},${y}`];
  if (!direction) context.addIssue('A door faces one square north, east, south or west');
  return direction ?? z.NEVER;
});
const rect = square.extend({
  w: z.int().positive(),
  h: z.int().positive(),
  rotunda: z.boolean().nullish(),
  ending: z.boolean().nullish(),
});
export type Rect = z.infer<typeof rect>;

/** An export, moved so that its top left square is (0, 0). `origin` is where its own (0, 0) went. */
export const exportSchema = z
  .object({
    title: z.string().nullish(),
    story: z.string().nullish(),
    rects: z.array(rect).min(1, 'The map has no floor').max(JSON_LIMITS.entries),
    doors: listOrNone(square.extend({ dir: heading, type: z.int() })),
    notes: listOrNone(z.object({ text: z.string(), pos: point })),
    columns: listOrNone(point),
    water: listOrNone(point),
  })
  .transform(({ title, story, rects, doors, notes, columns, water }, context) => {
    const boxes = [...rects, ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 }))];
    const least = (of: (box: Rect) => number): number => boxes.reduce((low, box) => Math.min(low, of(box)), Infinity);
    const [left, top] = [least(({ x }) => x), least(({ y }) => y)];
    const width = -least(({ x, w }) => -(x + w)) - left;
    const height = -least(({ y, h }) => -(y + h)) - top;
    const { floor, area } = MAP_LIMITS;
    if (sum(rects, ({ w, h }) => w * h) > floor) {
      context.addIssue(`The map has over ${floor} squares of floor`);
    } else if (width * height > area) {
      context.addIssue(`The map is ${width} by ${height} squares, and may cover at most ${area}`);
    }
    const moved = <Placed extends Cell>(one: Placed): Placed => ({
      ...one,
      x: Math.floor(one.x - left),
      y: Math.floor(one.y - top),
    });
    return {
      title,
      story,
      origin: moved({ x: 0, y: 0 }),
      rects: rects.map(moved),
      doors: doors.map(moved),
      notes: notes.map(({ text, pos }) => moved({ text: asNotes(text) ?? '', ...pos })),
      columns: columns.map(moved),
      water: water.map(moved),
    };
  });

export type Export = z.infer<typeof exportSchema>;
export type ExportedDoor = Export['doors'][number];
