import { type Cell, type Direction, type Edge, neighbour } from '../../crawl/dungeon/grid.ts';
import type { Prose } from '../document.ts';

/** A square takes three characters, and the edge beside it one. */
const SQUARE_WIDTH = 4;

/** Some characters of a drawing, and where they stand in the file. Both numbers count from 1. */
export interface Ink {
  text: string;
  line: number;
  column: number;
}

export function isDrawing(text: string): boolean {
  return /^[ \t]*(?:(?:```|~~~)+ *map\b|\+-[-a-z]-\+)/im.test(text);
}

/** The characters of a map, addressed by square and edge. */
export class Drawing {
  readonly height: number;
  readonly line: number;
  readonly #rows: string[];
  readonly #indent: number;

  constructor({ markdown, line }: Prose) {
    const lines = markdown.split('\n').map((text) => (/^\s*(```|~~~)/.test(text) ? '' : text.trimEnd()));
    const first = Math.max(0, lines.findIndex(Boolean));
    this.line = line + first;
    this.#rows = lines.slice(first, lines.findLastIndex(Boolean) + 1);
    this.#indent = this.#rows.reduce((least, row) => (row ? Math.min(least, row.search(/\S/)) : least), Infinity);
    this.height = Math.floor(this.#rows.length / 2);
  }

  /** Every position of a row that anything is drawn at or just above, so the last is past the floor. */
  cellsOf(y: number): Cell[] {
    const length = Math.max(this.#rows[2 * y]?.length ?? 0, this.#rows[2 * y + 1]?.length ?? 0) - this.#indent;
    return Array.from({ length: Math.max(0, Math.ceil(length / SQUARE_WIDTH)) }, (_, x) => ({ x, y }));
  }

  /** Inside a square. */
  square({ x, y }: Cell): Ink {
    return this.#ink(2 * y + 1, SQUARE_WIDTH * x + 1, 3);
  }

  edge({ x, y, side }: Edge): Ink {
    return side === 'north' ? this.#ink(2 * y, SQUARE_WIDTH * x + 1, 3) : this.#ink(2 * y + 1, SQUARE_WIDTH * x, 1);
  }

  /** The north-west corner of a square. */
  corner({ x, y }: Cell): Ink {
    return this.#ink(2 * y, SQUARE_WIDTH * x, 1);
  }

  isFloor(cell: Cell, direction?: Direction): boolean {
    const { x, y } = direction ? neighbour(cell, direction) : cell;
    return x >= 0 && y >= 0 && this.square({ x, y }).text !== '';
  }

  #ink(row: number, offset: number, length: number): Ink {
    const start = this.#indent + offset;
    const text = (this.#rows[row] ?? '').slice(start, start + length);
    return { text: text.trim().toUpperCase(), line: this.line + row, column: start + 1 };
  }
}
