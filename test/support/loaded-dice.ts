import type { Stream } from '../../src/rules/dice/stream.ts';

export const lowest: Stream = { die: () => 1 };
export const highest: Stream = { die: (sides) => sides };

export interface LoadedDice extends Stream {
  /** The sides of each die rolled so far, in order. */
  readonly rolled: number[];
}

/** Dice that fall as listed. Rolling more than that, or a die too small to show the next face, is an error. */
export function loadedDice(...faces: number[]): LoadedDice {
  const rolled: number[] = [];
  return {
    rolled,
    die(sides) {
      const face = faces[rolled.length];
      if (face === undefined) throw new Error(`A d${sides} was rolled after all ${faces.length} loaded dice.`);
      if (face > sides) throw new Error(`Die ${rolled.length + 1} is a d${sides}, which cannot show ${face}.`);
      rolled.push(sides);
      return face;
    },
  };
}

/** Dice that fall as listed, over and over. A face too large for the die shows its highest. */
export function repeating(...faces: number[]): Stream {
  let rolled = 0;
  return { die: (sides) => Math.min(sides, faces[rolled++ % faces.length] ?? 1) };
}
