import type { Item } from '../../rules/catalogue/item.ts';
import { preferring } from '../../rules/characters/preferring.ts';
import { pick, type Stream } from '../../rules/dice/stream.ts';
import { toId } from '../../rules/names.ts';
import type { ThemeRow } from '../../rules/tables/themes.ts';
import type { Cache } from '../dungeon/level.ts';
import type { Fitting } from './diggings.ts';
import type { Theme } from './theme.ts';

export interface Puzzle {
  key: Item;
  door: Fitting & { name: string };
  /** Neither hidden, locked nor trapped. A room that holds a cache is keyed, so no stocking roll touches it. */
  cache: Cache;
  /** Read aloud in the room with the gate, and in the room with the key. */
  gateText: string;
  cacheText: string;
}

/** Weighs nothing, so that the most burdened party can take it, and has no price, so that no shop deals in it. */
export function keyItem(name: string, description: string): Item {
  return {
    id: toId(name),
    name,
    plural: name.replace(/(?= of | \d+$|$)/, 's'),
    aliases: [],
    description,
    abilities: [],
    kind: 'gear',
    magic: false,
    bundle: 1,
    weight: 0,
    qualities: [],
    ammunition: [],
    bases: [],
    usableBy: 'anyone',
  };
}

/** One of the theme's puzzles, with a key that opens nothing else. */
export function rollPuzzle(stream: Stream, theme: Theme, isTaken: (key: Item) => boolean): Puzzle {
  const keys = theme.rows('key');
  const chosen = pick(
    stream,
    preferring(keys, ({ name, text }) => !isTaken(keyItem(name, text))),
  );
  const row = (part: ThemeRow['part']): ThemeRow => theme.rows(part)[keys.indexOf(chosen)] as ThemeRow;
  let key = keyItem(chosen.name, chosen.text);
  for (let number = 2; isTaken(key); number++) key = keyItem(`${chosen.name} ${number}`, chosen.text);
  const condition = { type: 'has-item', item: key.id, consumes: false } as const;
  return {
    key,
    door: {
      kind: 'door',
      name: row('gate').name,
      gate: { condition, refusal: row('refusal').text, success: row('success').text },
    },
    cache: { container: row('cache').name, coins: {}, items: [{ item: key.id, count: 1 }], types: [] },
    gateText: row('gate').text,
    cacheText: row('cache').text,
  };
}
