import { z } from 'zod';
import { entrySchema } from './entry.ts';

/** A cell's plain text, and the ids of the entries it links to. */
export const cellSchema = z.object({ text: z.string(), ids: z.array(z.string()) });
export type TableCell = z.infer<typeof cellSchema>;

/** One Markdown table with its prose. The rule that uses it gives its columns their meaning. */
export const tableSchema = entrySchema.extend({
  /** Headings as written. */
  columns: z.array(z.string()),
  /** Each row's cells, keyed by the id of their heading: `Base XP` is `base-xp`. */
  rows: z.array(z.record(z.string(), cellSchema)),
});
export type Table = z.infer<typeof tableSchema>;
