/** What its user was told: that it was done, that it was not, or neither. */
export type Outcome = 'acknowledged' | 'turned away' | 'open';

/** A message that everyone in the channel can see. */
export interface Seen {
  /** From the footer of a game's post. */
  number?: number;
  text: string;
  /** Whether it looks like something meant for one reader. */
  looksPrivate: boolean;
}

/** One game: what Discord saw of it, and what the bot has kept. */
export interface Evidence {
  commands: { id: string; line: string; outcome: Outcome }[];
  channel: Seen[];
  log: { interactionId: string; command: string }[];
  lastPost: number;
}

/** Typed commands carry a word of their own, which follows them into the log and the channel. */
const PUBLIC_MARK = /aloud\d+/g;
const SECRET_MARK = /hush\d+/g;

function marks(pattern: RegExp, texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.match(pattern) ?? []);
}

function repeated<T>(items: readonly T[]): T[] {
  return items.filter((item, index) => items.indexOf(item) < index);
}

/** How what was seen differs from each of `expected` once, in order. */
function differences(expected: readonly string[], seen: readonly string[]): string[] {
  const faults = [
    ...expected.filter((item) => !seen.includes(item)).map((item) => `${item} never reached the channel`),
    ...repeated(seen).map((item) => `${item} is in the channel twice`),
    ...seen.filter((item) => !expected.includes(item)).map((item) => `${item} was shown but not kept`),
  ];
  const misplaced = seen.find((item, index) => item !== expected[index]);
  return faults.length === 0 && misplaced ? [`${misplaced} is out of order`] : faults;
}

/** Every way in which the bot broke its promises to one game. */
export function judge({ commands, channel, log, lastPost }: Evidence): string[] {
  const kept = new Set(log.map(({ interactionId }) => interactionId));
  const applied = log.map(({ command }) => command);
  const shown = channel.map(({ text }) => text);
  const committed = Array.from({ length: lastPost }, (_, index) => `post #${index + 1}`);
  const posted = channel.flatMap(({ number }) => (number === undefined ? [] : `post #${number}`));
  return [
    ...commands.flatMap(({ id, line, outcome }) => {
      if (outcome === 'acknowledged' && !kept.has(id)) return `${line} was acknowledged but not kept`;
      return outcome === 'turned away' && kept.has(id) ? `${line} was turned away but applied` : [];
    }),
    ...repeated([...marks(PUBLIC_MARK, applied), ...marks(SECRET_MARK, applied)]).map(
      (mark) => `${mark} was applied twice`,
    ),
    ...differences(committed, posted),
    ...differences(marks(PUBLIC_MARK, applied), marks(PUBLIC_MARK, shown)),
    ...channel
      .filter(({ text, looksPrivate }) => looksPrivate || text.match(SECRET_MARK))
      .map(({ text }) => `private output is in the channel: ${text}`),
  ];
}
