import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import type { Obstacle } from '../../render/held-up.ts';

/** A request failed, and yet it may have taken effect. */
export class Unconfirmed extends Error {
  constructor(cause: unknown) {
    super('Discord did not confirm a request.', { cause });
  }
}

/** Whether Discord turned a request down, which is the only proof that it did nothing. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError || error instanceof RateLimitError;
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  const reason = error instanceof Unconfirmed ? error.cause : error;
  return reason instanceof DiscordAPIError && codes.includes(Number(reason.code));
}

/** Whether Discord turned an answer down because the interaction has had one, or has waited too long for it. */
export function isPastAnswering(error: unknown): boolean {
  const expired = [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken];
  return hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged, ...expired);
}

/** Whether the message has been deleted or dismissed. */
export function isGone(error: unknown): boolean {
  return hasCode(error, Code.UnknownMessage);
}

/** Makes a request that is safe to repeat, and once more if Discord fails to answer. Throws a refusal or `Unconfirmed`. */
export async function twice<Result>(request: () => Promise<Result>): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (isRefusal(error)) throw error;
    return request().catch((again: unknown) => Promise.reject(new Unconfirmed(again)));
  }
}

/** The channel's history is needed, and the bot may not read it. */
export class HistoryHidden extends Error {}

/** Whether the message itself is what Discord will not take. */
export function isUnacceptable(error: unknown): boolean {
  return error instanceof DiscordAPIError && obstacleOf(error) === 'rejected';
}

/** What stands in the way of posting. All but `outage` last until a person does something. */
export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof HistoryHidden) return 'history';
  if (hasCode(error, Code.UnknownChannel)) return 'deleted';
  if (hasCode(error, Code.MissingAccess)) return 'access';
  if (hasCode(error, Code.ThreadLocked, Code.InvalidActionOnArchivedThread)) return 'locked';
  if (!(error instanceof DiscordAPIError)) return 'outage';
  if (error.status === 403) return 'permissions';
  return error.status === 400 || error.status === 413 ? 'rejected' : 'outage';
}

const [FIRST_PAUSE, LONGEST_PAUSE] = [2000, 5 * 60_000];

/** How long to leave an outage alone, after `failures` earlier ones in a row. */
export function pauseAfter(error: unknown, failures: number): number {
  const reason = error instanceof Unconfirmed ? error.cause : error;
  if (reason instanceof RateLimitError) return Math.ceil(reason.retryAfter);
  return Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE);
}
