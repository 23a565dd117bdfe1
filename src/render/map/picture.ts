import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { type Cell, cellKey } from '../../crawl/dungeon/grid.ts';
import type { MapView } from '../../crawl/dungeon/map-view.ts';
import { Floor } from './floor.ts';
import { Sheet } from './sheet.ts';
import { DOORS, FLOOR, FONT, type Glyph, INK, letter, MARKS, type Pen, party, STAIRS, stamp } from './symbols.ts';

/** How long drawing may hold the event loop before it lets others have a turn. */
const SLICE_MS = 8;

type CanvasModule = typeof import('@napi-rs/canvas');
let library: Promise<CanvasModule> | undefined;

/** With only our own font to choose from, a view gives the same bytes on every machine. */
async function loadLibrary(): Promise<CanvasModule> {
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const canvas = await import('@napi-rs/canvas');
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');
  canvas.GlobalFonts.registerFromPath(font, FONT);
  return canvas;
}

export function canvasLibrary(): Promise<CanvasModule> {
  library ??= loadLibrary();
  return library;
}

/** A view as a PNG, in the blue and white of the old modules. */
export async function drawMap(view: MapView): Promise<Buffer> {
  const { createCanvas } = await canvasLibrary();
  const sheet = new Sheet(view);
  const canvas = createCanvas(sheet.width, sheet.height);
  const pen = canvas.getContext('2d');
  let sliceStart = performance.now();
  for (const _ of strokes(pen, view, sheet)) {
    if (performance.now() - sliceStart < SLICE_MS) continue;
    // The canvas only records strokes until it is read, and would otherwise paint them all at once when encoding.
    pen.getImageData(0, 0, 1, 1);
    await setImmediate();
    sliceStart = performance.now();
  }
  const png = await canvas.encode('png');
  // The pixels lie outside the heap, and would otherwise wait for the collector.
  canvas.width = canvas.height = 1;
  return png;
}

function* strokes(pen: Pen, view: MapView, sheet: Sheet): Generator<void> {
  const { square, legible } = sheet;
  // Numbers outgrow their squares on a big level, but not the smallest rooms.
  const type = Math.min(legible, 2.2 * square);
  const floor = new Floor(view, sheet);
  const put = (glyph: Glyph, { x, y }: Cell, size: number, turned = false): void => {
    const centre = sheet.at({ x: x + 0.5, y: y + 0.5 });
    stamp(pen, glyph, centre.x, centre.y, size, turned);
  };

  yield sheet.drawPage(pen);
  yield* floor.draw(pen);
  for (const { x, y, side, look } of view.doors) {
    const midpoint = side === 'north' ? { x, y: y - 0.5 } : { x: x - 0.5, y };
    yield put(DOORS[look], midpoint, square, side === 'west');
  }
  for (const stairs of view.stairs) yield put(STAIRS[stairs.kind], stairs, Math.max(square, type));

  const seats = new Seats(floor, (1.05 * type) / square, [...view.stairs, ...(view.party ? [view.party] : [])]);
  const labels = view.labels.map((label) => ({ text: label.text, ...seats.take(label) }));
  for (const mark of view.marks) {
    const { cell, share } = seats.take(mark);
    yield put(MARKS[mark.kind], cell, Math.max(square * share * 0.85, type * 0.9));
  }
  if (view.party) put(party, view.party, Math.max(square, legible * 1.6));
  for (const { text, cell, share } of labels) {
    const roomy = Math.min(square, 1.6 * legible);
    const size = Math.max(square * share * 0.6, roomy * share, type) * (text.length > 2 ? 0.78 : 1);
    yield put((at) => letter(at, text, 1, INK, FLOOR), cell, size);
  }
}

/** Where the second, third, fourth and fifth symbol on one square stand, in steps from its middle. */
const OVERFLOW: readonly Cell[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** Keeps symbols off each other. `pitch` is the height of one, in squares. */
class Seats {
  readonly #sitters = new Map<string, number>();

  constructor(
    private readonly floor: Floor,
    private readonly pitch: number,
    fixed: readonly Cell[],
  ) {
    for (const cell of fixed) this.#sitters.set(cellKey(cell), 1);
  }

  /** A symbol whose square is taken moves to the most open one beside it, or failing that shrinks and shares. */
  take(wanted: Cell): { cell: Cell; share: number } {
    const { floor, pitch } = this;
    const beside =
      pitch > 1 ? [] : floor.around(wanted).sort((a, b) => floor.around(b).length - floor.around(a).length);
    const cell = [wanted, ...beside].find((one) => !this.#sitters.has(cellKey(one))) ?? wanted;
    const others = this.#sitters.get(cellKey(cell)) ?? 0;
    this.#sitters.set(cellKey(cell), others + 1);
    const overflow = OVERFLOW[others - 1];
    if (!overflow) return { cell, share: 1 };
    const step = Math.max(pitch, 0.4);
    return { cell: { x: cell.x + overflow.x * step, y: cell.y + overflow.y * step }, share: 0.55 };
  }
}
