import { z } from 'zod';

export const FEET_PER_CELL = 10;

/** A 10' square. x grows eastward and y southward, both from 0. */
export const cellSchema = z.object({ x: z.int().min(0), y: z.int().min(0) });
export type Cell = z.infer<typeof cellSchema>;

export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export const directionSchema = z.enum(DIRECTIONS);
export type Direction = z.infer<typeof directionSchema>;

export const OPPOSITE: Record<Direction, Direction> = { north: 'south', east: 'west', south: 'north', west: 'east' };

/** The line between two cells, always named from the one south or east of it. */
export const edgeSchema = cellSchema.extend({ side: z.enum(['north', 'west']) });
export type Edge = z.infer<typeof edgeSchema>;

export function neighbour({ x, y }: Cell, direction: Direction): Cell {
  switch (direction) {
    case 'north':
      return { x, y: y - 1 };
    case 'east':
      return { x: x + 1, y };
    case 'south':
      return { x, y: y + 1 };
    case 'west':
      return { x: x - 1, y };
  }
}

export function edgeOf(cell: Cell, direction: Direction): Edge {
  if (direction === 'north' || direction === 'west') return { x: cell.x, y: cell.y, side: direction };
  const { x, y } = neighbour(cell, direction);
  return { x, y, side: direction === 'south' ? 'north' : 'west' };
}

export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function edgeKey({ x, y, side }: Edge): string {
  return `${x},${y}:${side}`;
}
