import { readFileSync } from 'node:fs';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { readSavedGame } from '../../src/bot/records/import.ts';
import { verifyExport } from '../../src/bot/records/verify.ts';
import { packagePath } from '../../src/package-root.ts';
import { HOUND } from '../homebrew/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { faultsIn } from './checks.ts';
import { Chance } from './player/chance.ts';
import { isSlow, weightOf } from './player/habits.ts';
import type { Move } from './player/moves.ts';
import { RandomPlayer } from './player/player.ts';
import { QuickStage } from './stage/quick.ts';
import { type Answer, MODERATOR, type Room, SLASH_COMMANDS, Venue } from './stage/venue.ts';
import { wholeStage } from './stage/whole.ts';

const EXPORT = /\.json\.gz$/;

/** Only a seed that this divides gives the slow commands, or uploads anything. */
const SLOW_EVERY = 20;

const FILES = {
  'starter.md': readFileSync(packagePath('content/adventures/starter.md')),
  'hound.md': Buffer.from(HOUND),
  'junk.json': Buffer.from('{"__proto__":\0'),
};

export interface Run {
  seed: number;
  commands: number;
  /** Through discord.js and a database, which is several times slower. */
  whole?: boolean;
  /** Restarts the bot after every so many commands. */
  restartEvery?: number;
  /** Sees every move and what came of it. */
  watch?(move: Move, answer: Answer, room: Room): void;
}

export interface Fault {
  seed: number;
  step: number;
  move?: Move;
  problem: string;
}

/** Counts by name, which runs add to. */
export class Tally extends Map<string, number> {
  add(name: string, count = 1): void {
    this.set(name, this.of(name) + count);
  }

  of(name: string): number {
    return this.get(name) ?? 0;
  }
}

function count(tally: Tally, move: Move, { command, outcome }: Answer, { table }: Room): void {
  const kind = 'hours' in move ? 'waits' : 'focus' in move ? 'autocompletes' : 'commands';
  tally.add(kind);
  if (kind !== 'commands') return;
  tally.add(outcome);
  if (outcome !== 'refused') tally.add(`accepted ${command}`);
  if (table) tally.add(table.game.encounter?.round ? 'in battle' : table.game.position ? 'in a dungeon' : 'in town');
  if (table?.proposal) tally.add('during a proposal');
}

/** Ends the game, and replays it and every earlier one from their exports, which know nothing of what was refused. */
async function* replayFaults(venue: Venue, room: Room, tally: Tally): AsyncGenerator<string> {
  await venue.make({ user: MODERATOR, slash: 'game end', options: { confirm: true } }, room);
  if (room.game) yield 'The moderator cannot end the game.';
  for (let ended = 1; await venue.stage.store.ended(room.channel.id, ended); ended++) {
    const { messages, faults } = await venue.make({ user: MODERATOR, slash: 'game export', options: { ended } }, room);
    yield* faults;
    const file = messages.flatMap(({ attachments }) => attachments).find(({ name }) => EXPORT.test(name));
    const { sound, report } = file ? verifyExport(file, catalogue) : { sound: false, report: 'There is no export.' };
    if (!sound) yield `The replay differs: ${report}`;
    tally.add('games replayed');
    try {
      if (file) readSavedGame(file, catalogue);
    } catch (error) {
      yield `Its own export cannot be imported: ${error.message}`;
    }
  }
}

/** Plays one channel at random, and gives every fault that it meets on the way. The same run gives the same faults. */
export async function playNonsense(run: Run, tally = new Tally()): Promise<Fault[]> {
  const { seed, commands, whole, restartEvery, watch } = run;
  const venue = new Venue(await (whole ? wholeStage() : QuickStage.open(25)));
  const slow = seed % SLOW_EVERY === 0;
  const chance = new Chance(`nonsense ${seed}`);
  // Each run dwells on a few commands of its own, and so reaches states that an even mix never would.
  const favourites = new Set([...COMMANDS.keys()].sort().filter((name) => weightOf(name) >= 1 && chance.percent(10)));
  const weights = (command: string) => {
    // Erasure is the database's own work.
    if (command === 'privacy-erase' && !whole) return 0;
    if (isSlow(command)) return slow ? (SLASH_COMMANDS.has(command) ? 0.3 : 1) : 0;
    return weightOf(command) * (favourites.has(command) ? 8 : 1);
  };
  const faults: Fault[] = [];
  let step = 0;
  try {
    const room = await venue.room('Nonsense');
    for (const [name, bytes] of slow ? Object.entries(FILES) : []) venue.files.set(name, bytes);
    // A party that starts from nothing seldom lives to cast the higher spells.
    if (seed % 3 === 0) venue.readyParty = { classes: ['cleric', 'magic-user', 'thief'], level: chance.between(3, 14) };
    const involved = new Set<string>();
    const player = new RandomPlayer(
      chance,
      venue,
      room,
      { mischief: chance.pick([4, 10, 25]), weights },
      async (move) => {
        const answer = await venue.make(move, room);
        const { host, referee, seats = {}, players = {} } = room.table ?? {};
        for (const id of [host, referee, ...Object.keys(seats), ...Object.keys(players)]) involved.add(id);
        for (const problem of faultsIn(move, answer, room, (user) => involved.has(user)))
          faults.push({ seed, step, move, problem });
        for (const { name, bytes } of answer.messages.flatMap(({ attachments }) => attachments))
          if (slow && EXPORT.test(name)) venue.files.set('export.json.gz', bytes);
        if ('user' in move && !('focus' in move)) step++;
        count(tally, move, answer, room);
        watch?.(move, answer, room);
        return answer;
      },
    );
    while (step < commands) {
      const before = step;
      await player.step();
      if (step > before && step % restartEvery === 0) await venue.stage.restart();
    }
    for await (const problem of replayFaults(venue, room, tally)) faults.push({ seed, step, problem });
  } catch (error) {
    faults.push({ seed, step, problem: `The run could not go on: ${error.stack}` });
  } finally {
    await venue[Symbol.asyncDispose]();
  }
  return faults;
}
