import pluralize from 'pluralize';
import type { GameEvent } from '../../crawl/events.ts';
import type { Named } from '../../crawl/named.ts';
import { capitalised, list, Markdown, md } from '../markdown.ts';
import { common, d20sWorking, spaced, who } from '../words.ts';
import { SAVES } from './powers.ts';

/** What can befall many at once, in the order that it is told. */
const FATES = ['saved', 'unaffected', 'harmed', 'effect-began', 'effect-ended', 'fell'] as const;
type Fate = Extract<GameEvent, { type: (typeof FATES)[number] }>;
type Line = GameEvent | Markdown;

const SMALLEST_CROWD = 3;

function isFate(line: Line): line is Fate {
  // A character's death always gets a line of its own.
  if (line instanceof Markdown || (line.type === 'fell' && !(line.foe && line.forGood))) return false;
  return FATES.some((type) => type === line.type);
}

/** "Ilse, Bran and Cy", or "7 orcs". */
function crowd(creatures: Named[]): Markdown {
  const [kind, ...others] = new Set(creatures.map(({ name }) => name.replace(/ \d+$/, '')));
  const alike = others.length === 0 && creatures.every((creature) => creature.kind === 'monster');
  return kind && alike ? md`${creatures.length} ${pluralize(common(kind))}` : list(creatures.map(who));
}

/** What several share, without whom it befell or their dice. */
function predicate(fate: Fate): Markdown {
  switch (fate.type) {
    case 'saved':
      return md`${fate.roll?.passed === false ? 'fail to save' : 'save'} against ${SAVES[fate.against]}`;
    case 'unaffected':
      return md`are unaffected`;
    case 'harmed':
      if (fate.harm.defence === 'immune') return md`are unharmed`;
      return md`each take **${fate.harm.amount}**${fate.by && md` ${spaced(fate.by)}`} damage`;
    case 'effect-began':
      return md`are now **${spaced(fate.kind)}**`;
    case 'effect-ended':
      return md`are no longer ${spaced(fate.kind)}`;
    case 'fell':
      return md`**are slain**`;
  }
}

function together(fates: Fate[]): Line[] {
  const [first] = fates;
  if (!first || fates.length === 1) return fates;
  const rolls = fates.flatMap((fate) => (fate.type === 'saved' && fate.roll) || []);
  const working = rolls.length > 0 && md` (${d20sWorking(rolls)})`;
  return [capitalised(md`${crowd(fates.map((fate) => fate.who))} ${predicate(first)}${working}.`)];
}

function summed(run: Fate[]): Line[] {
  if (new Set(run.map((fate) => fate.who.name)).size < SMALLEST_CROWD) return run;
  const alike = new Map<string, Fate[]>();
  for (const fate of run.toSorted((a, b) => FATES.indexOf(a.type) - FATES.indexOf(b.type))) {
    const { source } = predicate(fate);
    alike.set(source, [...(alike.get(source) ?? []), fate]);
  }
  return [...alike.values()].flatMap(together);
}

/** When one blast or spell catches a crowd, those who fare alike share a line. */
export function mergeCrowds(lines: readonly Line[]): Line[] {
  const merged: Line[] = [];
  let run: Fate[] = [];
  for (const line of lines) {
    if (isFate(line)) {
      run.push(line);
    } else {
      merged.push(...summed(run), line);
      run = [];
    }
  }
  return [...merged, ...summed(run)];
}
