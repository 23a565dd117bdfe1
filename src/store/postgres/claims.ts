import { Client, type ClientConfig } from 'pg';
import type { Claims } from '../database.ts';
import { rethrow } from './connection.ts';

/** So that the server lets go within a minute for a machine that has vanished without closing its connection. */
const KEEPALIVES = 'SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3';

/** Claims as advisory locks, all on one connection of their own. They end with it, so none outlives its process. */
export class AdvisoryClaims implements Claims {
  #session?: Client;
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(private readonly config: ClientConfig) {}

  take(key: string): Promise<boolean> {
    return this.#call('pg_try_advisory_lock', key).catch(rethrow);
  }

  /** A failure closes the connection, which releases it just as well. */
  async release(key: string): Promise<void> {
    if (this.#session) await this.#call('pg_advisory_unlock', key).catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.#lastInLine;
    await this.#session?.end();
  }

  #call(lockFunction: string, key: string): Promise<boolean> {
    const text = `SELECT ${lockFunction}(hashtextextended($1, 0)) AS done`;
    const session = this.#session ?? this.#connect();
    const done = this.#lastInLine
      .then(() => session.query<{ done: boolean }>({ name: lockFunction, text, values: [key] }))
      .then(({ rows }) => rows[0]?.done === true);
    this.#lastInLine = done.catch(() => this.#drop(session));
    return done;
  }

  #connect(): Client {
    const session = new Client(this.config).on('error', () => this.#drop(session));
    this.#session = session;
    this.#lastInLine = session
      .connect()
      .then(() => session.query(KEEPALIVES))
      .catch(() => this.#drop(session));
    return session;
  }

  /** Whoever is in line for it fails at once, and the next to ask connects afresh. */
  #drop(session: Client): void {
    if (this.#session === session) this.#session = undefined;
    void session.end();
  }
}
