import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { SqlDriverAdapter, SqlQuery, SqlResultSet, Transaction } from '@prisma/driver-adapter-utils';
import { sql } from './sql.ts';

/**
 * Makes one SQLite connection safe to share, by serving transactions and plain queries alike in order of arrival.
 *
 * Left to itself, the libsql adapter opens a connection per transaction, which loses the pragmas and leaks descriptors.
 * On one connection without the queue, a plain query would join another caller's transaction and share its rollback.
 */
export class SharedConnection implements SqlDriverAdapter {
  readonly provider = 'sqlite';
  readonly adapterName: string;
  #lastInLine: Promise<void> = Promise.resolve();

  constructor(private readonly driver: SqlDriverAdapter) {
    this.adapterName = driver.adapterName;
  }

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.#inTurn(() => this.driver.queryRaw(query));
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.#inTurn(() => this.driver.executeRaw(query));
  }

  /** Does not wait for the disk. The write survives a crash, but a power cut before the next commit may undo it. */
  executeUnsynced(query: SqlQuery): Promise<number> {
    return this.#inTurn(async () => {
      await this.driver.executeScript('PRAGMA synchronous = NORMAL');
      try {
        return await this.driver.executeRaw(query);
      } finally {
        await this.driver.executeScript('PRAGMA synchronous = FULL');
      }
    });
  }

  executeScript(script: string): Promise<void> {
    return this.#inTurn(() => this.driver.executeScript(script));
  }

  dispose(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        // The driver really closes only when it is garbage collected, so the file is made whole here.
        await this.driver.executeScript('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        await this.driver.dispose();
      }
    });
  }

  async startTransaction(): Promise<Transaction> {
    const { driver } = this;
    const endTurn = await this.#takeTurn();
    try {
      await driver.executeRaw(sql`BEGIN IMMEDIATE`);
    } catch (error) {
      endTurn();
      throw error;
    }

    let ending: Promise<void> | undefined;
    // Prisma may roll back a transaction that has ended, by when the connection is someone else's.
    const end = (script: string): Promise<void> => {
      ending ??= driver.executeScript(script).finally(endTurn);
      return ending;
    };
    return {
      provider: this.provider,
      adapterName: this.adapterName,
      options: { usePhantomQuery: true },
      queryRaw: (query) => driver.queryRaw(query),
      executeRaw: (query) => driver.executeRaw(query),
      // The driver rolls back whatever a script leaves open, so a failed commit leaves the connection clean.
      commit: () => end('COMMIT'),
      // After some faults, such as a full disk, SQLite has already rolled back and objects to doing so again.
      rollback: () => end('ROLLBACK').catch(() => undefined),
    };
  }

  async #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const endTurn = await this.#takeTurn();
    try {
      return await work();
    } finally {
      endTurn();
    }
  }

  /** Waits for everyone ahead, and gives the function that lets the next one in. */
  #takeTurn(): Promise<() => void> {
    const ahead = this.#lastInLine;
    return new Promise((startTurn) => {
      // The driver is synchronous, so a queue that never yielded would starve the gateway's heartbeats.
      this.#lastInLine = new Promise((endTurn) => {
        void ahead.then(() => yieldToEventLoop()).then(() => startTurn(endTurn));
      });
    });
  }
}
