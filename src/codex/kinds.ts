import type { Content } from '../rules/catalogue/catalogue.ts';

export type Kind = keyof Content;

export const KINDS = ['monsters', 'spells', 'items', 'classes', 'tables'] as const satisfies Kind[];

export const SINGULAR: Record<Kind, string> = {
  monsters: 'monster',
  spells: 'spell',
  items: 'item',
  classes: 'class',
  tables: 'table',
};

/** An entry with the kind that tells its type. */
export type Found = { [K in Kind]: { kind: K; entry: Content[K][number] } }[Kind];
