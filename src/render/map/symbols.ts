import type { SKRSContext2D } from '@napi-rs/canvas';
import type { MapView } from '../../crawl/dungeon/map-view.ts';

export type Pen = SKRSContext2D;

/** Draws about the origin, in units of one square. Doors lie east to west. */
export type Glyph = (pen: Pen) => void;

export const ROCK = '#2f74b5';
export const FLOOR = '#ffffff';
export const INK = '#10355e';
const RED = '#d7301f';
const GOLD = '#f6b91a';

export const FONT = 'Delvepost Map';
export const WALL_WIDTH = 0.1;

/** Centres text on a point. Type is set large and scaled down, since tiny sizes are spaced badly. */
export function letter(pen: Pen, text: string, size: number, colour: string, halo?: string): void {
  pen.save();
  pen.scale(size / 100, size / 100);
  pen.font = `100px "${FONT}"`;
  pen.textAlign = 'center';
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 24;
    pen.lineJoin = 'round';
    pen.strokeText(text, 0, 36);
  }
  pen.fillStyle = colour;
  pen.fillText(text, 0, 36);
  pen.restore();
}

function bar(pen: Pen, x: number, y: number, width: number, height: number, colour = INK): void {
  pen.fillStyle = colour;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

function disc(pen: Pen, x: number, y: number, radius: number, colour = INK): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function polygon(pen: Pen, points: [number, number][], colour: string): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = INK;
  pen.lineWidth = 0.05;
  pen.lineJoin = 'round';
  pen.stroke();
}

function jambs(pen: Pen, thickness = WALL_WIDTH): void {
  for (const side of [-1, 1]) bar(pen, side * 0.42, 0, 0.26, thickness);
}

function leaf(pen: Pen, colour: string): void {
  jambs(pen);
  bar(pen, 0, 0, 0.68, 0.38);
  bar(pen, 0, 0, 0.56, 0.26, colour);
}

export const DOORS: Record<MapView['doors'][number]['look'], Glyph> = {
  closed: (pen) => leaf(pen, FLOOR),
  locked: (pen) => {
    leaf(pen, FLOOR);
    disc(pen, 0, 0, 0.09);
  },
  gated: (pen) => {
    leaf(pen, GOLD);
    disc(pen, 0, 0, 0.09);
  },
  open: (pen) => {
    jambs(pen);
    pen.translate(-0.3, 0);
    pen.rotate(-Math.PI / 3.2);
    bar(pen, 0.27, 0, 0.58, 0.17);
    bar(pen, 0.27, 0, 0.48, 0.07, FLOOR);
  },
  secret: (pen) => {
    bar(pen, 0, 0, 1, WALL_WIDTH);
    // The letter stays upright, whichever way its wall runs.
    const { a, b } = pen.getTransform();
    pen.rotate(-Math.atan2(b, a));
    letter(pen, 'S', 0.7, INK, FLOOR);
  },
  portcullis: (pen) => {
    jambs(pen);
    for (const x of [-0.18, 0, 0.18]) disc(pen, x, 0, 0.065);
  },
  arch: (pen) => jambs(pen, 0.24),
};

function steps(pen: Pen, widths: number[]): void {
  for (const [index, width] of widths.entries()) bar(pen, 0, (index - 2) * 0.16, width, 0.08);
}

export const STAIRS: Record<MapView['stairs'][number]['kind'], Glyph> = {
  up: (pen) => steps(pen, [0.16, 0.31, 0.46, 0.61, 0.76]),
  down: (pen) => steps(pen, [0.76, 0.61, 0.46, 0.31, 0.16]),
  out: (pen) => {
    bar(pen, 0, 0, 0.84, 0.5);
    letter(pen, 'OUT', 0.31, FLOOR);
  },
};

export const MARKS: Record<MapView['marks'][number]['kind'], Glyph> = {
  monster: (pen) => {
    disc(pen, 0, 0, 0.4, FLOOR);
    disc(pen, 0, 0, 0.35, '#5b2a86');
    letter(pen, 'M', 0.42, FLOOR);
  },
  trap: (pen) => {
    // biome-ignore format: one shape, one line
    polygon(pen, [[0, -0.38], [0.4, 0.32], [-0.4, 0.32]], '#ff8a3d');
    pen.translate(0, 0.06);
    letter(pen, '!', 0.46, INK);
  },
  treasure: (pen) => {
    // biome-ignore format: one shape, one line
    polygon(pen, [[-0.2, -0.28], [0.2, -0.28], [0.37, -0.06], [0, 0.34], [-0.37, -0.06]], GOLD);
    bar(pen, 0, -0.06, 0.72, 0.035);
  },
};

export const party: Glyph = (pen) => {
  disc(pen, 0, 0, 0.46, '#d7301f55');
  disc(pen, 0, 0, 0.36, FLOOR);
  disc(pen, 0, 0, 0.31, RED);
  letter(pen, '★', 0.52, FLOOR);
};

/** Draws a glyph centred on a pixel, `size` pixels to the square. */
export function stamp(pen: Pen, glyph: Glyph, x: number, y: number, size: number, turned = false): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  if (turned) pen.rotate(Math.PI / 2);
  glyph(pen);
  pen.restore();
}
