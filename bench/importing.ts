import { existsSync, readFileSync } from 'node:fs';
import { writeAdventure } from '../src/codex/adventure-writer/index.ts';
import { formatFault } from '../src/codex/fault.ts';
import { loadCatalogue } from '../src/codex/load.ts';
import { examineAdventure } from '../src/importers/index.ts';
import { packagePath } from '../src/package-root.ts';
import { atMost, duration, median, type Row, relative, timed } from './row.ts';

const SAMPLES = packagePath('..', 'shared', 'samples');
const COPIES = Array.from({ length: 10 }, (_, copy) => copy);
const RUNS = 5;
const MOST_MS = 1000;
/** “About ten times as long.” */
const MOST_TIMES = 13;

function tenfoldOsrlib(text: string): string {
  const { payload } = JSON.parse(text);
  const dungeons = COPIES.flatMap((copy) =>
    JSON.parse(JSON.stringify(payload.dungeons).replace(/"(id|to_dungeon_id)":"(?=[a-z-]{5})/g, `$&${copy}-`)),
  );
  return JSON.stringify({ ...payload, dungeons });
}

/** Copies one below another, joined by a corridor down the margin. Room ids move to the high bits, which hold more. */
function tenfoldDonjon(text: string): string {
  const map = JSON.parse(text);
  const [height, count] = [map.cells.length, map.rooms.length];
  const moved = (mask: number): number => (mask & 0x3f) | ((mask & 0xff0000) >> 8);
  const bits = Object.entries<number>(map.cell_bit).map(([name, mask]) => [name, moved(mask)]);
  const cellIn = (copy: number, mask: number): number =>
    moved(mask) | (mask & map.cell_bit.room ? (((mask & map.cell_bit.room_id) >> 6) + copy * count) << 16 : 0);
  const shifted = (copy: number, key: string, value: unknown): unknown => {
    if (typeof value !== 'number') return value;
    return value + copy * (key === 'id' ? count : ['row', 'north', 'south'].includes(key) ? height : 0);
  };
  return JSON.stringify({
    ...map,
    cell_bit: { ...Object.fromEntries(bits), room_id: 0x7fff0000 },
    cells: COPIES.flatMap((copy) =>
      map.cells.map((row: number[]) =>
        row.map((mask, col) => (col === 0 ? map.cell_bit.corridor : cellIn(copy, mask))),
      ),
    ),
    rooms: COPIES.flatMap((copy) => JSON.parse(JSON.stringify(map.rooms), (key, value) => shifted(copy, key, value))),
  });
}

/** Reads, checks and writes as Markdown the two largest sample files, and ten of each in one. */
export async function benchImporting(): Promise<Row[]> {
  if (!existsSync(SAMPLES)) return [{ work: 'Import', measured: 'skipped, since the sample files are absent' }];
  const catalogue = await loadCatalogue();
  const measure = (text: string): { rooms: number; first: number; usual: number } => {
    let rooms = 0;
    const times = Array.from({ length: RUNS }, () =>
      timed(() => {
        const { adventure, faults } = examineAdventure({ name: 'sample', text }, catalogue);
        if (!adventure) throw new Error(faults.map(formatFault).join('\n'));
        writeAdventure(adventure);
        rooms = adventure.levels.flatMap((level) => level.rooms).length;
      }),
    );
    return { rooms, first: times[0] ?? Number.NaN, usual: median(times) };
  };
  const samples = [
    ['osrlib', 'forge_chaotic_caves_corrected.json', tenfoldOsrlib],
    ['donjon', 'adnd_test_file.json', tenfoldDonjon],
  ] as const;
  return samples.flatMap(([format, file, tenfold]) => {
    const text = readFileSync(`${SAMPLES}/${format}/${file}`, 'utf8');
    const [one, ten] = [measure(text), measure(tenfold(text))];
    return [
      atMost(
        `Import ${one.rooms} rooms from ${format}, the first time (then ${duration(one.usual)})`,
        one.first,
        MOST_MS,
      ),
      relative(`Import ${ten.rooms} rooms from ${format}`, ten.usual, one.usual, MOST_TIMES),
    ];
  });
}
