import { statSync } from 'node:fs';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { SqlDriverAdapter, SqlQuery, SqlResultSet, Transaction } from '@prisma/driver-adapter-utils';
import type { Connection } from '../database.ts';
import { sql } from '../sql.ts';
import { rethrowing, StorageError } from '../storage-error.ts';
import { rethrow } from './faults.ts';

function inodeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.ino;
}

/**
 * Makes one SQLite connection safe to share, by serving transactions and plain queries alike in order of arrival.
 *
 * Left to itself, the libsql adapter opens a connection per transaction, which loses the pragmas and leaks descriptors.
 * On one connection without the queue, a plain query would join another caller's transaction and share its rollback.
 */
export class SharedConnection implements Connection {
  readonly provider = 'sqlite';
  readonly adapterName: string;
  readonly #inode: number | undefined;
  #lastInLine: Promise<void> = Promise.resolve();

  constructor(
    private readonly driver: SqlDriverAdapter,
    private readonly file: string,
  ) {
    this.adapterName = driver.adapterName;
    this.#inode = inodeOf(file);
  }

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.#inTurn(() => this.driver.queryRaw(query));
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.#inTurn(() => this.driver.executeRaw(query));
  }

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
      // SQLite would go on writing to a file that has been deleted or replaced, and all of that would vanish.
      if (inodeOf(this.file) !== this.#inode) throw new StorageError('lost');
      await driver.executeRaw(sql`BEGIN IMMEDIATE`);
    } catch (error) {
      endTurn();
      rethrow(error);
    }

    let ending: Promise<void> | undefined;
    // Prisma may roll back a transaction that has ended, by when the connection is someone else's.
    const end = (script: string): Promise<void> => {
      ending ??= driver.executeScript(script).catch(rethrow).finally(endTurn);
      return ending;
    };
    return {
      ...rethrowing(driver, rethrow),
      options: { usePhantomQuery: true },
      // The driver rolls back whatever a script leaves open, so a failed commit leaves the connection clean.
      commit: () => end('COMMIT'),
      // After some faults, such as a full disk, SQLite has already rolled back and objects to doing so again.
      rollback: () => end('ROLLBACK').catch(() => undefined),
    };
  }

  async #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const endTurn = await this.#takeTurn();
    try {
      return await work().catch(rethrow);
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
