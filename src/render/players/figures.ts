import { ascending } from '../../rules/attack-roll.ts';
import { type Saves, SCORES, type Scores } from '../../rules/catalogue/entry.ts';
import { shortened } from '../../rules/names.ts';
import { type Inline, joined, lines, type Markdown, md } from '../markdown.ts';
import { signed } from '../words.ts';

// The figures that a sheet, the joining guide and a look-up have in common.

export function dotted(...parts: Inline[]): Markdown {
  return joined(parts, ' · ');
}

/** A bold label and its values, or nothing if there are none. */
export function field(label: string, ...values: Inline[]): Markdown | undefined {
  const value = dotted(...values);
  return value.source ? md`**${label}:** ${value}` : undefined;
}

/** Three to a line, which is what a phone has room for. */
export function scoresText(scores: Scores): Markdown {
  const each = SCORES.map((score) => md`${score.toUpperCase()} **${scores[score]}**`);
  return lines(dotted(...each.slice(0, 3)), dotted(...each.slice(3)));
}

/** "CON 9, DEX 9". */
export function someScores(scores: Partial<Scores>): string {
  return SCORES.flatMap((score) => (scores[score] ? `${score.toUpperCase()} ${scores[score]}` : [])).join(', ');
}

/** "4 [15]": descending, then ascending. */
export function bothAcs(ac: number): Markdown {
  return md`${ac} [${ascending(ac)}]`;
}

/** "19 [+0]": with the attack bonus that goes with ascending armour class. */
export function bothThac0s(thac0: number): Markdown {
  return md`${thac0} [${signed(ascending(thac0))}]`;
}

export function savesText({ death, wands, paralysis, breath, spells }: Saves): string {
  return `death ${death}, wands ${wands}, paralysis ${paralysis}, breath ${breath}, spells ${spells}`;
}

export function ordinal(level: number): string {
  return `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}`;
}

const LONGEST_GIST = 120;

/** The first sentence of a description, without its markup. */
export function gist(description: string): string {
  const plain = description.replace(/\]\([^()]*\)|[*_[]/g, '').replace(/\s+/g, ' ');
  return shortened(plain.split(/(?<=[.!?]) /, 1)[0] ?? '', LONGEST_GIST);
}
