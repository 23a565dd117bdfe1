import { z } from 'zod';
import type { Format } from '../../table/formats.ts';
import { entrySchema } from '../../table/replay.ts';

export const FORMAT = 'delvepost-game';
export const FORMAT_VERSION = 1;

/** Steps for the file's own layout. The snapshots in it carry their own format, and take their own steps afterwards. */
export const EXPORTS: Format = { name: 'export', field: 'version', current: FORMAT_VERSION, steps: [] };

const MIB = 2 ** 20;

/** In bytes. `packed` is what Discord lets a bot upload anywhere. */
export const EXPORT_LIMITS = { packed: 10 * MIB, unpacked: 64 * MIB } as const;

export const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

/** The table and the versions are checked by whoever uses them, since another engine may have written them. */
export const exportSchema = headerSchema.extend({
  version: z.literal(FORMAT_VERSION),
  table: z.unknown(),
  versions: z.record(z.string(), z.unknown()),
  log: z.array(entrySchema),
});
