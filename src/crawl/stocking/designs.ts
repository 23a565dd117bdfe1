import { z } from 'zod';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { type Rules, rulesSchema } from '../../rules/catalogue/entry.ts';
import { remember } from '../../rules/remember.ts';
import type { Span } from '../../rules/tables/reader.ts';
import { rivalsTable, specialsTable, trapsTable } from '../../rules/tables/stocking.ts';
import type { Stance, Trap } from '../dungeon/level.ts';
import type { Consequence, Interaction } from '../dungeon/story.ts';

/** Something ready to play, from one of the stocking tables. */
export interface Design {
  name: string;
  levels: Span;
  /** A paragraph for the room's description, and one for its notes. */
  seen?: string;
  note: string;
}

interface TrapDesign extends Design {
  on: 'room' | 'chest';
  trap: Trap;
}

export interface SpecialDesign extends Design {
  action: Omit<Interaction, 'at'>;
}

interface RivalsDesign extends Design {
  stance?: Stance;
}

const EVERY_LEVEL: Span = { from: 1, to: Number.POSITIVE_INFINITY };

const stepsSchema = z.object({ does: z.object({ steps: z.union([z.array(rulesSchema), rulesSchema]) }) });

function sectionOf(
  catalogue: Catalogue,
  table: string,
  name: string,
): { quotes: string[]; note: string; steps: Rules[] } {
  const section = catalogue.tables.get(table).abilities.find((ability) => ability.name === name);
  const paragraphs = (section?.text ?? '').split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s*\n>?\s*/g, ' '));
  const isQuote = (paragraph: string): boolean => paragraph.startsWith('>');
  return {
    quotes: paragraphs.filter(isQuote).map((quote) => quote.slice(1).trim()),
    note: [`${name}.`, ...paragraphs.filter((paragraph) => !isQuote(paragraph))].join(' ').trim(),
    steps: [stepsSchema.safeParse(section?.rules).data?.does.steps ?? []].flat(),
  };
}

function trapDesigns(catalogue: Catalogue): TrapDesign[] {
  return trapsTable.rows(catalogue).map(({ trap: name, levels, on, victims }) => {
    const { quotes, note, steps } = sectionOf(catalogue, 'stocking-traps', name);
    return { name, levels, note, on, trap: { name: name.toLowerCase(), sprung: quotes[0], victims, steps } };
  });
}

function specialDesigns(catalogue: Catalogue, depth: number): SpecialDesign[] {
  return specialsTable.rows(catalogue).map(({ special: name, levels, befalls, gold, gives, wakes, ...row }) => {
    const { quotes, note, steps } = sectionOf(catalogue, 'stocking-specials', name);
    const consequences: Consequence[] = [];
    if (gold) consequences.push({ type: 'give-coins', coins: { gp: gold * depth }, to: 'first' });
    if (gives) consequences.push({ type: 'give-item', item: gives, count: 1, to: 'first' });
    if (steps.length > 0) consequences.push({ type: 'steps', steps, to: befalls });
    if (wakes)
      consequences.push({ type: 'spawn', monsters: [{ monster: wakes, count: row.number ?? '1' }], distance: 10 });
    const phrases = row.also?.split(/\s*;\s*/) ?? [];
    const action = {
      name: row.action,
      beat: quotes[1],
      repeats: false,
      consequences,
      if: [],
      unless: [],
      phrases,
      hidden: false,
    };
    return { name, levels, seen: quotes[0], note, action };
  });
}

function rivalsDesigns(catalogue: Catalogue): RivalsDesign[] {
  return rivalsTable.rows(catalogue).map(({ company: name, stance }) => {
    const { quotes, note } = sectionOf(catalogue, 'stocking-rivals', name);
    return { name, levels: EVERY_LEVEL, seen: quotes[0], note, stance };
  });
}

export interface Designs {
  traps: TrapDesign[];
  specials: SpecialDesign[];
  rivals: RivalsDesign[];
}

const designsByDepth = remember((_: Catalogue): Designs[] => []);

/** All of them, whatever levels they suit. `depth` sets what a special pays. */
export function designsAt(catalogue: Catalogue, depth: number): Designs {
  const known = designsByDepth(catalogue);
  known[depth] ??= {
    traps: trapDesigns(catalogue),
    specials: specialDesigns(catalogue, depth),
    rivals: rivalsDesigns(catalogue),
  };
  return known[depth];
}

export function suiting<T extends Design>(designs: readonly T[], depth: number): T[] {
  return designs.filter(({ levels }) => levels.from <= depth && depth <= levels.to);
}
