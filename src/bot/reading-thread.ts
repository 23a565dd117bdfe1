import type { Tinypool } from 'tinypool';
import { KINDS } from '../codex/kinds.ts';
import { InputError } from '../input-error.ts';
import type { Catalogue, Content } from '../rules/catalogue/catalogue.ts';
import { threadFor } from '../thread-pool.ts';

/** A catalogue as data that can be sent to a thread. */
export function sendable(catalogue: Catalogue): Partial<Content> {
  return Object.fromEntries(KINDS.map((kind) => [kind, catalogue[kind].all]));
}

/** Reads strangers' files on another thread, which is stopped if one takes too long or too much memory. */
export class ReadingThread<Job, Result extends object> {
  readonly #pool: Tinypool;

  /** The default export of `module` does the reading. It gives a fault in the file as text, since an error would lose its class. */
  constructor(
    module: URL,
    private readonly limits: { seconds: number; megabytes: number },
  ) {
    this.#pool = threadFor(module, {
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
    });
  }

  async read(name: string, job: Job): Promise<Result> {
    const signal = AbortSignal.timeout(this.limits.seconds * 1000);
    const read: Result | string = await this.#pool.run(job, { signal }).catch((error) => {
      if (signal.aborted || error?.code === 'ERR_WORKER_OUT_OF_MEMORY') return `${name} takes too much work to read.`;
      throw error;
    });
    if (typeof read === 'string') throw new InputError(read);
    return read;
  }
}
