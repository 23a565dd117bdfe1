import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { GatewayCloseCodes } from 'discord.js';
import { isFromElsewhere, type Loopback, listenOnLoopback } from '../loopback.ts';
import { Clock } from './clock.ts';
import { Files } from './files.ts';
import { Gateway } from './gateway.ts';
import { type Action, type Interaction, Interactions } from './interactions.ts';
import { Messages } from './messages.ts';
import { Rest } from './rest.ts';
import { applicationRoutes } from './routes/application.ts';
import { channelRoutes } from './routes/channels.ts';
import { interactionRoutes } from './routes/interactions.ts';
import { World } from './world.ts';

/** Discord for one bot, on loopback. An unmodified discord.js client needs only `token` and `apiUrl`. */
export class StandIn {
  token = randomUUID();
  readonly apiUrl: string;
  readonly world: World;
  readonly files: Files;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly gateway: Gateway;
  readonly rest: Rest;

  static async start(clock = new Clock()): Promise<StandIn> {
    return new StandIn(await listenOnLoopback(), clock);
  }

  private constructor(
    private readonly loopback: Loopback,
    readonly clock: Clock,
  ) {
    const { server, origin } = loopback;
    this.apiUrl = `${origin}/api`;
    this.world = new World(clock);
    this.world.channel();
    this.files = new Files(this.world, origin);
    this.messages = new Messages(this.world, this.files);
    this.interactions = new Interactions(this.world, this.messages, this.files);
    this.gateway = new Gateway(server, origin.replace('http', 'ws'), () => this.token, this.world);
    const channelOf = (token: string): string | undefined => this.interactions.withToken(token)?.channel.id;
    this.rest = new Rest(() => this.token, channelOf, {
      ...interactionRoutes(this.interactions, this.messages, this.files),
      ...channelRoutes(this.world, this.messages, this.files),
      ...applicationRoutes(this.world, this.gateway.url),
    });
    server.on('request', (request, response) => {
      this.#serve(request, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
    });
  }

  /** Tells the bot what a user did. */
  interact(action: Action): Interaction {
    const interaction = this.interactions.open(action);
    this.deliver(interaction);
    return interaction;
  }

  /** Sends an interaction down the gateway. Discord may do so twice. */
  deliver(interaction: Interaction): void {
    this.gateway.dispatch(interaction.channel.guild, 'INTERACTION_CREATE', this.interactions.payload(interaction));
  }

  /** As when the owner resets it: the bot's connections are closed, and only the new `token` is accepted. */
  revokeToken(): void {
    this.token = randomUUID();
    this.gateway.drop({ resumable: false, code: GatewayCloseCodes.AuthenticationFailed });
  }

  async close(): Promise<void> {
    this.interactions.close();
    this.gateway.close();
    await this.loopback.close();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (isFromElsewhere(request)) return void response.writeHead(403).end();
    const url = new URL(request.url ?? '/', this.loopback.origin);
    if (!url.pathname.startsWith('/attachments/')) return this.rest.serve(request, url, response);
    const file = this.files.at(url);
    if (file) response.writeHead(200, { 'content-type': file.contentType, 'content-length': file.bytes.length });
    else response.writeHead(404);
    response.end(file?.bytes);
  }
}
