import { isDriverAdapterError } from '@prisma/driver-adapter-utils';
import { StorageError, type Trouble } from '../storage-error.ts';

interface FileFault {
  words: string;
  trouble: Trouble;
}

/** By SQLite's result code, the faults that the host can put right. */
const FILE_FAULTS: Record<number, FileFault> = {
  5: { words: 'is locked by another program', trouble: 'lost' },
  8: { words: 'is read-only', trouble: 'lost' },
  10: { words: 'cannot be read or written', trouble: 'lost' },
  11: { words: 'is damaged', trouble: 'lost' },
  13: { words: 'is on a full disk', trouble: 'full' },
  14: { words: 'cannot be opened', trouble: 'lost' },
  26: { words: 'is not a SQLite database', trouble: 'lost' },
};

export function fileFault(error: unknown): FileFault | undefined {
  // The higher bits only refine a code.
  return isDriverAdapterError(error) ? FILE_FAULTS[Number(error.cause.originalCode) & 0xff] : undefined;
}

export function rethrow(error: unknown): never {
  const fault = fileFault(error);
  throw fault ? new StorageError(fault.trouble, error) : error;
}
