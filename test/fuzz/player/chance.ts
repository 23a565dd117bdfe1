import { freshStream, pick, type Stream } from '../../../src/rules/dice/stream.ts';

/** The seeded source of all that the random player decides. */
export class Chance {
  readonly #stream: Stream;

  constructor(seed: string) {
    this.#stream = freshStream(seed, 'random player');
  }

  between(least: number, most: number): number {
    return least + this.#stream.die(most - least + 1) - 1;
  }

  percent(likelihood: number): boolean {
    return this.#stream.die(100) <= likelihood;
  }

  pick<T>(options: readonly T[]): T {
    return pick(this.#stream, options);
  }

  weighted<T>(options: readonly T[], weightOf: (option: T) => number): T {
    const weights = options.map(weightOf);
    let left = (weights.reduce((sum, weight) => sum + weight, 0) * this.#stream.die(1e6)) / 1e6;
    for (const [index, weight] of weights.entries()) {
      left -= weight;
      if (weight > 0 && left <= 1e-9) return options[index];
    }
    throw new RangeError('Nothing has any weight.');
  }
}
