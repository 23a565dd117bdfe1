import { z } from 'zod';

const DICE_LIMITS = { characters: 200, dice: 1000, sides: 1_000_000, number: 1_000_000, depth: 10 } as const;

export interface DiceGroup {
  type: 'dice';
  count: number;
  sides: number;
  /** How many of the highest or lowest dice count; all of them when absent. */
  keep?: { count: number; highest: boolean };
}

export type Operator = '+' | '-' | '×' | '/';

export type Expression =
  | DiceGroup
  | { type: 'number'; value: number }
  | { type: 'brackets'; inner: Expression }
  | { type: 'operation'; operator: Operator; left: Expression; right: Expression };

/** Its message names what is wrong in words fit for the person who typed the dice. */
export class DiceError extends Error {}

const DICE = /^(\d*) ?d ?(\d+|%)(?: ?(kh|kl|k|dh|dl) ?(\d*))?/;
const NUMBER = /^\d+/;

/** No step in rolling the expression can give a number further from zero than this. */
function magnitude(expression: Expression): number {
  switch (expression.type) {
    case 'dice':
      return expression.count * expression.sides;
    case 'number':
      return Math.max(1, Math.abs(expression.value));
    case 'brackets':
      return magnitude(expression.inner);
    case 'operation': {
      const [left, right] = [magnitude(expression.left), magnitude(expression.right)];
      return expression.operator === '×' ? left * right : left + right;
    }
  }
}

class Parser {
  #rest: string;
  #diceSoFar = 0;

  constructor(text: string) {
    this.#rest = text
      .toLowerCase()
      .replace(/[−–—]/g, '-')
      .replace(/[x*✕]/g, '×')
      .replaceAll('÷', '/')
      .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  }

  whole(): Expression {
    const expression = this.#sum(0);
    if (this.#rest) throw this.#unexpected();
    if (magnitude(expression) > Number.MAX_SAFE_INTEGER) throw new DiceError('the total could be too large to count');
    return expression;
  }

  #sum(depth: number): Expression {
    return this.#chain(['+', '-'], () => this.#chain(['×', '/'], () => this.#term(depth)));
  }

  #chain(operators: Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator = this.#take(operators); operator; operator = this.#take(operators)) {
      const right = operand();
      if (operator === '/' && (right.type !== 'number' || right.value <= 0)) {
        throw new DiceError('dice can only be divided by a number above zero');
      }
      left = { type: 'operation', operator, left, right };
    }
    return left;
  }

  #term(depth: number): Expression {
    if (this.#take(['('])) {
      if (depth >= DICE_LIMITS.depth) throw new DiceError(`brackets nest at most ${DICE_LIMITS.depth} deep`);
      const inner = this.#sum(depth + 1);
      if (!this.#take([')'])) throw new DiceError('a bracket is never closed');
      return { type: 'brackets', inner };
    }
    const dice = this.#match(DICE);
    if (dice) return this.#dice(dice);
    const sign = this.#take(['-', '+']) === '-' ? -1 : 1;
    const signed = this.#match(DICE);
    if (signed) throw new DiceError(`“${signed[0]}” has a sign with nothing before it to add to or take from`);
    const number = this.#match(NUMBER);
    if (!number) throw this.#unexpected();
    if (Number(number[0]) > DICE_LIMITS.number) throw new DiceError('numbers go up to a million');
    return { type: 'number', value: sign * Number(number[0]) };
  }

  #dice([, howMany, faces, rule, amount]: RegExpExecArray): DiceGroup {
    const count = Number(howMany || 1);
    const sides = faces === '%' || faces === '00' ? 100 : Number(faces);
    this.#diceSoFar += count;
    if (count < 1) throw new DiceError('a roll needs at least one die');
    if (this.#diceSoFar > DICE_LIMITS.dice) throw new DiceError('one roll takes at most 1,000 dice');
    if (sides < 1 || sides > DICE_LIMITS.sides) throw new DiceError('a die has from one to a million sides');
    if (!rule) return { type: 'dice', count, sides };
    const kept = rule.startsWith('k') ? Number(amount || 1) : count - Number(amount || 1);
    if (kept < 1 || kept > count) throw new DiceError(`a roll of ${count} dice must keep from 1 to ${count} of them`);
    return { type: 'dice', count, sides, keep: { count: kept, highest: rule !== 'kl' && rule !== 'dh' } };
  }

  #take<Sign extends string>(signs: Sign[]): Sign | undefined {
    const sign = signs.find((candidate) => this.#rest.startsWith(candidate));
    if (sign) this.#rest = this.#rest.slice(1).trimStart();
    return sign;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.#rest);
    if (match) this.#rest = this.#rest.slice(match[0].length).trimStart();
    return match;
  }

  #unexpected(): DiceError {
    return new DiceError(
      this.#rest ? `“${this.#rest}” is not dice or a number` : 'it ends where dice or a number should be',
    );
  }
}

/** Reads dice as people type and print them: `d20`, `3D6 + 1`, `d%`, `4d6kh3`, `1d6 × 1,000`, `(2d4−1)/2`. */
export function parseDice(text: string): Expression {
  if (text.length > DICE_LIMITS.characters)
    throw new DiceError(`dice take at most ${DICE_LIMITS.characters} characters`);
  return new Parser(text).whole();
}

/** Dice or a plain number in content, kept as text. */
export const diceSchema = z.union([z.string(), z.number().transform(String)]).superRefine((text, context) => {
  try {
    parseDice(text);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    context.addIssue({ code: 'custom', message: `“${text}” is not dice such as 2d6+1: ${error.message}` });
  }
});
