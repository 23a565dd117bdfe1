import type { BaseInteraction } from 'discord.js';
import type { Level, Logger } from 'pino';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { Refusal } from '../crawl/refusal.ts';
import { InputError } from '../input-error.ts';
import { NewerFormat } from '../table/formats.ts';
import { OverLimit } from './limits/limiter.ts';

const OUTCOMES = {
  played: ['info', 'A command was played.'],
  answered: ['info', 'A command was answered.'],
  refused: ['info', 'A command was refused.'],
  limited: ['warn', 'A command was over a limit.'],
  dropped: ['info', 'A command came while the bot was stopping.'],
  expired: ['warn', 'An interaction was repeated or had expired.'],
  failed: ['error', 'A command failed.'],
} as const satisfies Record<string, [Level, string]>;

interface Result {
  outcome: keyof typeof OUTCOMES;
  /** One of our own codes. */
  why?: string;
  err?: unknown;
}

/** The one line that a command leaves in the log. It holds nothing that a user typed, and does not say who they were. */
export class CommandLog {
  readonly #started = performance.now();
  #result: Result = { outcome: 'dropped' };

  constructor(
    private readonly log: Logger,
    private readonly interaction: BaseInteraction,
    private readonly command: string,
  ) {}

  /** The last one noted stands. */
  note(result: Result): void {
    this.#result = result;
  }

  noteRefusal(error: unknown): void {
    if (error instanceof OverLimit) this.note({ outcome: 'limited', why: error.excess.limit });
    else if (error instanceof Refusal) this.note({ outcome: 'refused', why: error.reason.code });
    else if (error instanceof InputError) this.note({ outcome: 'refused', why: 'bad-input' });
    else if (error instanceof NewerFormat) this.note({ outcome: 'refused', why: 'newer-format' });
  }

  write(game?: string): void {
    const { id, guildId: server, channelId: channel } = this.interaction;
    const { outcome } = this.#result;
    const [level, message] = OUTCOMES[outcome];
    const command = COMMANDS.has(this.command) ? this.command : 'unknown';
    const ms = Math.round(performance.now() - this.#started);
    // A game takes the id of the interaction that starts it.
    game ??= outcome === 'played' ? id : undefined;
    this.log[level]({ command, game, channel, server, ...this.#result, ms }, message);
  }
}
