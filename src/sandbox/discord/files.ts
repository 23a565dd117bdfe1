import { extname } from 'node:path';
import { DAY } from './clock.ts';
import type { World } from './world.ts';

export const MAX_FILE_BYTES = 10 * 2 ** 20;

export interface Upload {
  name: string;
  bytes: Buffer;
}

export interface Attachment extends Upload {
  id: string;
  contentType: string;
}

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.json': 'application/json; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

export function isPicture({ contentType }: Attachment): boolean {
  return contentType.startsWith('image/');
}

/** Discord's CDN: every uploaded file, behind an address that lasts a day. */
export class Files {
  readonly #stored = new Map<string, Attachment>();

  constructor(
    private readonly world: World,
    private readonly origin: string,
  ) {}

  /** Gives an upload its id and, as Discord does, a name that is safe in a URL. */
  store({ name, bytes }: Upload): Attachment {
    const attachment = {
      id: this.world.nextId(),
      name: name.replaceAll(' ', '_').replace(/[^\w.-]/g, '') || 'unknown',
      bytes,
      contentType: CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream',
    };
    this.#stored.set(attachment.id, attachment);
    return attachment;
  }

  get(id: string): Attachment | undefined {
    return this.#stored.get(id);
  }

  url({ id, name }: Attachment): string {
    const expiry = Math.floor((this.world.clock.now() + DAY) / 1000);
    return `${this.origin}/attachments/${id}/${name}?ex=${expiry.toString(16)}`;
  }

  /** The file at one of these addresses, unless the address has expired. */
  at({ pathname, searchParams }: URL): Attachment | undefined {
    const expiry = Number.parseInt(searchParams.get('ex') ?? '0', 16) * 1000;
    return expiry > this.world.clock.now() ? this.get(pathname.split('/')[2] ?? '') : undefined;
  }

  payload(attachment: Attachment): object {
    const { id, name, bytes, contentType } = attachment;
    const url = this.url(attachment);
    return { id, filename: name, size: bytes.length, content_type: contentType, url, proxy_url: url };
  }
}
