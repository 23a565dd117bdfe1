import { COMMANDS } from '../../../commands/kit/registry.ts';
import { type Runnable, runnables } from '../../../src/sandbox/client/command-line.ts';
import type { Message } from '../../../src/sandbox/discord/messages.ts';
import type { Choice } from '../../../src/sandbox/discord/schemas/commands.ts';
import type { Form } from '../../../src/sandbox/discord/schemas/components.ts';
import type { Channel } from '../../../src/sandbox/discord/world.ts';
import { realBot } from '../../../src/sandbox/real-bot.ts';
import { type Launch, Session } from '../../../src/sandbox/session.ts';
import { openStore, type Store, type StoredGame } from '../../../src/store/store.ts';
import { seedHash } from '../../../src/table/seeds.ts';
import { readSnapshot, type Table } from '../../../src/table/state.ts';
import { actionOf, type Move } from './moves.ts';
import { ShortCut, wrap } from './short-cut.ts';

/** The stand-in's first user owns its servers, and so may manage their channels. */
export const MODERATOR = 'mod';

/** A channel, on a server of its own, and all that has happened in it. */
export interface Room {
  channel: Channel;
  /** In the order of their first appearance. */
  messages: Message[];
  /** Those sent or edited since the last move was answered. */
  fresh: Message[];
  game?: StoredGame;
  table?: Table;
}

/** All that came of one move. */
export interface Answer {
  messages: Message[];
  form?: Form;
  choices?: Choice[];
  /** The registered command that it reached, if any. */
  command?: string;
  /** `played` changed the game, `shown` only answered, and `refused` covers faulty input too. */
  outcome: 'played' | 'shown' | 'refused';
  before?: StoredGame;
  /** Requests that Discord rejected, and errors that the bot logged. */
  faults: string[];
}

let bot: Promise<Launch> | undefined;

/** The real bot with a database and a stand-in of its own, played by moves. Only one may be open at a time. */
export class Venue {
  readonly slashCommands: ReadonlyMap<string, Runnable>;
  /** What moves may upload, by name. */
  readonly files = new Map<string, Buffer>();
  readonly #rooms = new Map<Channel, Room>();
  readonly #restorers: (() => void)[];
  #reached?: { command: string; outcome: Answer['outcome'] };

  /** If `wired`, everything goes through the sockets. */
  static async open({ wired = false } = {}): Promise<Venue> {
    bot ??= realBot(undefined, true);
    const shortCut = wired ? undefined : new ShortCut();
    const session = await Session.open({ launch: shortCut?.watching(await bot) ?? (await bot) });
    return new Venue(session, await openStore(session.databaseUrl), shortCut);
  }

  private constructor(
    readonly session: Session,
    readonly store: Store,
    shortCut?: ShortCut,
  ) {
    const { world, messages } = session.discord;
    world.user(MODERATOR);
    this.slashCommands = new Map(runnables(world.commands).map((runnable) => [runnable.name, runnable]));
    messages.on('change', (change, message) => {
      const room = this.#rooms.get(message.channel);
      if (change === 'deleted' || message.loading) return;
      if (change === 'sent') room.messages.push(message);
      room.fresh.push(message);
    });
    this.#restorers = Array.from(COMMANDS.values(), (command) =>
      wrap(command, 'run', (run) => async (given, context) => {
        this.#reached = { command: command.name, outcome: 'refused' };
        const intent = await run(given, context);
        this.#reached.outcome = 'play' in intent ? 'played' : 'shown';
        // A seed left to chance would make the run impossible to repeat.
        if ('play' in intent && intent.play.type === 'start' && intent.play.options.drawn)
          intent.play.options.seed = seedHash(String(world.clock.now()));
        return intent;
      }),
    );
    if (shortCut) this.#restorers.push(shortCut.connect(session.discord));
  }

  async room(name: string): Promise<Room> {
    const { world, gateway } = this.session.discord;
    const room = { channel: world.channel('dungeon', world.guild(name)), messages: [], fresh: [] };
    this.#rooms.set(room.channel, room);
    await gateway.flush();
    return room;
  }

  idOf(user: string): string {
    return this.session.discord.world.user(user).id;
  }

  nameOf(id: string): string | undefined {
    return this.session.discord.world.users.get(id)?.name;
  }

  async make(move: Move, room: Room): Promise<Answer> {
    const { session } = this;
    const { discord } = session;
    const before = room.game;
    this.#reached = undefined;
    let asked: Pick<Answer, 'form' | 'choices'>;
    if ('hours' in move) await session.wait(move.hours * 3_600_000);
    else {
      const user = discord.world.user(move.user);
      const client = { discord, user, channel: room.channel, readFile: (name: string) => this.files.get(name) };
      const [{ choices }] = await session.perform(actionOf(client, move, this.slashCommands, room.messages));
      asked = { choices, form: discord.interactions.forms.get(user)?.form };
    }
    if (!asked?.choices) await this.reload(room);
    const { command, outcome = 'refused' } = this.#reached ?? {};
    const unchanged = room.game?.id === before?.id && room.game?.revision === before?.revision;
    return {
      ...asked,
      messages: room.fresh.splice(0),
      command,
      outcome: outcome === 'played' && unchanged ? 'refused' : outcome,
      before,
      faults: session.takeFaults().map(({ message }) => message),
    };
  }

  async reload(room: Room): Promise<void> {
    const game = await this.store.load(room.channel.id);
    if (game?.snapshot !== room.game?.snapshot) room.table = game && readSnapshot(game.snapshot);
    room.game = game;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const restore of this.#restorers) restore();
    await this.store.close();
    await this.session.close();
  }
}
