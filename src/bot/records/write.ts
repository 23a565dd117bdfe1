import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Exported } from '../../../commands/kit/context.ts';
import { toId } from '../../rules/names.ts';
import type { FullLogEntry, StoredGame } from '../../store/store.ts';
import { upgraded } from '../../table/formats.ts';
import { hashesOf, hashesWithin } from '../../table/saved.ts';
import { SNAPSHOTS, type Table } from '../../table/state.ts';
import type { Services } from '../services.ts';
import { EXPORT_LIMITS, FORMAT, FORMAT_VERSION } from './format.ts';
import { rehashed } from './rehash.ts';

/** Log entries to a slice of work. */
const SLICE = 250;

/** In place of a whisper's words, which are for one reader, and which no roll depends on. */
const HUSHED = '…';

function hushed(snapshot: string): Table {
  const table = upgraded(SNAPSHOTS, JSON.parse(snapshot)) as Table;
  for (const whisper of table.whispers ?? []) whisper.words = HUSHED;
  return table;
}

/** An entry as a line of the file, with the versions that replaying it starts from. */
function lineOf(entry: FullLogEntry): { text: string; hashes: string[] } {
  const { revision, userId: user, at, engineVersion: engine, contentVersion: content } = entry;
  const command = JSON.parse(entry.command);
  if (command.type === 'whisper' || command.options?.privately) command.options.words = HUSHED;
  const checkpoint = entry.checkpoint ? hushed(entry.checkpoint) : undefined;
  const events = JSON.parse(entry.events);
  return {
    text: JSON.stringify({ revision, user, at, engine, content, command, events, checkpoint }),
    hashes: [command.adventure ?? [], command.homebrew?.manifest ?? [], checkpoint ? hashesOf(checkpoint) : []].flat(),
  };
}

/** Gives nothing for one that is too long. */
async function logOf({ store }: Services, game: StoredGame): Promise<{ text: Buffer[]; hashes: string[] } | undefined> {
  const log = { text: [] as Buffer[], hashes: [] as string[] };
  for (let gte = 1, bytes = 0; gte <= game.revision; gte += SLICE) {
    const lines = (await store.log(game.id, { gte, lte: Math.min(gte + SLICE - 1, game.revision) })).map(lineOf);
    const slice = Buffer.from(`${gte > 1 ? ',' : ''}\n${lines.map(({ text }) => text).join(',\n')}`);
    bytes += slice.length;
    if (bytes > EXPORT_LIMITS.unpacked) return undefined;
    log.text.push(slice);
    log.hashes.push(...lines.flatMap(({ hashes }) => hashes));
    await yieldToEventLoop();
  }
  return log;
}

async function pack(
  { store }: Services,
  table: Table,
  log: { text: Buffer[]; hashes: string[] },
): Promise<{ bytes: Buffer; fits: boolean }> {
  const named = await store.versions([...new Set([...hashesOf(table), ...log.hashes])]);
  const bodies = new Map([
    ...named,
    ...(await store.versions([...new Set([...named.values()].flatMap(hashesWithin))])),
  ]);
  const versions = [...bodies].map(([hash, body]) => `\n"${hash}":${body}`).sort();
  const head = `{"format":"${FORMAT}","version":${FORMAT_VERSION},\n"table":${JSON.stringify(table)},\n"versions":{${versions}},\n"log":[`;
  const text = rehashed(Buffer.concat([Buffer.from(head), ...log.text, Buffer.from('\n]}\n')]), bodies);
  const bytes = await promisify(gzip)(text);
  return { bytes, fits: text.length <= EXPORT_LIMITS.unpacked && bytes.length <= EXPORT_LIMITS.packed };
}

/** A game that has outgrown the limits can still be moved, without its log. */
export async function writeExport(services: Services, game: StoredGame): Promise<Exported> {
  const table = hushed(game.snapshot);
  const { title } = (await services.games.open(game, { user: '', at: 0 })).play.setting;
  const name = `${toId(title).slice(0, 60) || 'game'}.json.gz`;
  const log = await logOf(services, game);
  const whole = log && (await pack(services, table, log));
  const { bytes } = whole?.fits ? whole : await pack(services, table, { text: [], hashes: [] });
  return { file: { name, bytes }, hasLog: !!whole?.fits };
}
