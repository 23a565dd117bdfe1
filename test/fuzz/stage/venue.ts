import { COMMANDS, definitions } from '../../../commands/kit/registry.ts';
import { runnables } from '../../../src/sandbox/client/command-line.ts';
import { HOUR } from '../../../src/sandbox/discord/clock.ts';
import type { Message } from '../../../src/sandbox/discord/messages.ts';
import type { Channel } from '../../../src/sandbox/discord/world.ts';
import type { StoredGame } from '../../../src/store/store.ts';
import type { ReadyParty } from '../../../src/table/ready-party.ts';
import { seedHash } from '../../../src/table/seeds.ts';
import { readSnapshot, type Table } from '../../../src/table/state.ts';
import { actionOf, type Move } from '../player/moves.ts';
import type { Asked, Stage } from './stage.ts';
import { wrap } from './wrap.ts';

/** As they are registered with Discord. */
export const SLASH_COMMANDS = new Map(runnables(definitions() as never).map((runnable) => [runnable.name, runnable]));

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
export interface Answer extends Asked {
  messages: Message[];
  /** The registered command that it reached, if any. */
  command?: string;
  /** `played` changed the game, `shown` only answered, and `refused` covers faulty input too. */
  outcome: 'played' | 'shown' | 'refused';
  before?: StoredGame;
  faults: string[];
}

/** Makes moves on a stage, and watches the commands to see what came of each. Only one may be open at a time. */
export class Venue {
  /** What moves may upload, by name. */
  readonly files = new Map<string, Buffer>();
  /** If it is set, every game starts with this party. */
  readyParty?: ReadyParty;
  readonly #rooms = new Map<Channel, Room>();
  readonly #restorers: (() => void)[];
  #reached?: { command: string; outcome: Answer['outcome'] };

  constructor(readonly stage: Stage) {
    const { world, messages } = stage.discord;
    world.user(MODERATOR);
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
        if ('play' in intent && intent.play.type === 'start') {
          const { options } = intent.play;
          // A seed left to chance would make the run impossible to repeat.
          if (options.drawn) options.seed = seedHash(String(world.clock.now()));
          options.readyParty ??= this.readyParty;
        }
        return intent;
      }),
    );
  }

  async room(name: string): Promise<Room> {
    const { world, gateway } = this.stage.discord;
    const room = { channel: world.channel('dungeon', world.guild(name)), messages: [], fresh: [] };
    this.#rooms.set(room.channel, room);
    await gateway.flush();
    return room;
  }

  idOf(user: string): string {
    return this.stage.discord.world.user(user).id;
  }

  nameOf(id: string): string | undefined {
    return this.stage.discord.world.users.get(id)?.name;
  }

  async make(move: Move, room: Room): Promise<Answer> {
    const { stage } = this;
    const { discord } = stage;
    const before = room.game;
    this.#reached = undefined;
    let asked: Asked;
    if ('hours' in move) await stage.wait(move.hours * HOUR);
    else {
      const user = discord.world.user(move.user);
      const client = { discord, user, channel: room.channel, readFile: (name: string) => this.files.get(name) };
      asked = await stage.perform(actionOf(client, move, SLASH_COMMANDS, room.messages));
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
      faults: stage.takeFaults(),
    };
  }

  async reload(room: Room): Promise<void> {
    const game = await this.stage.store.load(room.channel.id);
    if (game?.snapshot !== room.game?.snapshot) room.table = game && readSnapshot(game.snapshot);
    room.game = game;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const restore of this.#restorers) restore();
    await this.stage.close();
  }
}
