import { posix } from 'node:path';
import { toId } from '../../rules/names.ts';
import type { Field, Link } from '../document.ts';
import type { Reading } from './reading.ts';
import { list, plain } from './values.ts';

/** The file that a link points to, unless it leads to the web or to a place on its own page. */
export function linkedFile({ href }: Link): string | undefined {
  return /^([a-z][a-z\d+.-]*:|\/|#|$)/i.test(href) ? undefined : href.replace(/[#?].*/, '');
}

/** The id of the entry that a file holds. */
export function idOfFile(path: string): string {
  return toId(posix.basename(path.replaceAll('\\', '/')).replace(/\.(md|markdown)$/i, ''));
}

/** The id of the entry that a link points to: a file, or a heading of the same adventure. */
export function linkedId(link: Link): string | undefined {
  const file = linkedFile(link);
  if (file) return idOfFile(file);
  return link.href.startsWith('#') ? toId(link.href) : undefined;
}

/** The items that `text` lists, each by a link of the field or by name. */
export function itemIds(reading: Reading, text: string, { links, line }: Field): string[] {
  // A linked name stands in the list as its id, so a comma inside it splits nothing.
  const linked = links.reduce((rest, link) => rest.replace(plain(link.text), linkedId(link) ?? link.text), text);
  return list(linked.replace(/,? (?:or|and) /gi, ', ')).map((name) => {
    const id = reading.context.itemId(name) ?? toId(name);
    reading.references.push({ id, kind: 'items', line });
    return id;
  });
}
