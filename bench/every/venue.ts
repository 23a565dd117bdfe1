import { RESTJSONErrorCodes } from 'discord.js';
import { engineVersions } from '../../src/bot/versions.ts';
import { createLog } from '../../src/cli/log.ts';
import type { Action, Interaction } from '../../src/sandbox/discord/interactions.ts';
import type { Channel } from '../../src/sandbox/discord/world.ts';
import { realBot } from '../../src/sandbox/real-bot.ts';
import { parseScript } from '../../src/sandbox/script/parse.ts';
import { actionFor } from '../../src/sandbox/script/runner.ts';
import { Session } from '../../src/sandbox/session.ts';
import { type GameAddress, type LogEntry, openStore, type Store, type StoredVersion } from '../../src/store/store.ts';
import { catalogue } from '../delves.ts';
import type { Size } from './inputs.ts';

/** They need a rare spell, item or retainer. */
const NOTHING_TO_SUGGEST = /( choice|prepare .*for):$/;
const VERSIONS = engineVersions(catalogue);
/** Any sooner, and a line would be taken to have crossed with the one before. */
const BETWEEN_LINES_MS = 11_000;

/** The real bot on the stand-in, with a second connection to its database for setting scenes. */
export class Venue {
  /** What `file:@name` uploads. */
  readonly files: Record<string, string | Uint8Array> = {};
  /** Where the game with the long history is. */
  readonly home: Channel;
  channel: Channel;

  static async open(size: Size, databaseUrl?: string): Promise<Venue> {
    const refusals: string[] = [];
    const write = (line: string): void => {
      const { outcome, why } = JSON.parse(line);
      if (outcome && outcome !== 'played' && outcome !== 'answered') refusals.push(why ?? outcome);
    };
    const session = await Session.open({
      launch: await realBot(undefined, true),
      log: createLog('info', { write }),
      databaseUrl,
    });
    return new Venue(size, session, await openStore(session.databaseUrl), refusals);
  }

  private constructor(
    readonly size: Size,
    readonly session: Session,
    readonly store: Store,
    private readonly refusals: string[],
  ) {
    this.home = this.channel = this.world.channel();
  }

  get world() {
    return this.session.discord.world;
  }

  /** What the client sends for a user's line of a script. */
  action(line: string): Action {
    const { step } = parseScript('bench', line)[0] ?? {};
    if (!step || !('user' in step)) throw new Error(`${line} is no user's line.`);
    const readFile = (name: string) => Buffer.from(this.files[name] ?? '');
    const { discord } = this.session;
    discord.clock.advance(BETWEEN_LINES_MS);
    const action = actionFor({ discord, user: this.world.user(step.user), channel: this.channel, readFile }, step);
    if (Array.isArray(action)) throw new Error(`${line} does not reach the bot.`);
    return action;
  }

  /** Waits until the bot has done all that it will. Throws unless it carried the line out, or had suggestions. */
  async send(line: string, action = this.action(line)): Promise<Interaction> {
    const [interaction] = await this.session.perform(action);
    // That is how the bot learns that a channel has gone.
    const rejections = this.session.takeFaults().filter(({ code }) => code !== RESTJSONErrorCodes.UnknownChannel);
    const faults = [...this.refusals.splice(0), ...rejections.map(({ message }) => message)];
    if (interaction?.choices?.length === 0 && !NOTHING_TO_SUGGEST.test(line)) faults.push('no suggestions');
    if (interaction && faults.length === 0) return interaction;
    throw new Error(
      `${line} was not carried out: ${faults.join(', ')}. ${interaction?.original?.embeds[0]?.description}`,
    );
  }

  async play(...lines: string[]): Promise<void> {
    for (const line of lines) await this.send(await this.filled(line));
  }

  /** A line that ends in `option:?` takes the first suggestion. */
  async filled(line: string): Promise<string> {
    if (!line.endsWith(':?')) return line;
    const { choices } = await this.send(line.replace('/', '?/').slice(0, -1));
    return `${line.slice(0, -1)}"${choices?.[0]?.value}"`;
  }

  async stored() {
    const stored = await this.store.load(this.channel.id);
    if (!stored) throw new Error(`There is no game in ${this.channel.name}.`);
    return stored;
  }

  /** Makes this the state of the channel's game, or of a new one. It is logged as a word from nobody. */
  async put(snapshot: string): Promise<void> {
    const { id: channelId, guild } = this.channel;
    const game = (await this.store.load(channelId)) ?? {
      id: this.world.nextId(),
      channelId,
      guildId: guild.id,
      revision: 0,
    };
    await this.commit(game, snapshot, { userId: '', at: 0, command: '{"type":"say","options":{}}', events: '[]' });
  }

  async commit(
    game: GameAddress & { revision: number },
    snapshot: string,
    entry: Omit<LogEntry, 'revision'>,
    versions: StoredVersion[] = [],
  ): Promise<void> {
    const log = { ...entry, ...VERSIONS, interactionId: this.world.nextId() };
    const unchanged = { ended: false, deadline: null, posts: [] };
    await this.store.commit({
      game,
      revision: game.revision,
      snapshot,
      log,
      versions,
      newcomers: [log.userId],
      ...unchanged,
    });
  }

  async close(): Promise<void> {
    await this.store.close();
    await this.session.close();
  }
}
