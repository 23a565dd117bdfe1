import type { Cell } from '../../crawl/dungeon/grid.ts';
import type { MapView } from '../../crawl/dungeon/map-view.ts';
import { DOORS, FLOOR, FONT, type Glyph, INK, MARKS, type Pen, party, ROCK, STAIRS, stamp } from './symbols.ts';

/** In pixels. A map grows to `comfortable`, and past it only to keep its squares from shrinking below `smallSquare`. */
const PICTURE_LIMITS = { narrowest: 640, comfortable: 1100, widest: 2000, largeSquare: 96, smallSquare: 24 };

/** The title and the legend are set in proportion to the picture, so they read the same at any size. */
const TYPE_TO_WIDTH = 1 / 38;

type LegendEntry = [name: string, glyph: Glyph];

/** The page that a map is drawn on: its size and scale, its title and its legend. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  /** Pixels to a square. Whole unless the level is vast, so that lines stay crisp. */
  readonly square: number;
  /** The least size at which a symbol can be made out when the whole picture is on a phone. */
  readonly legible: number;
  readonly #left: number;
  readonly #top: number;
  readonly #type: number;
  readonly #legend: LegendEntry[];

  constructor(private readonly view: MapView) {
    const { narrowest, comfortable, widest, largeSquare, smallSquare } = PICTURE_LIMITS;
    const columns = view.floor.reduce((most, row) => Math.max(most, row.length), 1);
    const rows = Math.max(1, view.floor.length);
    const span = Math.max(columns, rows) + 2;
    const square = Math.min(largeSquare, Math.max(comfortable / span, smallSquare), widest / span);
    this.square = square < 4 ? square : Math.floor(square);
    const margin = Math.max(this.square * 0.75, (span * this.square) / 40);
    const mapHeight = Math.ceil(rows * this.square + 2 * margin);
    this.width = Math.ceil(Math.max(narrowest, columns * this.square + 2 * margin, mapHeight * 0.6));
    this.legible = Math.max(this.width, mapHeight) / 56;
    this.#type = Math.round(this.width * TYPE_TO_WIDTH);
    this.#legend = legendOf(view);
    this.#left = Math.round((this.width - columns * this.square) / 2);
    this.#top = Math.round(this.#titleHeight + margin);
    this.height = this.#titleHeight + mapHeight + this.#legendHeight;
  }

  /** The pixel at a square's north-west corner. Fractions give points inside it. */
  at({ x, y }: Cell): Cell {
    return { x: this.#left + x * this.square, y: this.#top + y * this.square };
  }

  drawPage(pen: Pen): void {
    pen.fillStyle = ROCK;
    pen.fillRect(0, 0, this.width, this.height);
    pen.fillStyle = INK;
    pen.fillRect(0, 0, this.width, this.#titleHeight);
    pen.fillStyle = FLOOR;
    pen.fillRect(0, this.height - this.#legendHeight, this.width, this.#legendHeight);
    this.#drawTitle(pen);
    this.#drawLegend(pen);
  }

  get #titleHeight(): number {
    return Math.round(this.#type * 3.6);
  }

  get #legendHeight(): number {
    return Math.round(this.#type * (0.8 + 2 * Math.ceil((this.#legend.length + 1) / LEGEND_COLUMNS)));
  }

  #drawTitle(pen: Pen): void {
    const type = this.#type;
    const title = this.view.title.replace(/\s+/g, ' ').slice(0, 120);
    const room = this.width - 6 * type;
    pen.font = `100px "${FONT}"`;
    const size = Math.max(type, Math.min(1.6 * type, (100 * room) / pen.measureText(title).width));
    pen.font = `${Math.floor(size)}px "${FONT}"`;
    pen.fillText(title, type, this.#titleHeight / 2 + 0.36 * size, room);
    pen.font = `${Math.round(type * 1.2)}px "${FONT}"`;
    pen.fillText('N↑', this.width - 3 * type, this.#titleHeight / 2 + 0.43 * type);
  }

  #drawLegend(pen: Pen): void {
    const type = this.#type;
    pen.font = `${type}px "${FONT}"`;
    for (const [index, [name, glyph]] of [...this.#legend, SCALE].entries()) {
      const x = type + ((index % LEGEND_COLUMNS) * (this.width - type)) / LEGEND_COLUMNS;
      const y = this.height - this.#legendHeight + type * (1.4 + 2 * Math.floor(index / LEGEND_COLUMNS));
      stamp(pen, glyph, x + 0.9 * type, y, 1.8 * type);
      pen.fillStyle = INK;
      pen.fillText(name, x + 2.2 * type, y + 0.36 * type);
    }
  }
}

const LEGEND_COLUMNS = 4;

const SCALE: LegendEntry = [
  '10 feet',
  (pen) => {
    pen.strokeStyle = ROCK;
    pen.lineWidth = 0.05;
    pen.strokeRect(-0.32, -0.32, 0.64, 0.64);
  },
];

/** Only what this map uses, and only what does not explain itself. */
function legendOf({ party: present, doors, stairs, marks }: MapView): LegendEntry[] {
  const used = new Set<string | undefined>([
    present && 'party',
    ...doors.map(({ look }) => look),
    ...[...stairs, ...marks].map(({ kind }) => kind),
  ]);
  const { locked, gated, secret, portcullis } = DOORS;
  const glyphs = { party, ...MARKS, locked, gated, secret, portcullis, up: STAIRS.up, down: STAIRS.down };
  return Object.entries(glyphs).filter(([name]) => used.has(name));
}
