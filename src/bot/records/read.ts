import { gunzipSync } from 'node:zlib';
import type { z } from 'zod';
import { deeperThan } from '../../codex/depth.ts';
import { type Version, versionOf } from '../../crawl/state/version.ts';
import { InputError } from '../../input-error.ts';
import { type Format, NewerFormat, upgraded } from '../../table/formats.ts';
import type { Entry } from '../../table/replay.ts';
import { SNAPSHOTS } from '../../table/state.ts';
import { EXPORT_LIMITS, EXPORTS, exportSchema, headerSchema } from './format.ts';

/** Far more than a `rules` block may have, inside all that holds it. */
const DEEPEST = 200;

export interface ExportFile {
  name: string;
  bytes: Uint8Array;
}

export interface GameExport {
  table: unknown;
  versions: Version[];
  log: Entry[];
}

/** Gives nothing if there would be more than `most` bytes. A file that has been unpacked already is taken as it is. */
function unpack({ name, bytes }: ExportFile, most: number): Uint8Array | undefined {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes.length <= most ? bytes : undefined;
  try {
    return gunzipSync(bytes, { maxOutputLength: most });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw new InputError(`${name} is damaged or cut short. Download or export it again.`);
  }
}

export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.')}: ${issue?.message}`;
}

function jsonOf(file: ExportFile): unknown {
  const bytes = unpack(file, EXPORT_LIMITS.unpacked);
  if (!bytes)
    throw new InputError(`${file.name} holds more than the ${EXPORT_LIMITS.unpacked / 2 ** 20} MB that can be read.`);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new InputError(
      `${file.name} is not a whole export: it is not JSON in UTF-8. Use the file that /game export gave.`,
    );
  }
}

function upToDate({ name }: ExportFile, format: Format, json: unknown): unknown {
  try {
    return upgraded(format, json);
  } catch (cause) {
    if (cause instanceof NewerFormat) throw new InputError(`${name} ${cause.message}, so upgrade the bot first.`);
    throw new InputError(`${name} has been altered: it is not in the ${format.name} format that it claims.`, { cause });
  }
}

/** The file and every snapshot in it, in the current formats. */
export function readExport(file: ExportFile): GameExport {
  const { name } = file;
  const json = jsonOf(file);
  if (!headerSchema.safeParse(json).success)
    throw new InputError(`${name} is not a file from /game export. For an adventure, use /game start.`);
  if (deeperThan(DEEPEST, json)) throw new InputError(`${name} has been altered: it nests more than ${DEEPEST} deep.`);
  const { data, error } = exportSchema.safeParse(upToDate(file, EXPORTS, json));
  if (error) throw new InputError(`${name} has been altered, at ${firstIssue(error)}.`);

  const table = upToDate(file, SNAPSHOTS, data.table);
  for (const entry of data.log) entry.checkpoint &&= upToDate(file, SNAPSHOTS, entry.checkpoint);

  // Games share versions by hash, so one that is not what its hash says must never be stored.
  const versions = Object.entries(data.versions).map(([hash, value]) => {
    const version = versionOf(value as Parameters<typeof versionOf>[0]);
    if (version.hash !== hash)
      throw new InputError(
        `${name} has been altered: version ${hash} does not have that hash. Even reordering its fields does this, so use the file as it was exported.`,
      );
    return version;
  });
  return { table, versions, log: data.log };
}
