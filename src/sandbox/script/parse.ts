import { parse } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../input-error.ts';
import type { Answers } from '../client/forms.ts';
import { DAY, HOUR, MINUTE } from '../discord/clock.ts';

export type UserStep = { user: string } & (
  | { kind: 'command' | 'complete'; text: string }
  | { kind: 'press'; label: string; more: string[] }
  | { kind: 'submit'; answers: Answers }
);

type Step =
  | UserStep
  | { kind: 'wait'; ms: number }
  | { kind: 'outage'; ms: number }
  | { kind: 'restart' }
  | { kind: 'channel'; name: string };

export interface ScriptLine {
  number: number;
  source: string;
  step: Step;
}

const MAX_LINE_LENGTH = 25_000;
const MAX_WAIT = 366 * DAY;
const UNITS: Record<string, number> = { s: 1000, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const SPAN =
  /(\d{1,9}(?:\.\d{1,9})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) */g;

/** A fault in a script, with the place where it arose. */
export function faultAt(script: string, line: number, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${script}, line ${line}: ${error.message}`) : error;
}

/** The lines that do something. Blank lines and comments count only towards the numbering. */
export function parseScript(name: string, text: string, firstLine = 1): ScriptLine[] {
  return text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const number = firstLine + index;
    const source = raw.trim().normalize();
    try {
      return source === '' || source.startsWith('#') ? [] : { number, source, step: parseStep(source) };
    } catch (error) {
      throw faultAt(name, number, error);
    }
  });
}

function parseStep(source: string): Step {
  if (source.length > MAX_LINE_LENGTH) throw new InputError(`A line holds at most ${MAX_LINE_LENGTH} characters.`);
  if (source.includes('\0')) throw new InputError('This is not UTF-8 text. Save the script as UTF-8.');
  const [, user, action] = /^([^:/]+):\s*(.*)$/.exec(source) ?? [];
  if (user !== undefined && action !== undefined) return parseAction(checkUserName(user.trim()), action);
  const [word = '', ...rest] = source.toLowerCase().split(/\s+/);
  if (word === 'restart' && rest.length === 0) return { kind: 'restart' };
  if (word === 'wait' || word === 'outage') return { kind: word, ms: parseSpan(rest.join(' ')) };
  if (word === 'channel' && rest.length > 0) return { kind: 'channel', name: rest.join('-').replace(/^#/, '') };
  throw new InputError('Expected "NAME: /command", "wait 2h", "outage 2h", "restart" or "channel NAME".');
}

export function checkUserName(name: string): string {
  if (name.length === 0 || name.length > 32) throw new InputError("A user's name has 1 to 32 characters.");
  if (name.toLowerCase() === 'channel')
    throw new InputError('"channel" means everyone, so no user can have that name.');
  return name;
}

function parseAction(user: string, action: string): UserStep {
  if (action.startsWith('/')) return { kind: 'command', user, text: action };
  if (/^\?\s*\//.test(action)) return { kind: 'complete', user, text: action.slice(1).trimStart() };
  if (action.startsWith('{')) return { kind: 'submit', user, answers: parseAnswers(action) };
  if (action.startsWith('[') && action.endsWith(']')) {
    const [label = '', ...more] = action.slice(1, -1).split(/]\s*\[/);
    return { kind: 'press', user, label: label.trim(), more };
  }
  throw new InputError(`After "${user}:" expected /command, ?/command, [Button] or {field: value}.`);
}

function parseSpan(text: string): number {
  if (text === '' || text.replace(SPAN, '') !== '') throw new InputError('wait takes a time such as 90m, 25h or 2d.');
  const parts = Array.from(text.matchAll(SPAN), ([, count, unit = '']) => Number(count) * (UNITS[unit.charAt(0)] ?? 0));
  const ms = Math.round(parts.reduce((total, part) => total + part));
  if (ms > MAX_WAIT) throw new InputError('One wait lasts at most 366 days.');
  return ms;
}

const answersSchema = z.record(z.string(), z.union([z.string().transform((text) => [text]), z.array(z.string())]));

/** A YAML flow mapping of text, where a value may also be in curly quotes or be a bare `@file`. */
function parseAnswers(action: string): Answers {
  const yaml = action.replace(
    /"(?:[^"\\]|\\.)*"|(?<=[:,[{]\s{0,9})(?:[“‘](.*?)[”’]|(@[^,\]}]*[^,\]}\s]))(?=\s*[:,\]}])/g,
    (straight, curly?: string, file?: string) =>
      (curly ?? file) === undefined ? straight : JSON.stringify(curly ?? file),
  );
  try {
    return answersSchema.parse(parse(yaml, { schema: 'failsafe', logLevel: 'error' }));
  } catch {
    throw new InputError('A form is {field: value, …}. Quote a value that holds punctuation.');
  }
}
