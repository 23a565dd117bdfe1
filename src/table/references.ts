import type { Content } from '../rules/catalogue/catalogue.ts';

/** The fields, wherever they come in a snapshot, a level or an entry, that hold the ids of entries. */
const REFERRING: ReadonlyMap<string, keyof Content> = new Map([
  ...['item', 'base', 'bases', 'truly', 'powers', 'ammunition'].map((field) => [field, 'items'] as const),
  ...['monster', 'template', 'hoardOf', 'with'].map((field) => [field, 'monsters'] as const),
  ...['spell', 'spells', 'whenFull', 'spellBook'].map((field) => [field, 'spells'] as const),
  ['classId', 'classes'],
  ['table', 'tables'],
]);

export type Node = Record<string, unknown>;

/** Every object in some JSON, outermost first, but for those under the fields `except`. */
export function* nodesOf(value: unknown, except: readonly string[] = []): Generator<Node> {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) yield value as Node;
  for (const [field, inner] of Object.entries(value)) if (!except.includes(field)) yield* nodesOf(inner, except);
}

export function referencesIn(node: Node): { kind: keyof Content; field: string; id: string }[] {
  return Object.entries(node).flatMap(([field, value]) => {
    const kind = REFERRING.get(field);
    return kind ? [value].flat().flatMap((id) => (typeof id === 'string' ? { kind, field, id } : [])) : [];
  });
}

/** Changes, in place, every reference to one entry. */
export function renameReferences(value: unknown, kind: keyof Content, from: string, to: string): void {
  const renamed = (id: unknown): unknown => (id === from ? to : id);
  for (const node of nodesOf(value)) {
    for (const { field } of referencesIn(node).filter((reference) => reference.kind === kind)) {
      const held = node[field];
      node[field] = Array.isArray(held) ? held.map(renamed) : renamed(held);
    }
  }
}
