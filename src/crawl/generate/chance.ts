import { pick, type Stream } from '../../rules/dice/stream.ts';

/** Both ends included. */
export function between(stream: Stream, least: number, most: number): number {
  return least - 1 + stream.die(most - least + 1);
}

export function shuffled<T>(stream: Stream, options: readonly T[]): T[] {
  const left = [...options];
  return options.flatMap(() => left.splice(stream.die(left.length) - 1, 1));
}

/** Deals the options in a random order, and repeats none until all have come up. */
export function deck<T>(stream: Stream, options: readonly T[]): () => T {
  const left: T[] = [];
  return () => {
    if (left.length === 0) left.push(...options);
    const card = pick(stream, left);
    left.splice(left.indexOf(card), 1);
    return card;
  };
}

/** The first of those that score highest. */
export function best<T>(options: readonly T[], score: (option: T) => number): T | undefined {
  const scores = options.map(score);
  return options[scores.indexOf(Math.max(...scores))];
}
