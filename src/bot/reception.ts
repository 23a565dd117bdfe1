import type { Interaction, REST } from 'discord.js';
import { fit } from '../render/fit.ts';
import { RESTARTING } from '../render/restarting.ts';
import { autocomplete } from './autocomplete.ts';
import { Responder } from './delivery/responder.ts';
import { Exchange } from './exchange.ts';
import type { Services } from './services.ts';

/** Sees each interaction into its channel's queue, so that a bot that is stopping leaves nobody wondering. */
export class Reception {
  #closed = false;
  readonly #waiting = new Set<Responder>();
  readonly #apologies: Promise<void>[] = [];

  constructor(
    private readonly services: Services,
    private readonly answers: REST,
  ) {}

  async receive(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.#closed ? undefined : autocomplete(this.services, interaction);
    if (!interaction.isRepliable() || !interaction.inGuild()) return;
    const responder = new Responder(interaction, this.answers);
    const exchange = new Exchange(this.services, interaction, responder);
    await exchange.withinLimits(() => this.#queue(interaction.channelId ?? '', exchange, responder));
    await exchange.afterwards();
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

  async #queue(channelId: string, exchange: Exchange, responder: Responder): Promise<void> {
    if (this.#closed) return this.#turnAway(responder);
    this.#waiting.add(responder);
    const stillWaiting = (): boolean => this.#waiting.delete(responder);
    await this.services.queue
      .run(channelId, async () => stillWaiting() && exchange.run())
      .catch(async (unclaimed: unknown) => stillWaiting() && exchange.apologise(unclaimed));
  }

  #turnAway(responder: Responder): void {
    const { log } = this.services;
    const told = responder.privately(fit(RESTARTING));
    this.#apologies.push(told.catch((err: unknown) => log.warn({ err }, 'An apology did not get through.')));
  }
}
