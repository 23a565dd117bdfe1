import {
  isDriverAdapterError,
  type SqlDriverAdapter,
  type SqlQuery,
  type Transaction,
} from '@prisma/driver-adapter-utils';
import { DatabaseError } from 'pg';
import type { Connection } from '../database.ts';
import { sql } from '../sql.ts';
import { rethrowing, StorageError } from '../storage-error.ts';

const DISK_FULL = '53100';

/** The states that tell of the server rather than the query: no connection, login or resources, a standby, a shutdown. */
const SERVER_DOWN = /^(08|25006|28|3D|53|55000|57|58)/;

function sqlState(error: unknown): string | undefined {
  if (error instanceof DatabaseError) return error.code;
  return isDriverAdapterError(error) ? error.cause.originalCode : undefined;
}

/** A failure with no state never reached the server, or never heard back from it. */
export function rethrow(error: unknown): never {
  const state = sqlState(error);
  if (state === DISK_FULL) throw new StorageError('full', error);
  throw state === undefined || SERVER_DOWN.test(state) ? new StorageError('lost', error) : error;
}

async function startTransaction(driver: SqlDriverAdapter): Promise<Transaction> {
  const transaction = await driver.startTransaction().catch(rethrow);
  let ending: Promise<void> | undefined;
  // The adapter's own `commit` only gives the connection back. Prisma may roll back a transaction that has ended.
  const end = async (statement: SqlQuery): Promise<void> => {
    ending ??= transaction.executeRaw(statement).then(
      () => transaction.commit(),
      (error: unknown) => transaction.rollback().then(() => rethrow(error)),
    );
    return ending;
  };
  return {
    ...rethrowing(transaction, rethrow),
    options: { usePhantomQuery: true },
    commit: () =>
      end(sql`COMMIT`).catch((error: unknown) => {
        throw error instanceof StorageError && error.trouble === 'lost' ? new StorageError('uncertain', error) : error;
      }),
    rollback: () => end(sql`ROLLBACK`).catch(() => undefined),
  };
}

/** The pool reconnects by itself, so play resumes when the server is back. */
export function pooledConnection(driver: SqlDriverAdapter, dispose: () => Promise<void>): Connection {
  const queries = rethrowing(driver, rethrow);
  return {
    ...queries,
    // The server groups the writes of many connections, so waiting for its disk holds up nobody else.
    executeUnsynced: queries.executeRaw,
    executeScript: (script) => driver.executeScript(script).catch(rethrow),
    getConnectionInfo: driver.getConnectionInfo?.bind(driver),
    startTransaction: () => startTransaction(driver),
    dispose,
  };
}
