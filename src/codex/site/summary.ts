import type { RootContent } from 'hast';
import { toString as textIn } from 'hast-util-to-string';
import type { Item } from '../../rules/catalogue/item.ts';
import { hitDiceText } from '../figures.ts';
import type { Found } from '../kinds.ts';
import type { Page } from './page.ts';

const LONGEST_TEASER = 110;

export function titled(id: string): string {
  return id.replace(/^./u, (letter) => letter.toUpperCase());
}

export function spaced(id: string): string {
  return titled(id.replace(/[-_]+/g, ' '));
}

export function levelText(level: number): string {
  return level === 0 ? 'Cantrip' : `Level ${level}`;
}

function priceOf({ cost, bundle }: Item): string | false {
  return cost !== undefined && `${cost.toLocaleString('en-GB')} gp${bundle > 1 ? ` for ${bundle}` : ''}`;
}

function figures({ kind, entry }: Found): (string | false | undefined)[] {
  switch (kind) {
    case 'monsters':
      return [
        `${entry.hitDice.count ? 'HD ' : ''}${hitDiceText(entry.hitDice)}`,
        entry.ac !== null && `AC ${entry.ac}`,
      ];
    case 'spells':
      return [levelText(entry.level), entry.classes.map(titled).join(', ')];
    case 'items':
      return [entry.magic && 'Magic', entry.damage, entry.ac !== undefined && `AC ${entry.ac}`, priceOf(entry)];
    case 'classes':
      return [`d${entry.hitDie}`, entry.primeRequisites.join(' and ').toUpperCase()];
    case 'tables':
      return [];
  }
}

/** The few figures that tell an entry from its neighbours in a list. */
export function figuresOf({ found }: Page): string {
  return (found ? figures(found) : []).filter(Boolean).join(' · ');
}

/** The opening words of a page, past a spell's italic level line. */
export function teaserOf({ body, part }: Page): string {
  const isProse = (node: RootContent): boolean => {
    if (node.type !== 'element' || node.tagName !== 'p') return false;
    const [first] = node.children;
    return !(part === 'spells' && first?.type === 'element' && first.tagName === 'em');
  };
  const text =
    body.children
      .filter(isProse)
      .map((node) => textIn(node).trim())
      .find(Boolean) ?? '';
  return text.length <= LONGEST_TEASER ? text : `${text.slice(0, LONGEST_TEASER).replace(/\s+\S*$/, '')}…`;
}
