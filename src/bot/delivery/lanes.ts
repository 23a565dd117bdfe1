import { REST, type RequestData } from 'discord.js';
import type { Payload } from './payload.ts';

const TIMEOUT = 10_000;

/** A rate limit any longer is not sat out, since a channel's commands would wait behind it. */
const LONGEST_WAIT = 5000;

/**
 * Two clients for Discord's HTTP API. A discord.js client counts every request but a callback towards one global limit,
 * so with only one, a backlog of posts would hold up the answers that Discord exempts from it.
 */
export interface Lanes {
  /** For what is done with an interaction's token. */
  answers: REST;
  /** For what is done with the bot's. */
  channels: REST;
}

export interface LaneOptions {
  apiUrl?: string;
  /** How long Discord may take over a request, in milliseconds. */
  timeout?: number;
}

export function openLanes(token: string, { apiUrl, timeout = TIMEOUT }: LaneOptions): Lanes {
  const options: Partial<REST['options']> = {
    ...(apiUrl && { api: apiUrl }),
    timeout,
    // Its own retries would hide whether an earlier try may have taken effect.
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT,
    // It keeps a handler for each channel and each interaction.
    handlerSweepInterval: 60_000,
  };
  return {
    answers: new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY }),
    channels: new REST(options).setToken(token),
  };
}

export function closeLanes({ answers, channels }: Lanes): void {
  for (const lane of [answers, channels]) {
    lane.clearHandlerSweeper();
    lane.clearHashSweeper();
  }
}

/** The request that makes a message, or replaces one and its files. */
export function requestOf({ files, allowedMentions, ...payload }: Payload, more?: object): RequestData {
  return {
    files: files.map(({ name, attachment }) => ({ name, data: attachment })),
    body: {
      ...payload,
      attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
      allowed_mentions: allowedMentions,
      ...more,
    },
  };
}
