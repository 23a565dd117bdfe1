import type { Score, Scores } from '../../rules/catalogue/entry.ts';
import { check } from '../../rules/dice/stream.ts';
import type { Play } from '../play.ts';
import type { Verdict } from './events.ts';

/** A d20 at or under the score. A modifier adds to the die, but a 1 always passes and a 20 always fails. */
export function abilityCheck(play: Play, scores: Scores, ability: Score, modifier = 0): Verdict {
  const needs = Math.min(19, Math.max(1, scores[ability] - modifier));
  return { kind: 'check', ability, modifier, roll: check(play.dice.stream('free'), needs, 20) };
}

export function chance(play: Play, inSix: number): Verdict {
  return { kind: 'chance', roll: check(play.dice.stream('free'), inSix, 6) };
}
