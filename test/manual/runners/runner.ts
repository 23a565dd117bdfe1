import type { Block } from '../pages.ts';
import type { WatchedChannel } from '../watched-channel.ts';

/** What the examples of one page share, as they would for a reader who follows it from the top. */
export interface Desk {
  /** The working directory. It holds each block that names a `file=`. */
  folder: string;
  blocks: Block[];
  channel(): Promise<WatchedChannel>;
}

export interface Runner {
  claims(block: Block): boolean;
  /** Throws if the example is wrong. */
  run(block: Block, desk: Desk): Promise<void> | void;
}

const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

/** What a page shows must have been printed, in that order. It may skip lines, wrap them, and cut one short with `…`. */
export function expectShown(shown: string[], printed: string): void {
  let rest = squeezed(printed);
  for (const piece of shown.flatMap((line) => line.split('…')).map(squeezed)) {
    const at = rest.indexOf(piece);
    if (at < 0) throw new Error(`The page shows “${piece}”, but this was printed:\n${printed}`);
    rest = rest.slice(at + piece.length);
  }
}
