import { createHash } from 'node:crypto';
import { Interview } from '../../src/codex/npc/interview.ts';
import { type Plan, planned, withAnyClass } from '../../src/codex/npc/plan.ts';
import { offered, type Question } from '../../src/codex/npc/question.ts';
import { InputError } from '../../src/input-error.ts';
import type { Catalogue } from '../../src/rules/catalogue/catalogue.ts';

// A control has 100 characters for all that has been settled, so each number is written as one ideograph.
const ZERO = 0x4e00;
const BASE = 20_000;
const OPEN = '-';

export const MOST_SEED = BASE * BASE - 1;

/** All that a half-built NPC is. */
export interface Trail {
  seed: number;
  /** The level to stop at. */
  level?: number | undefined;
  name?: string | undefined;
  /** The option taken at each question, by its place in the list. One still open is undefined. */
  picks: (number | undefined)[];
}

/** A trail followed to its end, with the builder picking wherever it is open. */
export interface Walk {
  trail: Trail;
  interview: Interview;
  /** The first open question, and its place. */
  next?: { question: Question; at: number } | undefined;
}

export function digit(number: number | undefined): string {
  return number === undefined ? OPEN : String.fromCharCode(ZERO + number);
}

export function numberOf(written: string): number | undefined {
  return written === OPEN ? undefined : written.charCodeAt(0) - ZERO;
}

function stale(): InputError {
  return new InputError('This server’s content has changed since that NPC was begun. Start again with /npc.');
}

/** The level is asked for once, so “Another level?” takes no place in a trail. */
function follow(catalogue: Catalogue, { seed, level, picks, name }: Trail, plan: Plan, fallback?: string): Walk {
  const interview = new Interview(catalogue, String(seed));
  const trail: Trail = { seed, level, name, picks: [] };
  let next: Walk['next'];
  for (let { question } = interview; question; { question } = interview) {
    const given = planned({ ...plan, name, level: level ?? 1 }, interview, question);
    if (question.topic === 'more') {
      interview.answer(given);
      continue;
    }
    const { options } = question;
    const at = trail.picks.length;
    const pick = picks[at];
    const picked = pick === undefined ? undefined : options?.[pick];
    if (options && pick !== undefined && !picked) throw stale();
    interview.answer(given ?? picked?.label ?? (question.topic === 'class' ? fallback : undefined));
    const answer = interview.answered.at(-1)?.answer;
    const settled = given !== undefined || pick !== undefined;
    trail.picks.push(settled ? (options?.findIndex(({ label }) => label === answer) ?? 0) : undefined);
    if (!settled && offered(question).length !== 1) next ??= { question, at };
  }
  return { trail, interview, next };
}

export function walk(catalogue: Catalogue, trail: Trail, plan: Plan = {}): Walk {
  return withAnyClass(catalogue, (fallback) => follow(catalogue, trail, plan, fallback));
}

/** Places in lists mean other things once content is added or removed, which this shows up. */
function checksum({ interview, next }: Walk): number {
  const meant = [interview.answered.map(({ answer }) => answer), next?.question.options?.map(({ label }) => label)];
  return createHash('sha256').update(JSON.stringify(meant)).digest().readUInt16BE() % BASE;
}

export function written(walked: Walk): string {
  const { seed, level, picks } = walked.trail;
  const kept = picks.slice(0, picks.findLastIndex((pick) => pick !== undefined) + 1);
  return [Math.floor(seed / BASE), seed % BASE, checksum(walked), level, ...kept].map(digit).join('');
}

export function resumed(catalogue: Catalogue, text: string, name: string | undefined): Walk {
  const [high = 0, low = 0, check, level, ...picks] = [...text].map(numberOf);
  const walked = walk(catalogue, { seed: high * BASE + low, level, name, picks });
  if (checksum(walked) !== check) throw stale();
  return walked;
}
