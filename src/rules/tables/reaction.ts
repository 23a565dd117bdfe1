import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { column, rowFor, tableReader, wordColumn } from './reader.ts';

const REACTIONS = ['attacking', 'hostile', 'uncertain', 'indifferent', 'friendly'] as const;
export type Reaction = (typeof REACTIONS)[number];

const HIRING_REACTIONS = ['ill-will', 'refused', 'roll-again', 'accepted', 'eager'] as const;
export type HiringReaction = (typeof HIRING_REACTIONS)[number];

export const reactionTable = tableReader(
  'monster-reaction',
  z.object({ '2d6': column.span, reaction: wordColumn(REACTIONS) }),
);

export const hiringReactionTable = tableReader(
  'hiring-reaction',
  z.object({ '2d6': column.span, reaction: wordColumn(HIRING_REACTIONS) }),
);

/** `total` is 2d6 with its modifiers. */
export function reactionFor(catalogue: Catalogue, total: number): Reaction {
  return rowFor(reactionTable.rows(catalogue), (row) => row['2d6'], total).reaction;
}

export function hiringReactionFor(catalogue: Catalogue, total: number): HiringReaction {
  return rowFor(hiringReactionTable.rows(catalogue), (row) => row['2d6'], total).reaction;
}
