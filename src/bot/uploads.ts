import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Upload } from '../../commands/kit/context.ts';
import { formatFault, isError } from '../codex/fault.ts';
import type { Imported } from '../importers/index.ts';
import { readAdventureOffThread } from '../importers/off-thread.ts';
import { InputError } from '../input-error.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { SavedGame } from '../table/saved.ts';
import { EXPORT_LIMITS } from './records/format.ts';
import { readSavedGameOffThread } from './records/off-thread.ts';

const MIB = 2 ** 20;
const LARGEST_ADVENTURE = 5 * MIB;
const DOWNLOAD_TIME = 20_000;
const FAULTS_SHOWN = 20;
const DISCORD_ATTACHMENTS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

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
  return readSavedGameOffThread(
    { name: file.name, bytes: await download(file, EXPORT_LIMITS.packed, apiUrl) },
    catalogue,
  );
}

export async function importUpload(file: Upload, catalogue: Catalogue, apiUrl?: string): Promise<Imported> {
  const text = new TextDecoder().decode(await download(file, LARGEST_ADVENTURE, apiUrl));
  const { adventure, faults, report } = await readAdventureOffThread({ name: file.name, text }, catalogue);
  // Taking a long adventure from that thread is one slice of work, and storing it is another.
  await yieldToEventLoop();
  if (adventure) return { adventure, report, warnings: faults.map(({ message }) => message) };
  const errors = faults.filter(isError).map(formatFault);
  const more =
    errors.length > FAULTS_SHOWN ? [`…and ${errors.length - FAULTS_SHOWN} more, which “delvepost check” lists.`] : [];
  throw new InputError([`${file.name} cannot be played yet.`, ...errors.slice(0, FAULTS_SHOWN), ...more].join('\n'));
}
