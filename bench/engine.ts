import type { Adventure } from '../src/crawl/dungeon/adventure.ts';
import { reopen, type Saved, type Step } from '../src/forecast/player/playthrough.ts';
import type { Move } from '../src/forecast/player/sight.ts';
import { isAlive } from '../src/rules/creature.ts';
import { decide } from '../src/table/decide.ts';
import { CLASSES, dungeonOf, firstDelves, newGame, nextStep, starter } from './delves.ts';
import { atMost, duration, median, type Row, relative, timed } from './row.ts';

/** In commands. The compiler is still at work on the rarer ones until about then. */
const WARM_UP = 30_000;
const PASSES = 7;
const LONG_GAME = 10_000;
const SAMPLED_AFTERWARDS = 1000;

type Replay = { from: Saved; move: Move }[];

/** Lets go of the games that the steps led to, which the collector would otherwise have to walk. */
function replayOf(steps: readonly Step[]): Replay {
  return steps.map(({ from, move }) => ({ from, move }));
}

function deciding(replay: Replay): number {
  let ms = 0;
  for (const { from, move } of replay) {
    const sitting = reopen(from, move.user);
    ms += timed(() => decide(sitting, move.command));
  }
  return ms / replay.length;
}

function roundTrip(replay: Replay): number {
  const ms = timed(() => {
    for (const { from, move } of replay) {
      const sitting = reopen(from, move.user);
      decide(sitting, move.command);
      JSON.stringify(sitting.table);
    }
  });
  return ms / replay.length;
}

/** For each replay, the median pass's mean. They take turns, so that a busy spell slows them all alike. */
function measure(mean: (replay: Replay) => number, ...replays: Replay[]): number[] {
  const warmUps = Math.ceil(WARM_UP / replays.flat().length);
  const passes = Array.from({ length: warmUps + PASSES }, () => replays.map(mean)).slice(warmUps);
  return replays.map((_, index) => median(passes.map((pass) => pass[index] ?? Number.NaN)));
}

export function benchDecide(): Row[] {
  const replay = replayOf(firstDelves(starter));
  const [ms = Number.NaN] = measure(deciding, replay);
  return [atMost(`Decide one command, mean over whole delves (${replay.length} commands)`, ms, 0.1)];
}

function isFullRound({ from, move, sitting }: Step): boolean {
  const { party, encounter } = reopen(from, move.user).table.game;
  const rounds = sitting.play.told.filter(({ event }) => event.type === 'round').length;
  const ordered = move.command.type === 'attack' && Boolean(encounter?.round);
  return ordered && rounds === 1 && party.filter(isAlive).length === CLASSES.length;
}

export function benchBattle(): Row[] {
  const rounds = replayOf([starter, dungeonOf(24)].flatMap((adventure) => firstDelves(adventure).filter(isFullRound)));
  const [ms = Number.NaN] = measure(deciding, Array<Replay>(10).fill(rounds).flat());
  return [atMost(`Decide one battle round, six characters (${rounds.length} rounds)`, ms, 0.115)];
}

function lateIn(adventure: Adventure): Replay {
  const game = newGame(adventure, 0);
  for (let played = 0; played < LONG_GAME; played++) nextStep(game);
  return replayOf(Array.from({ length: SAMPLED_AFTERWARDS }, () => nextStep(game)));
}

export function benchSnapshot(): Row[] {
  const large = dungeonOf(137);
  const replays = [replayOf(firstDelves(starter)), lateIn(starter), replayOf(firstDelves(large)), lateIn(large)];
  const [fresh = Number.NaN, old = Number.NaN, big = Number.NaN, both = Number.NaN] = measure(roundTrip, ...replays);
  const [freshSize, oldSize, bigSize, bothSize] = replays.map(
    (replay) => `${(median(replay.map(({ from }) => from.snapshot.length)) / 1000).toFixed(0)} kB`,
  );
  return [
    atMost(`Parse the snapshot, decide, serialise (${freshSize})`, fresh, 0.7),
    relative(`The same after 10,000 commands (${oldSize})`, old, fresh, 1.5),
    relative(`The same in a 137-room adventure (${bigSize})`, big, fresh, 1.5),
    { work: `The same after 10,000 commands in that one (${bothSize})`, measured: duration(both) },
  ];
}
