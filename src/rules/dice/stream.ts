import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';
import { z } from 'zod';

const streamStateSchema = z.object({ c: z.number(), s0: z.number(), s1: z.number(), s2: z.number() });
type StreamState = z.infer<typeof streamStateSchema>;

/** Where every roll comes from. */
export interface Stream {
  /** One die: 1 to `sides`. */
  die(sides: number): number;
}

class SeededStream implements Stream {
  constructor(readonly generator: seedrandom.StatefulPRNG<StreamState>) {}

  die(sides: number): number {
    return 1 + Math.floor(this.generator() * sides);
  }
}

function seeded(seed: string, name: string): SeededStream {
  const key = createHash('sha256').update(`${seed}\n${name}`).digest('hex');
  return new SeededStream(seedrandom.alea(key, { state: true }));
}

/** The stream of that name from its very start, for rolls that are made once and need no saved position. */
export function freshStream(seed: string, name: string): Stream {
  let stream: Stream | undefined;
  return {
    die(sides) {
      // Seeding costs as much as hundreds of rolls, and many streams are never rolled on.
      stream ??= seeded(seed, name);
      return stream.die(sides);
    },
  };
}

export const diceStateSchema = z.object({ seed: z.string(), streams: z.record(z.string(), streamStateSchema) });
export type DiceState = z.infer<typeof diceStateSchema>;

/**
 * Each concern rolls on its own stream, so that rolls of one kind never shift those of another.
 * Whatever depends on something the party has not discovered has a stream that players never see.
 */
export type StreamName =
  | 'creation'
  | 'spawn'
  | 'initiative'
  | 'combat'
  | 'saves'
  | 'morale'
  | 'encounter'
  | 'treasure'
  | 'wandering'
  | 'exploring'
  | 'hidden'
  | 'town'
  | 'free'
  | 'secret';

/** A game's named streams, resumed on first use from where its snapshot left them. */
export class Dice {
  readonly #open = new Map<StreamName, SeededStream>();

  constructor(private readonly state: DiceState) {}

  stream(name: StreamName): Stream {
    let stream = this.#open.get(name);
    if (!stream) {
      const state = this.state.streams[name];
      stream = state ? new SeededStream(seedrandom.alea('', { state })) : seeded(this.state.seed, name);
      this.#open.set(name, stream);
    }
    return stream;
  }

  /** Writes each stream's position back to the snapshot. */
  save(): void {
    for (const [name, stream] of this.#open) this.state.streams[name] = stream.generator.state();
  }
}

export function pick<T>(stream: Stream, options: readonly T[]): T {
  const choice = options[stream.die(options.length) - 1];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}

/** A roll that succeeds at or under a number, with its working. */
export interface Check {
  sides: number;
  die: number;
  needs: number;
  passed: boolean;
}

/** `check(stream, 2, 6)` is a 2-in-6 chance, and `check(stream, 15, 100)` is 15%. */
export function check(stream: Stream, needs: number, sides: number): Check {
  const die = stream.die(sides);
  return { sides, die, needs, passed: die <= needs };
}
