import { RESTJSONErrorCodes } from 'discord.js';
import { packagePath } from '../../src/package-root.ts';
import type { Output } from '../../src/sandbox/script/output.ts';
import { faultAt, parseScript, type ScriptLine } from '../../src/sandbox/script/parse.ts';
import { readNamedFile } from '../../src/sandbox/script/play.ts';
import { Runner } from '../../src/sandbox/script/runner.ts';
import { type Fault, type Launch, Session } from '../../src/sandbox/session.ts';
import { hasOpenApi, openApiFaults } from './openapi.ts';

export interface ChannelOptions {
  /** What `file:@name` uploads. Any other name is a path from the repository's root. */
  files?: Record<string, string | Buffer>;
  contentDir?: string;
  /** Another bot than Delvepost. */
  launch?: Launch;
  databaseUrl?: string;
}

/** The lines that `play --json` would print, as a plain array with a few ways to read it. */
export interface Posts extends Array<Output> {
  /** All their text. */
  readonly text: string;
  readonly buttons: string[];
  readonly pings: string[];
  /** Those that everyone sees. */
  readonly public: Posts;
  /** Those that only this user sees. */
  to(user: string): Posts;
  /** The public ones and this user's own. */
  seenBy(user: string): Posts;
}

function posts(outputs: Output[]): Posts {
  const only = (...audiences: string[]) => posts(outputs.filter(({ to }) => audiences.includes(to)));
  // Not enumerable, so that `toEqual` sees only the array.
  return Object.defineProperties(outputs, {
    text: { get: () => outputs.map(({ text }) => text).join('\n') },
    buttons: { get: () => outputs.flatMap(({ buttons }) => buttons) },
    pings: { get: () => outputs.flatMap(({ pings }) => pings) },
    public: { get: () => only('channel') },
    to: { value: (user: string) => only(user) },
    seenBy: { value: (user: string) => only('channel', user) },
  }) as Posts;
}

/** A channel with a bot in it. Any call throws if Discord rejected a request or the bot logged an error. */
export class Table {
  readonly #outputs: Output[] = [];
  readonly #runner: Runner;
  readonly #expected: RegExp[] = [];
  readonly #met = new Set<RegExp>();
  #nextLine = 1;
  #requestsValidated = 0;

  constructor(
    readonly session: Session,
    /** May be added to between calls. */
    readonly files: NonNullable<ChannelOptions['files']>,
  ) {
    const readFile = (name: string) => Buffer.from(files[name] ?? readNamedFile(packagePath(), name));
    this.#runner = new Runner(session, readFile, ({ output }) => this.#outputs.push(output));
  }

  get databaseUrl() {
    return this.session.databaseUrl;
  }

  get discord() {
    return this.session.discord;
  }

  /** The channel that lines are played in. Set it to play in a thread or on another server. */
  get channel() {
    return this.#runner.channel;
  }

  set channel(channel) {
    this.#runner.channel = channel;
  }

  /** Everything that has appeared since the channel opened. */
  get history(): Posts {
    return posts([...this.#outputs]);
  }

  /** Plays script lines in turn. Each argument may hold several. */
  play(...script: string[]): Promise<Posts> {
    return this.#collect(async () => {
      for (const line of this.#parse(script)) {
        await this.#runner.play(line).catch((error) => Promise.reject(faultAt(line.source, line.number, error)));
        this.#check(line.source);
      }
    });
  }

  /** Sends users' lines at the same instant. */
  together(...script: string[]): Promise<Posts> {
    return this.#collect(async () => {
      await this.#runner.playTogether(this.#parse(script));
      this.#check('simultaneous lines');
    });
  }

  /** Delivers the last interaction again, with the same id. Discord refuses a second callback, which is no fault. */
  repeat(): Promise<Posts> {
    return this.#collect(async () => {
      if (!this.#runner.latest) throw new Error('There is no interaction to repeat.');
      await this.session.redeliver(this.#runner.latest);
      this.#check('the repeat', ({ code }) => code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
    });
  }

  /** The next call must cause a rejection or a logged error that matches, and is forgiven those that do. */
  expectFault(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  async close(): Promise<void> {
    await this.#collect(async () => {
      await this.session.close();
      this.#check('closing');
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #parse(script: string[]): ScriptLine[] {
    const text = script.join('\n');
    const lines = parseScript('script', text, this.#nextLine);
    this.#nextLine += text.split('\n').length;
    return lines;
  }

  async #collect(act: () => Promise<void>): Promise<Posts> {
    const from = this.#outputs.length;
    try {
      await act();
      const unmet = this.#expected.filter((pattern) => !this.#met.has(pattern));
      if (unmet.length > 0) throw new Error(`No fault matched ${unmet.join(' or ')}.`);
    } finally {
      this.#expected.length = 0;
      this.#met.clear();
    }
    return posts(this.#outputs.slice(from));
  }

  #check(occasion: string, excused: (fault: Fault) => boolean = () => false): void {
    const faults = this.session.takeFaults().filter((fault) => {
      const patterns = this.#expected.filter((pattern) => pattern.test(fault.message));
      for (const pattern of patterns) this.#met.add(pattern);
      return patterns.length === 0 && !excused(fault);
    });
    const complaints = [...faults.map(({ message }) => message), ...this.#validateRequests()];
    if (complaints.length > 0) throw new Error(`After ${occasion}\n${complaints.join('\n')}`);
  }

  #validateRequests(): string[] {
    if (!process.env.VALIDATE_OPENAPI || !hasOpenApi) return [];
    const fresh = this.discord.rest.requests.slice(this.#requestsValidated);
    this.#requestsValidated += fresh.length;
    return openApiFaults(fresh.filter(({ rejection }) => !rejection));
  }
}

let shippedBot: Promise<Launch> | undefined;

/** Delvepost, with the shipped catalogue read once for all tests. */
export async function delvepost(contentDir?: string): Promise<Launch> {
  const { realBot } = await import('../../src/sandbox/real-bot.ts');
  if (contentDir) return realBot(contentDir);
  shippedBot ??= realBot();
  return shippedBot;
}

export async function openChannel({
  files = {},
  contentDir,
  launch,
  databaseUrl,
}: ChannelOptions = {}): Promise<Table> {
  return new Table(await Session.open({ launch: launch ?? (await delvepost(contentDir)), databaseUrl }), files);
}
