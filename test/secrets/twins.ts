import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { layoutOf } from '../../src/crawl/dungeon/layout.ts';
import { readAdventure } from '../../src/importers/index.ts';
import { statusCard } from '../../src/render/players/status.ts';
import { Chance } from '../fuzz/player/chance.ts';
import { isSlow } from '../fuzz/player/habits.ts';
import type { Move } from '../fuzz/player/moves.ts';
import { PLAYERS, RandomPlayer } from '../fuzz/player/player.ts';
import { QuickStage } from '../fuzz/stage/quick.ts';
import { type Answer, type Room, SLASH_COMMANDS, Venue } from '../fuzz/stage/venue.ts';
import { wrap } from '../fuzz/stage/wrap.ts';
import { catalogue } from '../support/catalogue.ts';
import { Moment, type Secret } from './secrets.ts';
import { vault } from './vault.ts';

const PARTY = { classes: ['thief', 'elf', 'cleric'], level: 4 };

const OTHER_RULES = { encumbrance: 'detailed', individual_initiative: true } as const;

/** Each of these shows a player everything by design, or ends the game. */
const BARRED = ['game export', 'game referee', 'game end', 'game next', 'privacy-erase'];

function weights(command: string): number | undefined {
  if (BARRED.includes(command) || isSlow(command) || command.startsWith('npc')) return 0;
  if (COMMANDS.get(command)?.refereeOnly) return 0.1;
  return { go: 8, search: 6, take: 6, 'open door': 4, listen: 3, equip: 3, 'open chest': 2 }[command];
}

/** Every way for a player to look at a game without changing it. */
const LOOKS: Move[] = [
  ...['look', 'map', 'recap', 'journal', 'status', 'sheet'].map((slash) => ({ user: 'ana', slash, options: {} })),
  { user: 'ana', slash: 'map', options: { level: 2 } },
  { user: 'ana', slash: 'map', options: { level: 3 } },
  { user: 'ana', slash: 'lookup', options: { query: 'pale lurker' } },
  { user: 'ana', slash: 'lookup', options: { query: 'pale' }, focus: 'query' },
  { user: 'ana', slash: 'game export', options: { chronicle: true } },
  ...[...SLASH_COMMANDS].flatMap(([slash, { options }]) =>
    options.flatMap(({ name, autocomplete }) =>
      autocomplete ? { user: 'ana', slash, options: { [name]: '' }, focus: name } : [],
    ),
  ),
];

/** All that anyone but the referee gets from a move. */
function received({ messages, form, choices, faults }: Answer) {
  const posts = messages
    .filter(({ viewer }) => viewer?.name !== 'gm')
    .map(({ viewer, content, embeds, components, attachments, pings }) => ({
      ...{ to: viewer?.name, content, embeds, components, pings },
      files: attachments.map(({ name, bytes }) => [name, createHash('sha256').update(bytes).digest('hex')]),
    }));
  return { posts, form, choices, faults };
}

export interface Leak {
  move: Move | 'the status card';
  /** What was received in each game. */
  seen: unknown[];
}

export interface Findings {
  leak?: Leak;
  /** Moves that were answered alike, those of them that came near the secret, and those that found it. */
  compared: number;
  near: number;
  found: number;
}

/** Two games that differ only in one secret, and are given the same moves. */
class Twins {
  readonly findings: Findings = { compared: 0, near: 0, found: 0 };

  constructor(
    private readonly stage: QuickStage,
    private readonly venue: Venue,
    private readonly rooms: Room[],
    private readonly secret: Secret,
  ) {}

  /** A move that finds the secret is taken back, so that the rest of the run is still spent on its edge. */
  async make(move: Move): Promise<Answer> {
    const { findings, rooms, secret } = this;
    const takeBack = this.stage.store.bookmark();
    const shown = rooms.map(({ messages }) => messages.length);
    const [one, other] = rooms;
    const answers = [await this.venue.make(move, one), await this.venue.make(echo(move, other), other)];
    const moments = (await Promise.all(answers.map((answer, at) => this.#moment(answer, rooms[at])))).filter(Boolean);

    if (moments.some(secret.found)) {
      findings.found++;
      takeBack();
      for (const [at, room] of rooms.entries()) room.messages.length = shown[at];
      await Promise.all(rooms.map((room) => this.venue.reload(room)));
      return { ...answers[0], messages: [] };
    }
    this.#compare(move, answers.map(received));
    if (moments.some(secret.near)) findings.near++;
    return answers[0];
  }

  async lookAround(): Promise<void> {
    const shown = this.rooms.map(({ messages }) => messages.length);
    for (const look of LOOKS) await this.make(look);
    // The player goes on from the game's latest post, not from these.
    for (const [at, room] of this.rooms.entries()) room.messages.length = shown[at];
    const sittings = await Promise.all(this.rooms.map((room) => this.#open(room)));
    this.#compare('the status card', sittings.map(statusCard));
  }

  #compare(move: Leak['move'], seen: unknown[]): void {
    if (isDeepStrictEqual(seen[0], seen[1])) this.findings.compared++;
    else this.findings.leak ??= { move, seen };
  }

  #open({ game }: Room) {
    return this.stage.services.games.open(game, { user: '', at: this.stage.discord.clock.now() });
  }

  async #moment({ before }: Answer, room: Room): Promise<Moment | undefined> {
    const { id, revision } = room.game;
    if (revision === before?.revision) return undefined;
    const entries = await this.stage.store.log(id, { gte: (before?.revision ?? 0) + 1, lte: revision });
    const told = entries.flatMap(({ events }) => JSON.parse(events)).filter(({ to }) => to !== 'referee');
    const { game, levels } = (await this.#open(room)).play;
    const level = levels.get(game.position?.level);
    const here = level && `${level.number}/${layoutOf(level).squareAt(game.position).place.room?.key}`;
    return new Moment(
      game,
      told.map(({ event }) => event),
      here,
    );
  }
}

/** The same move in the other channel. One clock runs for both, so a wait has happened there already. */
function echo(move: Move, { messages }: Room): Move {
  if ('hours' in move) return { hours: 0 };
  return 'on' in move ? { ...move, on: messages.length - 1 } : move;
}

/** Has `/game start` open the vault, with a seasoned party at its door. */
function startingIn(build: Secret['builds'][number], seed: number) {
  const { adventure, faults } = readAdventure({ name: 'vault.md', text: vault(build) }, catalogue);
  if (!adventure) throw new Error(faults.map(({ message }) => message).join('\n'));
  const options = {
    seed: String(seed),
    refereed: false,
    ruleset: seed % 3 === 2 ? OTHER_RULES : {},
    readyParty: PARTY,
  };
  return wrap(COMMANDS.get('game start'), 'run', () => () => ({ play: { type: 'start', adventure, options } }));
}

/** Plays the same random commands in both games of a secret, until the first answer that differs. */
export async function playTwins(secret: Secret, seed: number, commands: number): Promise<Findings> {
  const stage = await QuickStage.open();
  await using venue = new Venue(stage);
  const rooms = [await venue.room('One'), await venue.room('Other')];
  for (const [at, room] of rooms.entries()) {
    const restore = startingIn(secret.builds[at], seed);
    const { faults } = await venue.make({ user: 'ana', slash: 'game start', options: {} }, room).finally(restore);
    if (!room.game) throw new Error(`The game did not start. ${faults}`);
  }
  const twins = new Twins(stage, venue, rooms, secret);
  const { findings } = twins;
  const chance = new Chance(`${secret.name} ${seed}`);
  if (seed % 2) await twins.make({ user: 'ana', slash: 'game referee', options: { to: 'gm' } });
  if (seed % 4 < 3) await twins.make({ user: 'ana', slash: 'game settings', options: { decisions: 'anyone' } });

  const temper = { mischief: 2, weights, users: [...PLAYERS, 'stranger'] };
  const player = new RandomPlayer(chance, venue, rooms[0], temper, (move) => twins.make(move));
  for (let step = 0; step < commands && !findings.leak; step++) {
    const { near } = findings;
    await (step % 12 === 0 ? twins.make({ user: 'ana', ...secret.approach }) : player.step());
    if (findings.near > near && (near === 0 || chance.percent(5))) await twins.lookAround();
  }
  return findings;
}
