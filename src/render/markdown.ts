import { isErased } from '../table/users.ts';

/** Text that is fit to send as Discord markup. A plain string never is. */
export class Markdown {
  constructor(readonly source: string) {}
}

export type Inline = Markdown | string | number | undefined | false;

const INVISIBLE = '\u200b';

/** Breaks what Discord would turn into a mention, an emoji, a timestamp or a link. */
function defuse(text: string): string {
  return text.replace(/@|<(?=[#:/a-z])|:(?=\/\/)|(?<=discord)\.(?=gg|com)/gi, `$&${INVISIBLE}`);
}

/** Most of what is escaped is a name or a few words, in which there is nothing to do. */
const PLAIN = /^[a-z][\da-z ',]*$/i;

function escaped(text: string): string {
  if (PLAIN.test(text)) return text;
  return defuse(text)
    .replace(/[\\*_~|`[]/g, '\\$&')
    .replace(/^(\s*)(#|>|-(?=[ #]))/gm, '$1\\$2')
    .replace(/^(\s*\d+)\.(?= )/gm, '$1\\.');
}

function sourceOf(part: Inline): string {
  if (part instanceof Markdown) return part.source;
  if (typeof part === 'number') return Math.abs(part) < 1000 ? String(part) : part.toLocaleString('en-GB');
  return part ? escaped(part) : '';
}

/** Markup with everything put into it escaped, unless that is markup already: md`**${name}** falls.` */
export function md(literals: TemplateStringsArray, ...parts: Inline[]): Markdown {
  return new Markdown(literals.reduce((source, literal, index) => source + sourceOf(parts[index - 1]) + literal));
}

/** Joins the parts that are present. */
export function joined(parts: readonly Inline[], separator: string): Markdown {
  return new Markdown(parts.map(sourceOf).filter(Boolean).join(separator));
}

export function lines(...parts: Inline[]): Markdown {
  return joined(parts, '\n');
}

export function paragraphs(...parts: Inline[]): Markdown {
  return joined(parts, '\n\n');
}

/** "a", "a and b", "a, b and c". */
export function list(parts: readonly Inline[], conjunction = 'and'): Markdown {
  const present = parts.filter((part) => sourceOf(part));
  return joined([joined(present.slice(0, -1), ', '), present.at(-1)], ` ${conjunction} `);
}

/** Makes a sentence of markup that may begin with a common noun. */
export function capitalised({ source }: Markdown): Markdown {
  return new Markdown(
    source.replace(/^([*_]*)(\p{Ll})/u, (_, marks: string, letter: string) => marks + letter.toUpperCase()),
  );
}

/** An author's Markdown. Emphasis and lists are kept, and links become their text. Nothing in it can mention anyone. */
export function prose(text: string): Markdown {
  const unlinked = text.replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1');
  const unwrapped = unlinked.replace(/(?<=\S) *\n(?![\n|]|[-*] |\d+\. ) */g, ' ');
  return new Markdown(defuse(unwrapped).replaceAll('[', '\\['));
}

/** An author's words in italics, whatever marks they hold. */
export function aside(text: string): Markdown {
  return lines(...text.split(/\n\s*\n/).map((paragraph) => md`*${paragraph.replace(/\s+/g, ' ').trim()}*`));
}

/** One line of small grey print, for the working that a reader may skip. */
export function small(...parts: Inline[]): Markdown {
  const text = joined(parts, ' ');
  return text.source ? md`-# ${text}` : text;
}

/** Shows a user's name. Embeds never notify. */
export function mention(user: string): Markdown {
  return new Markdown(isErased(user) ? 'Erased User' : `<@${user}>`);
}

/** A moment on the wall clock, which Discord shows in each reader's own time. */
export function moment(at: number): Markdown {
  const seconds = Math.floor(at / 1000);
  return new Markdown(`<t:${seconds}:R> (<t:${seconds}:f>)`);
}
