import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ExportFile, readExport } from '../../src/bot/records/read.ts';
import { verifyExport } from '../../src/bot/records/verify.ts';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { Clock } from '../../src/sandbox/discord/clock.ts';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import { openStore } from '../../src/store/store.ts';
import { catalogue } from '../support/catalogue.ts';
import { type ScratchDatabase, scratchDatabase } from '../support/database.ts';
import { DELVEPOST, Running, settingsFor, until } from '../support/process.ts';
import { type Evidence, judge } from './judge.ts';
import { isPending, numberOf, Party } from './party.ts';

const READY = /Delvepost is ready/;

/** A party stops after this many, perhaps with posts undelivered, and a new one starts in another channel. */
const MOVES_TO_A_GAME = 250;
const RECOVERS_WITHIN_MS = 30_000;
const CLOCK_AHEAD = `--import=${new URL('clock-ahead.mjs', import.meta.url)}`;

/** One stand-in and one database, and the processes and parties that come and go on them. */
export class Trial implements AsyncDisposable {
  readonly parties: Party[] = [];
  readonly bots: Running[] = [];
  #tables: Promise<void>[] = [];
  #playing = false;

  static async open(seed: string): Promise<Trial> {
    const folder = await mkdtemp(join(tmpdir(), 'delvepost-crash-'));
    return new Trial(seed, await StandIn.start(new Clock(Date.now)), await scratchDatabase(), folder);
  }

  private constructor(
    private readonly seed: string,
    readonly discord: StandIn,
    private readonly database: ScratchDatabase,
    readonly folder: string,
  ) {}

  start(command = [...DELVEPOST, 'start']): Running {
    const { discord } = this;
    const bot = new Running(command, this.folder, {
      ...settingsFor(discord),
      DATABASE_URL: this.database.url,
      LOG_LEVEL: 'warn',
      LIMIT_SCALE: 'off',
      NODE_OPTIONS: CLOCK_AHEAD,
      CLOCK_AHEAD_MS: String(discord.clock.now() - Date.now()),
    });
    this.bots.push(bot);
    return bot;
  }

  async startAndWait(command?: string[]): Promise<Running> {
    const bot = this.start(command);
    await bot.prints(READY);
    return bot;
  }

  newParty(): Party {
    const number = this.parties.length;
    this.parties.push(new Party(this.discord, number, freshStream(this.seed, `party ${number}`)));
    return this.parties[number];
  }

  /** Keeps some games going as fast as the bot answers, from the moment that any process of it is on the gateway. */
  play(games: number): void {
    this.#playing = true;
    this.#tables = Array.from({ length: games }, () => this.#keepPlaying());
  }

  async stopPlaying(): Promise<void> {
    this.#playing = false;
    await Promise.all(this.#tables);
  }

  /** Starts the bot once more, to recover and to export each game, and then weighs it all up. */
  async verdict(): Promise<{ faults: string[]; games: Evidence[] }> {
    await this.stopPlaying();
    const bot = await this.startAndWait();
    const stuck = await this.#awaitRecovery();
    const exports = new Map<Party, ExportFile | undefined>();
    for (const party of this.parties) exports.set(party, await party.export());
    const exit = await bot.stop();
    const games = await this.#evidence();
    const faults = this.parties.flatMap((party, index) =>
      [...judge(games[index]), ...faultsOfExport(exports.get(party), games[index])].map(
        (fault) => `${party.channel.name}: ${fault}`,
      ),
    );
    const errors = this.bots.flatMap(({ output }) => output.match(/^.*"level":(50|60|"error"|"fatal").*$/gm) ?? []);
    return {
      faults: [...stuck, ...faults, ...errors, ...(exit === 0 ? [] : [`The last process ended with ${exit}`])],
      games,
    };
  }

  async [Symbol.asyncDispose]() {
    await this.stopPlaying();
    await Promise.all(this.bots.map((bot) => bot.stop()));
    await this.discord.close();
    await this.database[Symbol.asyncDispose]();
    await rm(this.folder, { recursive: true, force: true });
  }

  async #keepPlaying(): Promise<void> {
    const { gateway } = this.discord;
    for (let party = this.newParty(); this.#playing; ) {
      if (party.sent.length >= MOVES_TO_A_GAME) party = this.newParty();
      const move = gateway.connected ? party.move() : undefined;
      await sleep(5);
      await until(() => !gateway.connected || !this.#playing || !move || !isPending(move));
    }
  }

  /** Any interaction would set a channel's posts going, and they must not need one. */
  async #awaitRecovery(): Promise<string[]> {
    const games = await this.#evidence();
    const isBehind = ({ messages }: Party, index: number) =>
      games[index].lastPost > 0 && !messages.some((message) => numberOf(message) === games[index].lastPost);
    const giveUpAt = performance.now() + RECOVERS_WITHIN_MS;
    await until(() => !this.parties.some(isBehind) || performance.now() > giveUpAt);
    return this.parties.filter(isBehind).map(({ channel }) => `${channel.name}: it did not catch up by itself`);
  }

  async #evidence(): Promise<Evidence[]> {
    const store = await openStore(this.database.url);
    const games = this.parties.map(async (party) => {
      const game = await store.load(party.channel.id);
      const log = game ? await store.log(game.id, { gte: 1, lte: game.revision }) : [];
      return { ...party.testimony(), log, lastPost: game?.lastPost ?? 0 };
    });
    return Promise.all(games).finally(() => store.close());
  }
}

export function isDeadline({ command }: { command: string }): boolean {
  return JSON.parse(command).type === 'deadline';
}

/** A replay of the log must arrive at the snapshot, so neither can have got ahead of the other. */
function faultsOfExport(file: ExportFile | undefined, { log }: Evidence): string[] {
  if (!file) return log.length === 0 ? [] : ['it could not be exported'];
  const { sound, report } = verifyExport(file, catalogue);
  // A deadline may have fired since.
  const missing = log.slice(readExport(file).log.length).filter((entry) => !isDeadline(entry));
  return [...(sound ? [] : [report]), ...missing.map(({ command }) => `its export lacks ${command}`)];
}
