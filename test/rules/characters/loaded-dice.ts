import type { Stream } from '../../../src/rules/dice/stream.ts';

export const lowest: Stream = { die: () => 1 };
export const highest: Stream = { die: (sides) => sides };

/** Dice that fall as listed, and as 1 after that. */
export function loaded(...faces: number[]): Stream {
  return { die: () => faces.shift() ?? 1 };
}
