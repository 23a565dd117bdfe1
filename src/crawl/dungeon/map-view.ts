import { z } from 'zod';
import { cellSchema, edgeSchema } from './grid.ts';

/**
 * Everything a map picture shows, and nothing else: equal views give equal bytes.
 * Coordinates start at the corner of what is shown, so they say nothing about the rest of the level.
 */
export const mapViewSchema = z.object({
  title: z.string(),
  /** A row of text for each y: `.` is floor, `?` is floor glimpsed but not yet walked, and a space is unknown or rock. */
  floor: z.array(z.string()),
  /** Walls between two cells that are both shown. */
  walls: z.array(edgeSchema),
  /** The far side of a door may be unknown. */
  doors: z.array(
    edgeSchema.extend({ look: z.enum(['closed', 'open', 'locked', 'secret', 'portcullis', 'arch', 'gated']) }),
  ),
  stairs: z.array(cellSchema.extend({ kind: z.enum(['up', 'down', 'out']) })),
  /** Room numbers, at the cell nearest the middle of each room. */
  labels: z.array(cellSchema.extend({ text: z.string() })),
  marks: z.array(cellSchema.extend({ kind: z.enum(['monster', 'trap', 'treasure']) })),
  party: cellSchema.optional(),
});
export type MapView = z.infer<typeof mapViewSchema>;
