import { z } from 'zod';
import { type Version, versionOf } from '../crawl/state/version.ts';
import { type Catalogue, type Content, catalogueOf, contentSchema } from '../rules/catalogue/catalogue.ts';
import { encounterTable } from '../rules/tables/encounters.ts';

type Kind = keyof Content;

/** One of a server's own entries. Each is stored as a version by itself. */
export type Brew = { [K in Kind]: { kind: K; entry: Content[K][number] } }[Kind];

/** A set of brews, as the hashes of their versions. It is a version too, and the one that a snapshot refers to. */
export const manifestSchema = z.object({ brews: z.array(z.string()) });

/** A manifest with its brews read. */
export interface Homebrew {
  hash: string;
  brews: ReadonlyMap<string, Brew>;
  /** The shipped catalogue, with the brews on top. */
  catalogue: Catalogue;
}

const wrappedSchema = z.object({ kind: contentSchema.keyof(), entry: z.unknown() });

export function readBrew(json: unknown): Brew {
  const { kind, entry } = wrappedSchema.parse(json);
  return { kind, entry: contentSchema.shape[kind].element.parse(entry) } as Brew;
}

export function keyOf({ kind, entry }: Brew): string {
  return `${kind}/${entry.id}`;
}

export function manifestOf(hashes: Iterable<string>): Version {
  return versionOf({ brews: [...hashes] });
}

/** The only shipped entries that a server may stand its own in for: they are how its monsters get into stocking. */
export function isReplaceable(kind: Kind, id: string): boolean {
  return kind === 'tables' && encounterTable.reads(id);
}

export function withBrews(shipped: Catalogue, brews: Iterable<Brew>): Catalogue {
  const content: Record<Kind, Brew['entry'][]> = { monsters: [], spells: [], items: [], classes: [], tables: [] };
  for (const { kind, entry } of brews)
    if (!shipped[kind].find(entry.id) || isReplaceable(kind, entry.id)) content[kind].push(entry);
  return catalogueOf(content as Content, shipped);
}

/** Whether what a game holds of the old entry, such as a level reached or a spell memorised, makes sense of the new. */
function standsInFor(fresh: Brew, old: Brew): boolean {
  const shape = (brew: Brew): unknown => {
    if (brew.kind === 'spells') return [brew.entry.level, !!brew.entry.reversed];
    if (brew.kind === 'classes') return brew.entry.levels.map(({ features }) => features.casts);
    if (brew.kind === 'items') return [brew.entry.kind, brew.entry.bases];
    return brew.kind === 'tables' && brew.entry.columns;
  };
  return JSON.stringify(shape(fresh)) === JSON.stringify(shape(old));
}

/**
 * The hashes of the brews that a game goes on with: all that its server has now, and those of its `own` that the game
 * still names but the server has removed or changed out of recognition.
 */
export function adopt(server: ReadonlyMap<string, Brew>, own: ReadonlyMap<string, Brew>, game: unknown): string[] {
  const fresh = new Map(Array.from(server, ([hash, brew]) => [keyOf(brew), { hash, brew }]));
  const adopted = new Map(Array.from(fresh, ([key, { hash }]) => [key, hash]));
  const lost = new Map(
    [...own].filter(([hash, brew]) => {
      if (server.has(hash)) return false;
      const successor = fresh.get(keyOf(brew));
      return !successor || !standsInFor(successor.brew, brew);
    }),
  );
  // What is kept may name others that are lost.
  for (let holders = [game]; holders.length > 0 && lost.size > 0; ) {
    const named = stringsIn(holders);
    holders = [];
    for (const [hash, brew] of lost) {
      if (!named.has(brew.entry.id)) continue;
      lost.delete(hash);
      adopted.set(keyOf(brew), hash);
      holders.push(brew);
    }
  }
  return [...adopted.values()];
}

/** Every key and text in some JSON. A `rules` block may name an entry in any field. */
export function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') found.add(value);
  else if (Array.isArray(value)) for (const inner of value) stringsIn(inner, found);
  else if (typeof value === 'object' && value !== null)
    for (const [key, inner] of Object.entries(value)) stringsIn(inner, found.add(key));
  return found;
}
