import { once } from 'node:events';
import { type ServerResponse, STATUS_CODES } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { sendJson } from '../loopback.ts';
import type { Channel } from './world.ts';

/** A request, as far as it decides which mishap befalls it. */
export interface Target {
  /** The method and the route's template: `POST /channels/{channel_id}/messages`. */
  route: string;
  channelId?: string;
  body: unknown;
}

export interface Mishap {
  /** Matches the method and the route's template. */
  route: RegExp;
  /** Only requests about this channel, those of its interactions among them. */
  channel?: Channel;
  /** Only requests whose JSON matches. */
  body?: RegExp;
  /** How many requests it befalls. Without this, all until it is ended. */
  times?: number;
  /** The request takes effect first, and only its answer goes wrong. */
  afterEffect?: boolean;
  /** Real time before anything else happens. `Infinity` lasts until the mishap is ended or the bot hangs up. */
  delayMs?: number;
  /** Answers with this status: a 5xx, or 400 for a body that Discord finds malformed. */
  status?: number;
  /** Answers 429. */
  rateLimit?: { seconds: number; global?: boolean };
}

function befalls({ route, channel, body }: Mishap, target: Target): boolean {
  if (!route.test(target.route) || (channel && channel.id !== target.channelId)) return false;
  return body?.test(JSON.stringify(target.body) ?? '') ?? true;
}

function limit(response: ServerResponse, { seconds, global = false }: NonNullable<Mishap['rateLimit']>): void {
  const headers = global
    ? { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' }
    : {
        'x-ratelimit-scope': 'user',
        'x-ratelimit-limit': '5',
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
        'x-ratelimit-reset-after': String(seconds),
        // One name for a route in every channel: clients must add the channel themselves.
        'x-ratelimit-bucket': 'bucket',
      };
  response.setHeaders(new Map(Object.entries({ ...headers, 'retry-after': String(Math.ceil(seconds)) })));
  sendJson(response, 429, { message: 'You are being rate limited.', retry_after: seconds, global });
}

/** What goes wrong with requests on one of Discord's bad days. */
export class Mishaps {
  readonly #active = new Map<Mishap, { left: number; ending: AbortController }>();

  /** Gives a function that ends it, and lets go of any request that it holds. */
  add(mishap: Mishap): () => void {
    const ending = new AbortController();
    this.#active.set(mishap, { left: mishap.times ?? Number.POSITIVE_INFINITY, ending });
    return () => {
      this.#active.delete(mishap);
      ending.abort();
    };
  }

  /** The mishap that befalls a request, if one does. */
  draw(target: Target): Mishap | undefined {
    for (const [mishap, state] of this.#active) {
      if (state.left === 0 || !befalls(mishap, target)) continue;
      state.left--;
      return mishap;
    }
    return undefined;
  }

  /** Gives true if that is the end of the request, and false if it should now carry on. */
  async inflict(mishap: Mishap, response: ServerResponse): Promise<boolean> {
    const { delayMs, status, rateLimit } = mishap;
    if (delayMs && (await this.#outlastsCaller(mishap, delayMs, response))) return true;
    if (rateLimit) limit(response, rateLimit);
    else if (status === 400) sendJson(response, status, { code: 50035, message: 'Invalid Form Body' });
    else if (status) response.writeHead(status, { 'content-type': 'text/plain' }).end(STATUS_CODES[status]);
    return response.headersSent;
  }

  #outlastsCaller(mishap: Mishap, ms: number, response: ServerResponse): Promise<boolean> {
    const signal = this.#active.get(mishap)?.ending.signal ?? AbortSignal.abort();
    const hungUp = once(response, 'close', { signal }).then(() => true);
    const passed = Number.isFinite(ms) ? [delay(ms, false, { ref: false })] : [];
    return Promise.race([hungUp, ...passed]).catch(() => false);
  }
}
