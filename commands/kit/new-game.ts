import { randomBytes } from 'node:crypto';
import { Refusal } from '../../src/crawl/refusal.ts';
import { InputError } from '../../src/input-error.ts';
import type { Context } from './context.ts';

export const STARTER = 'starter';

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** A game needs a channel of its own, and one that the bot can post in days later. */
export function requireFreeChannel({ sitting, missingPermissions }: Context): void {
  if (sitting) throw new Refusal({ code: 'game-running' });
  const missing = missingPermissions();
  if (missing.length > 0)
    throw new InputError(`To run a game here the bot needs these permissions: ${missing.join(', ')}.`);
}
