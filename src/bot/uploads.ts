import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Upload } from '../../commands/kit/context.ts';
import { formatFault, isError } from '../codex/fault.ts';
import type { Imported, Reading } from '../importers/index.ts';
import type readAdventure from '../importers/reader-thread.ts';
import { InputError } from '../input-error.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { SavedGame } from '../table/saved.ts';
import { ReadingThread, sendable } from './reading-thread.ts';
import { EXPORT_LIMITS } from './records/format.ts';
import type readGame from './records/import-thread.ts';

const MIB = 2 ** 20;
const LARGEST_ADVENTURE = 5 * MIB;
const DOWNLOAD_TIME = 20_000;
const FAULTS_SHOWN = 20;
const DISCORD_ATTACHMENTS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const READING = { seconds: 60, megabytes: 768 };

/** A long adventure takes a second to read, and every other game would wait for it. */
const adventures = new ReadingThread<Parameters<typeof readAdventure>[0], Reading>(
  new URL('../importers/reader-thread', import.meta.url),
  READING,
);
/** Even a small export is read on another thread, since it is played a little, and a doctored one might never stop. */
const games = new ReadingThread<Parameters<typeof readGame>[0], SavedGame>(
  new URL('records/import-thread', import.meta.url),
  READING,
);

/** A file's stated size is only a claim, so this stops as soon as it has had more than `most` bytes. */
async function readUpTo(most: number, url: string): Promise<Buffer | undefined> {
  const { ok, body } = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(DOWNLOAD_TIME) });
  if (!ok || !body) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return Buffer.concat(chunks);
}

export async function download({ name, url, size }: Upload, most: number, apiUrl?: string): Promise<Uint8Array> {
  const trusted = apiUrl ? [...DISCORD_ATTACHMENTS, new URL(apiUrl).origin] : DISCORD_ATTACHMENTS;
  if (!URL.canParse(url) || !trusted.includes(new URL(url).origin)) {
    throw new InputError(`${name} is not a file uploaded to Discord.`);
  }
  const tooLarge = `${name} is larger than ${most / MIB} MB, which is the most that can be read.`;
  if (size > most) throw new InputError(tooLarge);
  const bytes = await readUpTo(most, url).catch(() => undefined);
  if (!bytes) throw new InputError(`${name} could not be fetched from Discord. Upload it again.`);
  if (bytes.length > most) throw new InputError(tooLarge);
  return new Uint8Array(bytes);
}

export async function readUploadedExport(file: Upload, catalogue: Catalogue, apiUrl?: string): Promise<SavedGame> {
  const bytes = await download(file, EXPORT_LIMITS.packed, apiUrl);
  return games.read(file.name, { file: { name: file.name, bytes }, content: sendable(catalogue) });
}

export async function importUpload(file: Upload, catalogue: Catalogue, apiUrl?: string): Promise<Imported> {
  const text = new TextDecoder().decode(await download(file, LARGEST_ADVENTURE, apiUrl));
  const { adventure, faults, report } = await adventures.read(file.name, {
    file: { name: file.name, text },
    content: sendable(catalogue),
  });
  // Taking a long adventure from that thread is one slice of work, and storing it is another.
  await yieldToEventLoop();
  if (adventure) return { adventure, report, warnings: faults.map(({ message }) => message) };
  const errors = faults.filter(isError).map(formatFault);
  const more =
    errors.length > FAULTS_SHOWN ? [`…and ${errors.length - FAULTS_SHOWN} more, which “delvepost check” lists.`] : [];
  throw new InputError([`${file.name} cannot be played yet.`, ...errors.slice(0, FAULTS_SHOWN), ...more].join('\n'));
}
