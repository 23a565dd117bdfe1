import { unzipSync } from 'fflate';
import { InputError } from '../../input-error.ts';
import { inAdventures, MARKDOWN } from '../files.ts';
import { HOMEBREW_LIMITS } from './limits.ts';

/** `name` is a path within the upload. Nothing is ever written to it. */
export interface TextFile {
  name: string;
  text: string;
}

export function foldersOf(path: string): string[] {
  return path.split(/[/\\]/).slice(0, -1);
}

function isWanted(path: string): boolean {
  const hidden = path.split(/[/\\]/).some((part) => /^\.[^.]|^__MACOSX$/.test(part));
  return MARKDOWN.test(path) && !hidden && !inAdventures({ path, folders: foldersOf(path) });
}

/** Each file is inflated into a buffer of the size that it claims, so the claims are all that need adding up. */
function unzipped(name: string, bytes: Uint8Array): [string, Uint8Array][] {
  const { files, folders, unpacked } = HOMEBREW_LIMITS;
  const total = { listed: 0, files: 0, bytes: 0 };
  const filter = ({
    name: path,
    size,
    originalSize,
  }: {
    name: string;
    size: number;
    originalSize: number;
  }): boolean => {
    if (++total.listed > 20 * files || (isWanted(path) && ++total.files > files))
      throw new InputError(`${name} holds more than the ${files} files that can be read.`);
    if (!isWanted(path)) return false;
    total.bytes += Math.max(size, originalSize);
    if (total.bytes > unpacked)
      throw new InputError(`${name} unpacks to more than the ${unpacked / 2 ** 20} MB that can be read.`);
    if (foldersOf(path).length > folders) throw new InputError(`${name} has folders nested more than ${folders} deep.`);
    return true;
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })).sort(([a], [b]) => (a < b ? -1 : 1));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, cut short or locked with a password. Zip the folder again.`);
  }
}

/** The Markdown in an upload, which is told to be a zip by its content. */
export function unpack(name: string, bytes: Uint8Array): TextFile[] {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 0x09;
  const files = isZip ? unzipped(name, bytes) : [[name, bytes] as const];
  if (files.length === 0) throw new InputError(`${name} holds no Markdown entries. Each is a file ending in .md.`);
  return files.map(([path, content]) => ({ name: path, text: new TextDecoder().decode(content) }));
}
