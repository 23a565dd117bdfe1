import { loadCatalogue } from '../src/codex/load.ts';
import { stockRoom } from '../src/crawl/stocking/stock-room.ts';
import { freshStream } from '../src/rules/dice/stream.ts';
import { type Row, rate } from './row.ts';

const TARGET_PER_SECOND = 700_000;
const WARM_UP_ROOMS = 100_000;
const ROOMS = 2_000_000;
const DEPTHS = 8;

/** Stocks rooms of levels 1 to 8 in turn, on one stream. */
export async function benchStocking(): Promise<Row[]> {
  const catalogue = await loadCatalogue();
  const stream = freshStream('bench', 'stocking');
  const stock = (rooms: number): number => {
    let lairs = 0;
    for (let room = 0; room < rooms; room++) {
      if (stockRoom(catalogue, stream, 1 + (room % DEPTHS)).encounter) lairs++;
    }
    return lairs;
  };

  stock(WARM_UP_ROOMS);
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  const lairs = stock(ROOMS);
  const perSecond = ROOMS / ((performance.now() - startedAt) / 1000);
  const { user, system } = process.cpuUsage(cpuBefore);
  const perCpuSecond = ROOMS / ((user + system) / 1_000_000);
  return [
    {
      work: `Stock one room (${Math.round((100 * lairs) / ROOMS)}% of them with monsters)`,
      measured: `${rate(perSecond)} (${rate(perCpuSecond)} of CPU time)`,
      target: `≥ ${rate(TARGET_PER_SECOND)}`,
      met: perSecond >= TARGET_PER_SECOND,
    },
  ];
}
