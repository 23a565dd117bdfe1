import type { BaseInteraction } from 'discord.js';
import type { Demand } from '../../../commands/kit/command.ts';
import type { Excess } from '../../render/limits.ts';
import type { UsageStore } from '../../store/usage.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';

type Kind = 'commands' | 'heavy' | 'autocomplete';
type Whose = 'user' | 'server';

export interface Sender {
  user: string;
  server: string;
  channel: string;
}

export function senderOf({ user, guildId, channelId }: BaseInteraction): Sender {
  return { user: user.id, server: guildId ?? '', channel: channelId ?? '' };
}

export class OverLimit extends Error {
  constructor(readonly excess: Excess) {
    super(`Over the limit on ${excess.limit}.`);
  }
}

/** Keeps one user or server from taking what all share. A server's interactions come to one process, so it counts in memory. */
export class Limiter {
  readonly #allowances: Record<Kind, Record<Whose, Allowance>>;
  readonly #queued = new Map<string, number>();

  constructor(
    private readonly limits: Limits,
    private readonly usage: Pick<UsageStore, 'of'>,
    private readonly now: () => number,
  ) {
    const allowances = (kind: Kind): Record<Whose, Allowance> => {
      const { user, server, period } = limits[kind];
      return { user: new Allowance(user, period), server: new Allowance(server, period) };
    };
    this.#allowances = {
      commands: allowances('commands'),
      heavy: allowances('heavy'),
      autocomplete: allowances('autocomplete'),
    };
  }

  maySuggest(sender: Sender): boolean {
    return !this.#spend(sender, ['autocomplete']);
  }

  /** Runs the job that queues a command and sees it through, or throws `OverLimit` at once. */
  async admit(sender: Sender, demand: Demand | undefined, job: () => Promise<void>): Promise<void> {
    const { channel } = sender;
    const isFull = (this.#queued.get(channel) ?? 0) >= this.limits.queue;
    const excess = isFull
      ? ({ limit: 'queue' } as const)
      : this.#spend(sender, demand ? ['heavy', 'commands'] : ['commands']);
    if (excess) throw new OverLimit(excess);
    this.#count(channel, 1);
    await job().finally(() => this.#count(channel, -1));
  }

  /** Only what brings in a game or content is ever refused for size, so a full server can still play and export. */
  async requireRoom(server: string, demand?: Demand): Promise<void> {
    if (demand !== 'game' && demand !== 'content') return;
    const { runningGames, games, storedBytes } = this.limits;
    const used = await this.usage.of(server);
    if (used.storedBytes >= storedBytes) throw new OverLimit({ limit: 'stored-bytes', most: storedBytes });
    if (demand === 'content') return;
    if (used.games >= games) throw new OverLimit({ limit: 'games', most: games });
    if (used.runningGames >= runningGames) throw new OverLimit({ limit: 'running-games', most: runningGames });
  }

  #count(channel: string, change: number): void {
    const queued = (this.#queued.get(channel) ?? 0) + change;
    if (queued > 0) this.#queued.set(channel, queued);
    else this.#queued.delete(channel);
  }

  /** From all the allowances or none, so that one user who keeps trying does not use up their server's. */
  #spend<Of extends Kind>(sender: Sender, kinds: Of[]): { limit: Of; whose: Whose; wait: number } | undefined {
    const now = this.now();
    const each = kinds.flatMap((limit) => (['user', 'server'] as const).map((whose) => ({ limit, whose })));
    for (const { limit, whose } of each) {
      const wait = this.#allowances[limit][whose].wait(sender[whose], now);
      if (wait > 0) return { limit, whose, wait };
    }
    for (const { limit, whose } of each) this.#allowances[limit][whose].spend(sender[whose], now);
    return undefined;
  }
}
