import { MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { pino } from 'pino';
import { autocomplete } from '../../../src/bot/autocomplete.ts';
import { fireDeadlines } from '../../../src/bot/deadlines.ts';
import { requestOf } from '../../../src/bot/delivery/lanes.ts';
import { modalOf, type Payload, payloadOf } from '../../../src/bot/delivery/payload.ts';
import type { Post } from '../../../src/bot/delivery/posts.ts';
import { Exchange } from '../../../src/bot/exchange.ts';
import { Games } from '../../../src/bot/games.ts';
import type { Services } from '../../../src/bot/services.ts';
import { engineVersions } from '../../../src/bot/versions.ts';
import { type Form, type Page, pageSchema } from '../../../src/render/message.ts';
import { HOUR } from '../../../src/sandbox/discord/clock.ts';
import { parseBody } from '../../../src/sandbox/discord/errors.ts';
import type { Action } from '../../../src/sandbox/discord/interactions.ts';
import type { Cause } from '../../../src/sandbox/discord/messages.ts';
import { choicesSchema } from '../../../src/sandbox/discord/schemas/commands.ts';
import { formSchema } from '../../../src/sandbox/discord/schemas/components.ts';
import { messageBodySchema } from '../../../src/sandbox/discord/schemas/message.ts';
import { StandIn } from '../../../src/sandbox/discord/stand-in.ts';
import type { Channel } from '../../../src/sandbox/discord/world.ts';
import { seedHash } from '../../../src/table/seeds.ts';
import { catalogue } from '../../support/catalogue.ts';
import { bareInteraction } from './bare-interaction.ts';
import { MemoryStore } from './memory-store.ts';
import type { Asked, Stage } from './stage.ts';

const pictures = new LRUCache<string, Payload['files'][number]>({ max: 500 });

/** The same view gives the same bytes, and twin games and short runs show the same few again and again. */
async function pictureOf(page: Page) {
  const key = JSON.stringify(page.picture);
  if (!pictures.has(key)) pictures.set(key, (await payloadOf(page)).files[0]);
  return pictures.get(key);
}

/**
 * The bot from `Exchange` inwards, with no discord.js client, database or delivery. What it says still has to pass the
 * stand-in's schemas. Nothing here waits on real time, so a busy machine changes no answer.
 */
export class QuickStage implements Stage {
  readonly store = new MemoryStore();
  readonly services: Services;
  readonly #faults: string[] = [];
  #pictures = 0;

  /** Drawing a map takes as long as fifty commands, so a run may draw only one in so many. */
  static async open(drawOneIn = 1): Promise<QuickStage> {
    return new QuickStage(await StandIn.start(), drawOneIn);
  }

  private constructor(
    readonly discord: StandIn,
    private readonly drawOneIn: number,
  ) {
    const { apiUrl, clock, world } = discord;
    const write = (line: string) =>
      this.#faults.push(`The bot logged an error: ${JSON.parse(line).err?.stack ?? line}`);
    this.services = {
      catalogue,
      apiUrl,
      now: clock.now,
      seedAfter: (seed: string) => seedHash(`${seed} ${clock.now()}`),
      versions: engineVersions(catalogue),
      log: pino({ level: 'warn' }, { write }),
      store: this.store,
      games: new Games(this.store as never, catalogue),
      triage: { admit: (_since: number, load: () => unknown) => load() },
      queue: { sweep: (channels: string[], job) => Promise.all(channels.map(job)) },
      outbox: {
        deliver: async ({ channelId }, posts: Post[]) => {
          for (const { page } of posts) await this.#send(world.channels.get(channelId), pageSchema.parse(page));
        },
        flush: async () => {},
      },
      cards: { raise: async () => {} },
      channels: { seemsLost: async () => false },
    } as never;
  }

  async perform(action: Action): Promise<Asked> {
    const interaction = bareInteraction(action, this.discord.world);
    const asked: Asked = {};
    if (action.focus) {
      const respond = (choices: unknown) => Object.assign(asked, { choices: parseBody(choicesSchema, choices) });
      await autocomplete(this.services, { ...interaction, respond } as never).catch((error) => this.#note(error));
      return { choices: [], ...asked };
    }
    const say = async (pages: Page[], to?: Cause) => {
      for (const page of pages) await this.#send(action.channel, page, to);
    };
    const responder = {
      aloud: (pages: Page[]) => say(pages),
      privately: (pages: Page[]) => say(pages, { ...action, id: interaction.id }),
      async form(form: Form) {
        if (!interaction.isModalSubmit()) asked.form = parseBody(formSchema, modalOf(form));
        return asked.form !== undefined;
      },
      finish: async () => {},
    };
    const exchange = new Exchange(this.services, interaction as never, responder as never);
    await exchange.run();
    await exchange.afterwards();
    return asked;
  }

  async wait(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= HOUR) {
      this.discord.clock.advance(Math.min(left, HOUR));
      await fireDeadlines(this.services, () => 0);
    }
  }

  async restart(): Promise<void> {
    this.services.games = new Games(this.store as never, catalogue);
  }

  takeFaults(): string[] {
    return this.#faults.splice(0);
  }

  close(): Promise<void> {
    return this.discord.close();
  }

  async #send(channel: Channel, page: Page, to?: Cause): Promise<void> {
    const drawn = page.picture && ++this.#pictures % this.drawOneIn === 0;
    const payload = await payloadOf({ ...page, picture: undefined });
    if (drawn) payload.files.unshift(await pictureOf(page));
    const { body, files } = requestOf(payload, to && { flags: MessageFlags.Ephemeral });
    const uploads = new Map(files.map(({ name, data }, index) => [String(index), { name, bytes: data as Buffer }]));
    try {
      this.discord.messages.send(channel, { body: parseBody(messageBodySchema, body), uploads }, to);
    } catch (error) {
      this.#note(error);
    }
  }

  #note(error: Error): void {
    this.#faults.push(`Discord rejected an answer: ${error.message}`);
  }
}
