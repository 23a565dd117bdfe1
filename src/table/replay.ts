import { z } from 'zod';
import { Refusal } from '../crawl/refusal.ts';
import type { Version } from '../crawl/state/version.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { type Act, perform } from './acts.ts';
import { Library } from './saved.ts';
import { freshDice, masterSeed, seedHash } from './seeds.ts';
import type { Asker, Sitting } from './sitting.ts';
import { inPlaySchema, readSnapshot, type Table, tableSchema } from './state.ts';
import { rewind } from './undo.ts';

/** Loose, since another version may have written it. */
export const entrySchema = z.object({
  revision: z.int(),
  user: z.string(),
  at: z.number(),
  engine: z.string(),
  content: z.string(),
  command: z.object({
    type: z.string(),
    options: z.record(z.string(), z.unknown()),
    adventure: z.array(z.string()).optional(),
    scene: z.int().optional(),
    moderator: z.boolean().optional(),
    homebrew: inPlaySchema.optional(),
  }),
  events: z.array(z.object({ to: z.string(), event: z.record(z.string(), z.unknown()) })),
  checkpoint: z.unknown().optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export interface Versions {
  engine: string;
  content: string;
}

/** Commands in a row that were played on the same versions. */
export interface Stretch extends Versions {
  from: number;
  to: number;
  checked: boolean;
  /** It starts from a state that the log gives and nothing here proves. */
  trusted: boolean;
}

export interface Verdict {
  stretches: Stretch[];
  seeds: { revision: number; seed: string; hash?: string }[];
  /** The first thing found wrong, after which nothing was checked. */
  fault?: { entry: Entry; problem: string };
}

/** More than the store keeps. */
const SNAPSHOTS_KEPT = 100;

class Mismatch extends Error {}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

class Replay {
  readonly verdict: Verdict = { stretches: [], seeds: [] };
  /** The snapshots that an undo could reach, or none while the log is on another version. */
  timeline: { revision: number; body: string }[] = [];
  /** The earliest revision that the timeline has held since it was last empty. */
  #knownFrom = 0;

  constructor(
    private readonly shipped: Catalogue,
    private readonly library: Library,
    private readonly own: Versions,
  ) {}

  check(entry: Entry, expected: number): void {
    if (entry.revision !== expected) throw new Mismatch(`It comes where command ${expected} should.`);
    const checked = entry.engine === this.own.engine && entry.content === this.own.content;
    const trusted = checked && this.#replay(entry);
    if (!checked) this.timeline = [];
    this.#checkSeed(entry);

    const { engine, content, revision } = entry;
    const last = this.verdict.stretches.at(-1);
    if (last?.engine === engine && last.content === content && !trusted) last.to = revision;
    else this.verdict.stretches.push({ engine, content, from: revision, to: revision, checked, trusted });
  }

  /** This needs no replay, and so is done on any version. */
  #checkSeed({ revision, command, events }: Entry): void {
    const { seeds } = this.verdict;
    for (const { event } of events) {
      const revealed = event.type === 'seeds-revealed' ? [event.seeds].flat() : [];
      if (!revealed.every((shown) => seeds.some(({ seed }) => seed === shown)))
        throw new Mismatch('It reveals a seed that the game never had.');
      if (event.type !== 'seeded') continue;
      const seed = String(command.options.seed);
      const hash = event.hash === undefined ? undefined : seedHash(seed);
      if (event.hash !== hash)
        throw new Mismatch(`It announced the hash ${event.hash}, but its seed has the hash ${hash}.`);
      seeds.push({ revision, seed, hash });
    }
  }

  /** Says whether it had to start from a checkpoint. */
  #replay(entry: Entry): boolean {
    const { revision, user, at, command } = entry;
    const { scene, moderator, adventure, homebrew, ...given } = command;
    const asker = { user, at, scene, moderator };
    if ((revision === 1) !== (command.type === 'start' || command.type === 'import'))
      throw new Mismatch('A game is started or imported by its first command, and by no other.');
    const own = this.#sittingFor(entry, asker);
    const trusted = !own && command.type !== 'start';
    const before = trusted ? this.#resume(entry, asker) : own;
    // Options are checked by being played: any that the engine did not write fail, or give other events.
    const act = { ...given, adventure: adventure && this.library.adventure(adventure) } as Act;
    const base = this.library.homebrew(before?.table ?? { homebrew })?.catalogue ?? this.shipped;
    const { table, play } = perform(base, act, asker, before);
    table.homebrew ??= homebrew;

    const length = Math.max(play.told.length, entry.events.length);
    const odd = Array.from({ length }).findIndex((_, index) => !same(play.told[index], entry.events[index]));
    if (odd >= 0) {
      const [logged, rolled] = [entry.events[odd], play.told[odd]].map((told) => JSON.stringify(told) ?? 'nothing');
      throw new Mismatch(`The log has\n  ${logged}\nbut the replay gives\n  ${rolled}`);
    }
    this.library.add(play.versions);
    this.timeline = [...this.timeline.slice(-SNAPSHOTS_KEPT), { revision, body: JSON.stringify(table) }];
    return trusted;
  }

  /** The table that a command was decided on, if the replay has arrived at it. */
  #sittingFor({ command }: Entry, asker: Asker): Sitting | undefined {
    const { type, options } = command;
    const present = this.timeline.at(-1);
    if (type !== 'undo') return present && this.#open(readSnapshot(present.body), command, asker);
    const to = Number(options.to);
    if (!present || (to < this.#knownFrom && this.#knownFrom > 1)) return undefined;
    const index = this.timeline.findIndex(({ revision }) => revision === to);
    const [earlier, ...later] = this.timeline.slice(index).map(({ body }) => readSnapshot(body));
    if (index < 0 || !earlier) throw new Mismatch(`It goes back to command ${to}, which was out of reach.`);
    this.timeline.length = index + 1;
    const sitting = this.#open(earlier, command, asker);
    rewind(sitting, later, options.sameDice === true);
    return sitting;
  }

  #resume({ revision, command, checkpoint }: Entry, asker: Asker): Sitting {
    if (!checkpoint) throw new Mismatch('It has no checkpoint to start from.');
    const table = tableSchema.parse(checkpoint);
    const seed = this.verdict.seeds.at(-1)?.seed ?? '';
    const working = freshDice({ ...table, undos: Number(/\nundo (\d+)$/.exec(table.game.dice.seed)?.[1] ?? 0) });
    if (masterSeed(table) !== seed || table.game.dice.seed !== working.seed)
      throw new Mismatch('Its checkpoint has another seed than the one announced.');
    const isSnapshot = command.type !== 'undo' && command.type !== 'import';
    this.timeline = isSnapshot ? [{ revision: revision - 1, body: JSON.stringify(table) }] : [];
    this.#knownFrom = isSnapshot ? revision - 1 : revision;
    return this.#open(table, command, asker);
  }

  /** A change of homebrew is logged with the first command to be decided on it. */
  #open(table: Table, { homebrew = table.homebrew }: Entry['command'], asker: Asker): Sitting {
    return this.library.open({ ...table, homebrew }, asker);
  }
}

function problemOf(error: unknown): string {
  if (error instanceof Mismatch) return error.message;
  if (error instanceof Refusal) return `The replay refuses it (${error.reason.code}).`;
  const cause = error instanceof z.ZodError ? z.prettifyError(error) : error instanceof Error ? error.message : error;
  return `It cannot be replayed: ${cause}`;
}

/** Plays a game's log again, and compares every event, and so every roll, with what the log says happened. */
export function replay(
  shipped: Catalogue,
  own: Versions,
  { table, versions, log }: { table: unknown; versions: readonly Version[]; log: readonly Entry[] },
): Verdict {
  const run = new Replay(shipped, new Library(shipped, versions), own);
  const endsAs = (body: string): boolean => same(readSnapshot(body), tableSchema.parse(table));
  for (const [index, entry] of log.entries()) {
    try {
      run.check(entry, index + 1);
      const last = index === log.length - 1 && run.timeline.at(-1);
      if (last && !endsAs(last.body))
        throw new Mismatch('It is the last, but does not leave the game as the file has it.');
    } catch (error) {
      return { ...run.verdict, fault: { entry, problem: problemOf(error) } };
    }
  }
  return run.verdict;
}
