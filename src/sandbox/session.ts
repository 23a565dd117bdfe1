import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import { type Clock, HOUR } from './discord/clock.ts';
import type { Action, Interaction } from './discord/interactions.ts';
import { StandIn } from './discord/stand-in.ts';

/** All that a bot needs to run against the stand-in. */
interface Connection {
  token: string;
  apiUrl: string;
  databaseUrl: string;
  now: () => number;
  log: Logger;
}

export interface RunningBot {
  /** Resolves when every interaction received so far is handled and delivered. */
  settled(): Promise<void>;
  /** Fires whatever is due by the clock, and delivers it. */
  runDeadlines(): Promise<void>;
  stop(): Promise<void>;
}

export type Launch = (connection: Connection) => Promise<RunningBot>;

export interface SessionOptions {
  launch: Launch;
  clock?: Clock;
  /** For tests of a particular database. Nothing that a user runs sets it. */
  databaseUrl?: string;
  /** Where the bot's log goes. Its errors are noted as faults even without one. */
  log?: Logger;
}

/** Something the bot did wrong. `code` is Discord's, for a rejected request. */
export interface Fault {
  message: string;
  code?: number;
}

/** A bot, the stand-in it talks to, and a database that lasts only as long as they do. */
export class Session {
  readonly databaseUrl: string;
  #bot: RunningBot | undefined;
  #faults: Fault[] = [];
  #rejectionsTaken = 0;

  static async open(options: SessionOptions): Promise<Session> {
    const folder = await mkdtemp(join(tmpdir(), 'delvepost-'));
    const session = new Session(await StandIn.start(options.clock), folder, options);
    try {
      await session.restart();
    } catch (error) {
      await session.close();
      throw error;
    }
    return session;
  }

  private constructor(
    readonly discord: StandIn,
    private readonly folder: string,
    private readonly options: SessionOptions,
  ) {
    this.databaseUrl = options.databaseUrl ?? `file:${join(folder, 'sandbox.db')}`;
  }

  /** Sends actions at the same instant, and waits until the bot has done all it will about them. */
  async perform(...actions: Action[]): Promise<Interaction[]> {
    const interactions = actions.map((action) => this.discord.interact(action));
    await Promise.all(interactions.map(({ done }) => done));
    await this.#bot?.settled();
    for (const { state, original } of interactions) {
      if (state === 'missed') this.#faults.push({ message: 'The bot did not answer within 3 seconds.' });
      else if (original?.loading) this.#faults.push({ message: 'The bot deferred its reply and never gave it.' });
    }
    return interactions;
  }

  /** Delivers an interaction again under the same id. */
  async redeliver(interaction: Interaction): Promise<void> {
    this.discord.deliver(interaction);
    await this.discord.gateway.flush();
    await this.#bot?.settled();
  }

  /** Moves the clock an hour at a time, so that a deadline set by another deadline falls when it really would. */
  async wait(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= HOUR) {
      this.discord.clock.advance(Math.min(left, HOUR));
      await this.#bot?.runDeadlines();
    }
  }

  /** Stops the bot if it is running, and after `downtime` starts it on the same database. */
  async restart(downtime = 0): Promise<void> {
    await this.#stopBot();
    this.discord.clock.advance(downtime);
    const { token, apiUrl, clock } = this.discord;
    const { databaseUrl } = this;
    this.#bot = await this.options.launch({ token, apiUrl, databaseUrl, now: clock.now, log: this.#watchedLog() });
    await this.#bot.settled();
  }

  /** What has gone wrong since this was last asked. */
  takeFaults(): Fault[] {
    const { rejected } = this.discord.rest;
    const rejections = rejected.slice(this.#rejectionsTaken).map(({ method, route, rejection }) => ({
      message: `Discord rejected ${method} ${route} (${rejection?.code}): ${rejection?.message}`,
      code: rejection?.code,
    }));
    this.#rejectionsTaken = rejected.length;
    return [...rejections, ...this.#faults.splice(0)];
  }

  async close(): Promise<void> {
    try {
      await this.#stopBot();
    } finally {
      await this.discord.close();
      await rm(this.folder, { recursive: true, force: true });
    }
  }

  async #stopBot(): Promise<void> {
    const bot = this.#bot;
    this.#bot = undefined;
    await bot?.stop();
  }

  #watchedLog(): Logger {
    const { log } = this.options;
    const write = (line: string): void => {
      const { level, msg, ...details }: LogLine = JSON.parse(line);
      log?.[level](details, msg);
      if (level !== 'error' && level !== 'fatal') return;
      this.#faults.push({ message: ['The bot logged an error', msg, details.err?.stack].filter(Boolean).join(': ') });
    };
    const level = log?.isLevelEnabled('error') ? log.level : 'error';
    return pino(
      { level, base: null, timestamp: false, formatters: { level: (label) => ({ level: label }) } },
      { write },
    );
  }
}

interface LogLine {
  level: pino.Level;
  msg?: string;
  err?: { stack?: string };
}
