import type { Logger } from 'pino';

/** The work that has been begun and not finished, which a stopping bot waits for. */
export class InFlight {
  readonly #work = new Set<Promise<void>>();

  constructor(private readonly log: Logger) {}

  /** What it gives never rejects: a failure is logged. */
  readonly track = (work: Promise<unknown>): Promise<void> => {
    const tracked: Promise<void> = work
      .then(
        () => {},
        (error: unknown) => this.log.error({ err: error }, 'Unexpected failure.'),
      )
      .finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
    return tracked;
  };

  readonly settled = async (): Promise<void> => {
    while (this.#work.size > 0) await Promise.all(this.#work);
  };
}
