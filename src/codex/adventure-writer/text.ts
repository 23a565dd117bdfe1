import { refereeText } from '../adventure/prose.ts';
import { readDocument } from '../document.ts';
import { FaultList } from '../fault.ts';

/** What starts a heading, a quotation, a fence, raw HTML, a ruled line or a link's definition. */
const STRUCTURE = /^([ \t]*(?:(?:[-+*]|\d+[.)]) +)*)([#><]|```|~~~|\[(?=[^\]\n]*\]:)|[-=*_](?=[-=*_ ]*$))/gm;

/** Plain text as Markdown that says just that, within a line. */
export function inline(text: string): string {
  return text.replace(/[\\`*~<|]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w+;)|(?<=\])[(:]/gu, '\\$&');
}

/** The same for whole lines. */
export function literal(text: string): string {
  return inline(text)
    .replace(/^[ \t]*([#>=+-])/gm, '\\$1')
    .replace(/^[ \t]*(\d+)([.)])(?=\s|$)/gm, '$1\\$2');
}

export function heading(depth: number, title: string): string {
  const text = inline(title.replace(/\s+/g, ' '));
  return `${'#'.repeat(depth)} ${text.replace(/#$/, '\\#')}`;
}

/** Plain text to be read aloud. */
export function quotation(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const paragraphs = text.split(/\n\s*\n/).map((paragraph) => literal(paragraph.trim()).replaceAll('\n', '\\\n'));
  return paragraphs.join('\n\n').replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

/** The referee's own Markdown. If any of it would be taken for read-aloud text, a heading or rules, that is escaped. */
export function refereeNotes(markdown: string | undefined): string | undefined {
  if (!markdown || markdown.search(STRUCTURE) < 0 || staysPut(markdown)) return markdown;
  return markdown.replace(STRUCTURE, '$1\\$2');
}

function staysPut(markdown: string): boolean {
  const { blocks, sections } = readDocument(`${markdown}\n\n# End`, new FaultList(''));
  return sections.length === 1 && refereeText(blocks) === markdown;
}

export function fenced(kind: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${kind}\n${text}\n${fence}`;
}

export function grid(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = columns.map((column, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), Math.max(3, column.length)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, at) => (cells[at] ?? '').padEnd(width)).join(' | ')} |`;
  return [columns, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}
