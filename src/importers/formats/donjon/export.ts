import { z } from 'zod';
import { directionSchema } from '../../../crawl/dungeon/grid.ts';
import { listOrNone } from '../../json.ts';

/** Some of donjon's numbers are written as strings. */
const whole = z.union([z.int(), z.string().regex(/^\d*$/).transform(Number)], 'Expected a whole number');
const spot = z.object({ row: whole, col: whole });
const text = z.string().nullish();
const mask = (usual: number): z.ZodDefault<typeof whole> => whole.default(usual);

/** Prose comes as one text, or as several with `--` between their parts. Anything else is passed over. */
const prose = z.unknown().transform((value) => {
  const parts = [value].flat().filter((part) => typeof part === 'string' && part.trim() && part !== '--');
  return parts.join('; ') || undefined;
});

/** The usual bits stand in for any that the file's own table lacks. */
const bits = z.object({
  room: mask(2),
  corridor: mask(4),
  room_id: mask(0xffc0),
  arch: mask(1 << 16),
  door: mask(1 << 17),
  locked: mask(1 << 18),
  trapped: mask(1 << 19),
  secret: mask(1 << 20),
  portcullis: mask(1 << 21),
  stair_down: mask(1 << 22),
  stair_up: mask(1 << 23),
});
export type Bit = keyof z.infer<typeof bits>;

const door = spot.extend({ desc: text, trap: prose.optional(), secret: prose.optional() });

const room = z.object({
  id: whole,
  north: whole,
  south: whole,
  west: whole,
  east: whole,
  shape: text,
  doors: z.partialRecord(directionSchema, listOrNone(door)).nullish(),
  contents: z.object({ inhabited: prose.optional(), detail: z.record(z.string(), prose).nullish() }).nullish(),
});
export type ExportedRoom = z.infer<typeof room>;

export const exportSchema = z.object({
  cell_bit: bits.prefault({}),
  cells: z.array(z.array(whole)),
  settings: z.object({ name: text, level: z.unknown().optional(), bleed: whole.nullish() }).prefault({}),
  rooms: listOrNone(room.nullable()).transform((rooms) => rooms.filter((one) => one !== null)),
  egress: listOrNone(spot.extend({ dir: directionSchema })),
  corridor_features: z.record(z.string(), z.object({ detail: prose.optional(), marks: listOrNone(spot) })).nullish(),
  wandering_monsters: z.record(z.string(), prose).nullish(),
  details: z.record(z.string(), prose).nullish(),
});
export type Export = z.infer<typeof exportSchema>;
