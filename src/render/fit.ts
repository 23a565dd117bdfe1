import { shortened } from '../rules/names.ts';
import { cutTo, wellFormed } from '../rules/well-formed.ts';
import { toCustomId } from './custom-id.ts';
import { md } from './markdown.ts';
import { type Button, type Menu, type Message, type Page, TONES } from './message.ts';

// Discord's limits. A page's title, text and footer together stay well under the 6,000 allowed to an embed.
const LIMITS = {
  title: 256,
  text: 4096,
  footer: 1000,
  label: 80,
  entry: 100,
  alt: 1024,
  rows: 5,
  perRow: 5,
  entries: 25,
};

/** Breaks at a paragraph, a line or a space if there is one in reach, and never inside an escape or a character. */
function breakPoint(text: string): number {
  for (const gap of ['\n\n', '\n', ' ']) {
    const at = text.lastIndexOf(gap, LIMITS.text);
    if (at > LIMITS.text / 2) return at;
  }
  return text.slice(0, LIMITS.text).replace(/(?<!\\)(\\\\)*\\$|[\ud800-\udbff]$/, '').length || LIMITS.text;
}

function split(source: string): string[] {
  const parts: string[] = [];
  let rest = wellFormed(source).trim();
  while (rest.length > LIMITS.text) {
    const at = breakPoint(rest);
    parts.push(rest.slice(0, at));
    rest = rest.slice(at).trimStart();
  }
  return [...parts, rest];
}

function chunked<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function fitButtons(buttons: readonly Button[]): Page['buttonRows'] {
  const fitted = buttons.map(({ label, style = 'secondary', ...invocation }) => ({
    id: toCustomId(invocation),
    label: shortened(label, LIMITS.label),
    style,
  }));
  return chunked(
    distinct(fitted, ({ id }) => id),
    LIMITS.perRow,
  );
}

/** A menu is a shortcut to what can also be typed, so a long one keeps only its first entries. */
function fitMenu({ placeholder, fills, entries, ...invocation }: Menu): Page['menus'][number] {
  const fitted = entries.slice(0, LIMITS.entries).map(({ label, value, description }) => ({
    label: shortened(label, LIMITS.entry),
    value: cutTo(value, LIMITS.entry),
    description: description && shortened(description, LIMITS.entry),
  }));
  return {
    id: toCustomId(invocation, fills),
    placeholder: shortened(placeholder, LIMITS.entry),
    entries: distinct(fitted, ({ value }) => value),
  };
}

/** Splits a message into as many pages as it needs. The title comes first, and the picture and controls last. */
export function fit(message: Message): Page[] {
  const { title, footer, picture } = message;
  const blank = (text: string): Page => ({ text, colour: TONES[message.tone], buttonRows: [], menus: [] });
  const pages = split(message.text.source).map(blank);
  const menus = (message.menus ?? []).filter(({ entries }) => entries.length > 0).map(fitMenu);
  const [buttonRows = [], ...overflow] = chunked(fitButtons(message.buttons ?? []), LIMITS.rows - menus.length);

  const heading = title && shortened(md`${title}`.source, LIMITS.title);
  const ending = {
    buttonRows,
    menus,
    file: message.file,
    pings: message.pings?.length ? message.pings : undefined,
    footer: footer && shortened(footer, LIMITS.footer),
    picture: picture && { view: picture.view, alt: shortened(picture.alt, LIMITS.alt) },
  };
  return [
    ...pages.map((page, index) => ({
      ...page,
      ...(index === 0 && { title: heading }),
      ...(index === pages.length - 1 && ending),
    })),
    ...overflow.map((rows) => ({ ...blank('…'), buttonRows: rows })),
  ];
}
