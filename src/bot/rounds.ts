import type { Client } from 'discord.js';
import type { BackupRota } from './backups.ts';
import { fireDeadlines } from './deadlines.ts';
import { SWEEP_EVERY, Sweeper } from './delivery/sweeper.ts';
import type { InFlight } from './in-flight.ts';
import { finishErasures } from './privacy/erase.ts';
import { Removals } from './privacy/removals.ts';
import type { Services } from './services.ts';
import { takeRollCall } from './uptime.ts';

const ROUNDS_EVERY = 60_000;

/** All that the bot does unasked. Make it before the client logs in, since some of it listens to the gateway. */
export class Rounds {
  readonly #sweeper: Sweeper;
  readonly #removals: Removals;
  #timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly services: Services,
    private readonly client: Client,
    private readonly track: InFlight['track'],
    private readonly backups?: BackupRota,
  ) {
    this.#sweeper = new Sweeper(services, client);
    this.#removals = new Removals(services, client);
    this.#removals.listen(track);
  }

  start(): void {
    this.#timers = [
      setInterval(this.run, ROUNDS_EVERY),
      // The rounds make the same sweep and report its failure, which once a minute is often enough.
      setInterval(() => this.track(this.#sweeper.sweep().catch(() => {})), SWEEP_EVERY),
    ];
    void this.run();
  }

  /** No job holds up another, or fails with it. */
  readonly run = (): Promise<void> => {
    const { services, track } = this;
    if (this.backups) void track(this.backups.keepUp());
    const rollCall = takeRollCall(this.client, services.store, services.now());
    return track(
      rollCall.then((backAt) => {
        const jobs = [
          this.#sweeper.sweep(),
          fireDeadlines(services, backAt).then(() => services.cards.refresh(services.now())),
          services.store.backlog.clear(),
          finishErasures(services),
          this.#removals.census(),
        ];
        return Promise.all(jobs.map(track));
      }),
    );
  };

  /** What is under way goes on to a place where the next process can take it up. */
  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.services.queue.endSweeps();
    this.services.store.backlog.stop();
    this.#removals.stop();
  }
}
