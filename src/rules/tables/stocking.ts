import { z } from 'zod';
import { column, optionalColumn, tableReader, wordColumn } from './reader.ts';
import { isCountable } from './rolled.ts';

// Each row is named after a section of its table's page, which has its words and its steps.

export const trapsTable = tableReader(
  'stocking-traps',
  z.object({
    trap: column.text,
    levels: column.span,
    on: wordColumn(['room', 'chest']),
    victims: wordColumn(['first', 'front', 'everyone']),
  }),
);

export const specialsTable = tableReader(
  'stocking-specials',
  z.object({
    special: column.text,
    levels: column.span,
    action: column.text.pipe(z.string().min(1)),
    also: optionalColumn(column.text),
    befalls: wordColumn(['first', 'each']),
    gold: optionalColumn(column.number.pipe(z.int().positive())),
    gives: optionalColumn(column.link),
    wakes: optionalColumn(column.link),
    number: optionalColumn(column.dice.refine(isCountable, 'at most 1,000 can appear')),
  }),
);

export const rivalsTable = tableReader(
  'stocking-rivals',
  z.object({
    company: column.text,
    stance: optionalColumn(
      column.text
        .transform((cell) => cell.toLowerCase())
        .pipe(z.enum(['attacking', 'hostile', 'uncertain', 'indifferent', 'friendly'])),
    ),
  }),
);
