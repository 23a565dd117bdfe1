import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { channelPayload, guildPayload, userPayload } from './payloads.ts';
import { BOT, type Channel, type Guild, type World } from './world.ts';

const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const MAX_FRAME_BYTES = 4096;
const EVENTS_KEPT_FOR_RESUME = 1000;

const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int().min(1)]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);
type Frame = z.infer<typeof frameSchema>;

interface Session {
  id: string;
  intents: number;
  shard: [index: number, count: number];
  sequence: number;
  /** The latest frames, ending with number `sequence`. */
  recent: string[];
  socket: WebSocket;
}

function readFrame(data: RawData): Frame | undefined {
  try {
    return Buffer.byteLength(String(data)) <= MAX_FRAME_BYTES ? frameSchema.parse(JSON.parse(String(data))) : undefined;
  } catch {
    return undefined;
  }
}

function serves({ shard: [index, count] }: Session, guild: Guild): boolean {
  return count === 1 || Number((BigInt(guild.id) >> 22n) % BigInt(count)) === index;
}

/** The WebSocket over which Discord tells a bot what happens. */
export class Gateway {
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Map<string, Session>();

  constructor(
    server: Server,
    readonly url: string,
    private readonly token: () => string,
    private readonly world: World,
  ) {
    // Only a browser sends an Origin, and no page has any business here.
    this.#sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.#sockets.on('connection', (socket, request) => this.#greet(socket, new URL(request.url ?? '/', url)));
    world.on('guild', (guild) => this.dispatch(guild, 'GUILD_CREATE', guildPayload(world, guild), Intent.Guilds));
    const announce = (change: string) => (channel: Channel) => {
      const event = `${channel.thread ? 'THREAD' : 'CHANNEL'}_${change}`;
      this.dispatch(channel.guild, event, channelPayload(channel), Intent.Guilds);
    };
    world.on('channel', announce('CREATE'));
    world.on('channelChanged', announce('UPDATE'));
    world.on('channelDeleted', announce('DELETE'));
    world.on('guildLost', (guild) => {
      const unavailable = guild.absence === 'unavailable' || undefined;
      this.dispatch(guild, 'GUILD_DELETE', { id: guild.id, unavailable }, Intent.Guilds);
    });
    world.on('owner', () => {
      for (const guild of world.guilds.values()) {
        this.dispatch(guild, 'GUILD_UPDATE', guildPayload(world, guild), Intent.Guilds);
      }
    });
  }

  dispatch(guild: Guild, event: string, data: object, intent = 0): void {
    if (guild.absence && event !== 'GUILD_DELETE') return;
    for (const session of this.#sessions.values()) {
      if ((session.intents & intent) === intent && serves(session, guild)) this.#send(session, event, data);
    }
  }

  /** Resolves once every connected bot has read all that was dispatched to it. */
  async flush(): Promise<void> {
    const echo = (socket: WebSocket): Promise<unknown> =>
      new Promise((resolve) => {
        const finish = (): void => resolve(socket.off('pong', finish).off('close', finish));
        socket.on('pong', finish).on('close', finish).ping();
      });
    await Promise.all(Array.from(this.#sockets.clients, echo));
  }

  /** Cuts every connection. Unless `resumable`, the sessions are forgotten, with whatever they miss. */
  drop({ resumable = true, code = Close.UnknownError } = {}): void {
    if (!resumable) this.#sessions.clear();
    for (const socket of this.#sockets.clients) socket.close(code);
  }

  /** Whether any bot would hear a dispatch now. */
  get connected(): boolean {
    return [...this.#sessions.values()].some(({ socket }) => socket.readyState === socket.OPEN);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #greet(socket: WebSocket, url: URL): void {
    socket.on('error', () => socket.terminate());
    if (url.searchParams.get('v') !== '10') {
      socket.close(Close.InvalidAPIVersion);
      return;
    }
    let session: Session | undefined;
    socket.on('message', (data) => {
      const frame = readFrame(data);
      if (!frame) socket.close(Close.DecodeError);
      else if (frame.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      else if (!('d' in frame)) session ?? socket.close(Close.NotAuthenticated);
      else if (session) socket.close(Close.AlreadyAuthenticated);
      else if (frame.d.token !== this.token()) socket.close(Close.AuthenticationFailed);
      else session = frame.op === Op.Identify ? this.#identify(socket, frame.d) : this.#resume(socket, frame.d);
    });
    socket.on('close', (code) => {
      const leftForGood = code === 1000 || code === 1001;
      if (leftForGood && session?.socket === socket) this.#sessions.delete(session.id);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #identify(socket: WebSocket, { intents, shard }: Pick<Session, 'intents' | 'shard'>): Session | undefined {
    if (intents & PRIVILEGED_INTENTS) return void socket.close(Close.DisallowedIntents);
    if (shard[0] < 0 || shard[0] >= shard[1]) return void socket.close(Close.InvalidShard);
    const session: Session = { id: randomUUID(), intents, shard, sequence: 0, recent: [], socket };
    this.#sessions.set(session.id, session);
    const guilds = [...this.world.guilds.values()].filter(
      (guild) => guild.absence !== 'removed' && serves(session, guild),
    );
    this.#send(session, 'READY', {
      v: 10,
      user: userPayload(BOT),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      application: { id: BOT.id, flags: 0 },
    });
    if (intents & Intent.Guilds) {
      for (const guild of guilds.filter(({ absence }) => !absence))
        this.#send(session, 'GUILD_CREATE', guildPayload(this.world, guild));
    }
    return session;
  }

  #resume(socket: WebSocket, { session_id, seq }: { session_id: string; seq: number }): Session | undefined {
    const session = this.#sessions.get(session_id);
    if (session && seq > session.sequence) return void socket.close(Close.InvalidSeq);
    if (!session || session.sequence - seq > session.recent.length) {
      return void socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
    session.socket = socket;
    for (const missed of session.recent.slice(session.recent.length - (session.sequence - seq))) socket.send(missed);
    this.#send(session, 'RESUMED', {});
    return session;
  }

  #send(session: Session, event: string, data: object): void {
    const frame = JSON.stringify({ op: Op.Dispatch, s: ++session.sequence, t: event, d: data });
    if (session.recent.push(frame) > EVENTS_KEPT_FOR_RESUME) session.recent.shift();
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
  }
}
