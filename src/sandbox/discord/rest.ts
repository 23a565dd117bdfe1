import type { IncomingMessage, ServerResponse } from 'node:http';
import { readBytes, sendJson } from '../loopback.ts';
import { invalidField, parseBody, Rejection } from './errors.ts';
import { MAX_FILE_BYTES, type Upload } from './files.ts';
import type { Draft } from './messages.ts';
import { Mishaps } from './mishaps.ts';
import { messageBodySchema } from './schemas/message.ts';

const API_ROOT = '/api/v10';
const MAX_REQUEST_BYTES = 25 * 2 ** 20;

export interface Call {
  query: URLSearchParams;
  body: unknown;
  uploads: Draft['uploads'];
}

/** Takes the call and the path's parameters in order, and gives the response's body, or nothing for a 204. */
type Handler = (call: Call, ...parameters: string[]) => object | undefined;

/** Handlers by method and path, spelt as in Discord's OpenAPI description: `GET /channels/{channel_id}`. */
export type Routes = Record<string, Handler>;

export interface RequestRecord {
  method: string;
  /** The route's template, or the path when it matched none. */
  route: string;
  /** The JSON body, or the `payload_json` of a multipart one. */
  body?: unknown;
  rejection?: Rejection;
}

interface Route {
  method: string;
  template: string;
  pattern: RegExp;
  handle: Handler;
}

export function draftOf({ body, uploads }: Call): Draft {
  return { body: parseBody(messageBodySchema, body), uploads };
}

/** Discord's HTTP API. Every request passes through `serve`, and is recorded. */
export class Rest {
  readonly requests: RequestRecord[] = [];
  readonly rejected: RequestRecord[] = [];
  readonly mishaps = new Mishaps();
  readonly #routes: Route[];

  constructor(
    private readonly token: () => string,
    /** The channel of the interaction that has this token. */
    private readonly channelOf: (token: string) => string | undefined,
    routes: Routes,
  ) {
    this.#routes = Object.entries(routes).map(([key, handle]) => {
      const [method = '', template = ''] = key.split(' ');
      return { method, template, pattern: new RegExp(`^${API_ROOT}${template.replace(/{\w+}/g, '([^/]+)')}$`), handle };
    });
  }

  async serve(request: IncomingMessage, url: URL, response: ServerResponse): Promise<void> {
    const path = url.pathname.replaceAll('%40', '@');
    const route = this.#routes.find(({ method, pattern }) => method === request.method && pattern.test(path));
    const record: RequestRecord = { method: request.method ?? '', route: route?.template ?? path };
    this.requests.push(record);
    try {
      const { body, uploads } = await readPayload(request);
      record.body = body;
      if (!route) throw new Rejection('noSuchRoute');
      const tokenInPath = route.template.includes('_token}');
      if (!tokenInPath && request.headers.authorization !== `Bot ${this.token()}`) throw new Rejection('unauthorised');
      const parameters = route.pattern.exec(path)?.slice(1) ?? [];
      const channelId = tokenInPath ? this.channelOf(parameters[1] ?? '') : parameters[0];
      const mishap = this.mishaps.draw({ route: `${route.method} ${route.template}`, channelId, body });
      if (mishap && !mishap.afterEffect && (await this.mishaps.inflict(mishap, response))) return;
      const result = route.handle({ query: url.searchParams, body, uploads }, ...parameters);
      if (mishap?.afterEffect && (await this.mishaps.inflict(mishap, response))) return;
      if (result) sendJson(response, 200, result);
      else response.writeHead(204).end();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      record.rejection = error;
      this.rejected.push(record);
      sendJson(response, error.status, error);
    }
  }
}

async function readPayload(request: IncomingMessage): Promise<Omit<Call, 'query'>> {
  const bytes = await readBytes(request, MAX_REQUEST_BYTES);
  if (!bytes) throw new Rejection('tooLarge');
  const uploads = new Map<string, Upload>();
  const contentType = request.headers['content-type'] ?? '';
  if (!contentType.startsWith('multipart/')) {
    return { body: bytes.length > 0 ? parseJson(bytes.toString()) : undefined, uploads };
  }
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw invalidField('payload_json', 'The multipart body is malformed.');
  });
  for (const [key, part] of form) {
    if (typeof part === 'string') continue;
    const index = /^files\[(\d+)]$/.exec(key)?.[1];
    if (!index) throw invalidField(key, 'A file goes in a part named files[n].');
    if (part.size > MAX_FILE_BYTES) throw new Rejection('tooLarge');
    uploads.set(index, { name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '{}')), uploads };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Rejection('invalidJson');
  }
}
