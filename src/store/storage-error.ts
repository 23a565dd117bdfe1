import type { SqlQueryable } from '@prisma/driver-adapter-utils';

/** `uncertain` is a database lost in the very act of committing, which may or may not have kept the change. */
export type Trouble = 'full' | 'lost' | 'uncertain';

const MESSAGES: Record<Trouble, string> = {
  full: 'The database has run out of disk space.',
  lost: 'The database cannot be reached.',
  uncertain: 'The database was lost during a commit.',
};

/** The database cannot serve anyone just now. It is no game's fault, and passes when the host puts it right. */
export class StorageError extends Error {
  constructor(
    readonly trouble: Trouble,
    cause?: unknown,
  ) {
    super(MESSAGES[trouble], { cause });
  }
}

/** The same queries, with each failure passed through `rethrow`. */
export function rethrowing(queryable: SqlQueryable, rethrow: (error: unknown) => never): SqlQueryable {
  return {
    provider: queryable.provider,
    adapterName: queryable.adapterName,
    queryRaw: (query) => queryable.queryRaw(query).catch(rethrow),
    executeRaw: (query) => queryable.executeRaw(query).catch(rethrow),
  };
}
