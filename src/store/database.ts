import type { SqlDriverAdapter, SqlQuery, Transaction } from '@prisma/driver-adapter-utils';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';

/** A driver adapter whose transactions commit by themselves, and which throws a `StorageError` when it is down. */
export interface Connection extends SqlDriverAdapter {
  /** Does not wait for the disk. The write survives a crash, but a power cut before the next commit may undo it. */
  executeUnsynced(query: SqlQuery): Promise<number>;
}

/** Keeps the processes that share a database from working on one thing at once. A process that dies lets go. */
export interface Claims {
  /** False if another process has it. */
  take(key: string): Promise<boolean>;
  release(key: string): Promise<void>;
}

export interface Database {
  /** Where the data is kept, fit to print. */
  location: string;
  /** The two databases' clients come from one schema, so either has this type. */
  client: PrismaClient;
  /** The driver adapter that the client runs on. */
  connection: Connection;
  claims: Claims;
}

export function clientOptions(connection: Connection): Pick<Prisma.PrismaClientOptions, 'transactionOptions'> & {
  adapter: Pick<Connection, 'provider' | 'adapterName'> & { connect(): Promise<Connection> };
} {
  const { provider, adapterName } = connection;
  return {
    adapter: { provider, adapterName, connect: async () => connection },
    // The default wait of two seconds would fail transactions that are merely queued.
    transactionOptions: { maxWait: 60_000 },
  };
}

/** Keeps what `work` writes unless it throws or gives false. */
export async function transact<T>(
  { connection }: Database,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = await connection.startTransaction();
  let keep = false;
  try {
    const result = await work(transaction);
    keep = result !== false;
    return result;
  } finally {
    await (keep ? transaction.commit() : transaction.rollback());
  }
}
