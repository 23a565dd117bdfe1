import type { Stream } from './dice/stream.ts';
import type { Ruleset } from './ruleset.ts';

/** A d20 that must reach a number, with its working. Attacks and saves are both rolled so. */
export interface D20Roll {
  die: number;
  bonus: number;
  needs: number;
  passed: boolean;
}

export function attackRoll(stream: Stream, ruleset: Ruleset, thac0: number, ac: number, bonus: number): D20Roll {
  // The matrix is this subtraction, except that it never asks for less than 2 or more than 20.
  const needs = ruleset.thac0_arithmetic ? thac0 - ac : Math.min(20, Math.max(2, thac0 - ac));
  const die = stream.die(20);
  return { die, bonus, needs, passed: die === 20 || (die !== 1 && die + bonus >= needs) };
}

export function saveRoll(stream: Stream, needs: number, bonus: number): D20Roll {
  const die = stream.die(20);
  return { die, bonus, needs, passed: die + bonus >= needs };
}

/** The ascending armour class that means the same as a descending one. */
export function ascending(ac: number): number {
  return 19 - ac;
}
