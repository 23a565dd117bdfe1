import type { Logger } from 'pino';
import { fit } from '../render/fit.ts';
import { RESTARTING } from '../render/restarting.ts';
import type { Responder } from './responder.ts';

/** Stands before the channels' queues, so that a bot that is stopping leaves nobody wondering. */
export class Reception {
  #closed = false;
  readonly #waiting = new Set<Responder>();
  readonly #apologies: Promise<void>[] = [];

  constructor(private readonly log: Logger) {}

  get closed(): boolean {
    return this.#closed;
  }

  /** Gives the function to call when their turn comes, which says whether they are still waiting. */
  admit(responder: Responder): () => boolean {
    if (this.#closed) this.#turnAway(responder);
    else this.#waiting.add(responder);
    return () => this.#waiting.delete(responder);
  }

  /** Turns away those who are waiting, since what they wait behind may never finish, and all who come later. */
  close(): void {
    this.#closed = true;
    for (const responder of this.#waiting) this.#turnAway(responder);
    this.#waiting.clear();
  }

  /** Resolves once all who have been turned away have been told. */
  async settled(): Promise<void> {
    await Promise.all(this.#apologies);
  }

  #turnAway(responder: Responder): void {
    const told = responder.privately(fit(RESTARTING));
    this.#apologies.push(told.catch((err: unknown) => this.log.warn({ err }, 'An apology did not get through.')));
  }
}
