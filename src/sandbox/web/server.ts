import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { InputError } from '../../input-error.ts';
import { packagePath } from '../../package-root.ts';
import type { Client } from '../client/resolver.ts';
import { isPicture, MAX_FILE_BYTES } from '../discord/files.ts';
import { isFromElsewhere, type Loopback, listenOnLoopback, readBytes, sendJson } from '../loopback.ts';
import { checkUserName } from '../script/parse.ts';
import type { Session } from '../session.ts';
import { carryOut } from './carry-out.ts';
import { type PageReply, type PageRequest, requestSchema } from './protocol.ts';
import { viewOf } from './view.ts';

const FIRST_USERS = ['Host', 'Guest'];

const ASSETS: Record<string, [file: string, contentType: string]> = {
  '/': ['index.html', 'text/html'],
  '/main.js': ['main.js', 'text/javascript'],
  '/style.css': ['style.css', 'text/css'],
};

const SAFETY_HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
]);

/** Serves the browser page for a session's first channel. */
export async function servePage(session: Session, port: number): Promise<Loopback> {
  const loopback = await listenOnLoopback(port);
  const page = new PageServer(session);
  loopback.server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    for (const [name, value] of SAFETY_HEADERS) response.setHeader(name, value);
    if (!isOwnRequest(request)) {
      response.writeHead(403).end(`The sandbox answers only its own page, at ${loopback.origin}`);
      return;
    }
    page.serve(request, response).catch((error: unknown) => {
      const reply: PageReply = error instanceof InputError ? { refusal: error.message } : { faults: [String(error)] };
      sendJson(response, reply.refusal ? 400 : 500, reply);
    });
  });
  return loopback;
}

function isOwnRequest(request: IncomingMessage): boolean {
  const { headers, url } = request;
  if (isFromElsewhere(request)) return false;
  // Images and scripts are fetched with no Origin. A link from elsewhere may still open the page itself.
  return url === '/' || !['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
}

class PageServer {
  readonly #uploads = new Map<string, Buffer>();
  readonly #watchers = new Map<ServerResponse, Client>();

  constructor(private readonly session: Session) {
    for (const name of FIRST_USERS) session.discord.world.user(name);
    session.discord.messages.on('change', () => this.#broadcast());
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const route = `${request.method} ${pathname}`;
    const asset = ASSETS[pathname];
    if (asset) {
      const bytes = await readFile(packagePath('dist', 'page', asset[0]));
      response.writeHead(200, { 'content-type': `${asset[1]}; charset=utf-8` }).end(bytes);
    } else if (route === 'GET /view') {
      this.#watch(this.#client(searchParams.get('user')), response);
    } else if (route === 'POST /act') {
      const asked = parseRequest(await readWhole(request));
      const reply = await carryOut(this.session, this.#client(searchParams.get('user')), asked);
      if (asked.kind !== 'suggest') this.#broadcast();
      sendJson(response, 200, reply);
    } else if (route === 'POST /upload') {
      this.#uploads.set(searchParams.get('name') ?? '', await readWhole(request));
      sendJson(response, 200, {});
    } else {
      this.#sendFile(/^GET \/files\/(\d+)$/.exec(route)?.[1] ?? '', response);
    }
  }

  #client(name: string | null): Client {
    const { discord } = this.session;
    const user = discord.world.user(checkUserName(name?.trim() ?? FIRST_USERS[0] ?? ''));
    // Only what the page uploaded: a typed name never reaches the disk.
    const readUpload = (file: string): Buffer => {
      const bytes = this.#uploads.get(file);
      if (!bytes) throw new InputError(`Attach ${file} with the + button first.`);
      return bytes;
    };
    return { discord, user, channel: discord.world.channel(), readFile: readUpload };
  }

  #watch(client: Client, response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    response.on('close', () => this.#watchers.delete(response));
    this.#watchers.set(response, client);
    this.#broadcast();
  }

  #broadcast(): void {
    for (const [response, client] of this.#watchers) response.write(`data: ${JSON.stringify(viewOf(client))}\n\n`);
  }

  #sendFile(id: string, response: ServerResponse): void {
    const file = this.session.discord.files.get(id);
    if (!file) {
      response.writeHead(404).end();
      return;
    }
    const disposition = `${isPicture(file) ? 'inline' : 'attachment'}; filename="${file.name}"`;
    response.writeHead(200, { 'content-type': file.contentType, 'content-disposition': disposition }).end(file.bytes);
  }
}

async function readWhole(request: IncomingMessage): Promise<Buffer> {
  const bytes = await readBytes(request, MAX_FILE_BYTES);
  if (!bytes) throw new InputError("That is over Discord's limit of 10 MiB.");
  return bytes;
}

function parseRequest(bytes: Buffer): PageRequest {
  try {
    return requestSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new InputError('That request is too long, or not one that the page sends.');
  }
}
