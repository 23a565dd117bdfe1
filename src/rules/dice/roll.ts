import { rememberByText } from '../remember.ts';
import { type DiceGroup, type Expression, type Operator, parseDice } from './notation.ts';
import type { Stream } from './stream.ts';

const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '×': (left, right) => left * right,
  '/': (left, right) => Math.floor(left / right),
};

/** One piece of a roll's working: a sign or number as written, or a handful of dice as they fell. */
export type Working = string | { group: DiceGroup; faces: { face: number; kept: boolean }[] };

function rollGroup(group: DiceGroup, stream: Stream, working?: Working[]): number {
  const { count, sides, keep } = group;
  let total = 0;
  if (!keep && !working) {
    for (let rolled = 0; rolled < count; rolled++) total += stream.die(sides);
    return total;
  }
  const faces = Array.from({ length: count }, () => ({ face: stream.die(sides), kept: false }));
  const ranked = faces.toSorted((a, b) => (keep?.highest ? b.face - a.face : a.face - b.face));
  for (const die of ranked.slice(0, keep?.count)) {
    die.kept = true;
    total += die.face;
  }
  working?.push({ group, faces });
  return total;
}

/** Rolls an expression, adding each piece of its working to `working` when that is given. */
export function evaluate(expression: Expression, stream: Stream, working?: Working[]): number {
  switch (expression.type) {
    case 'dice':
      return rollGroup(expression, stream, working);
    case 'number':
      working?.push(String(expression.value));
      return expression.value;
    case 'brackets': {
      working?.push('(');
      const value = evaluate(expression.inner, stream, working);
      working?.push(')');
      return value;
    }
    case 'operation': {
      const left = evaluate(expression.left, stream, working);
      working?.push(expression.operator);
      return OPERATIONS[expression.operator](left, evaluate(expression.right, stream, working));
    }
  }
}

const parsed = rememberByText(parseDice);

/** Rolls dice from content, which has been checked and is rolled often enough to be parsed only once. */
export function roll(dice: string, stream: Stream): number {
  return evaluate(parsed(dice), stream);
}
