import { atMost, duration, median, type Row } from '../row.ts';
import type { Size } from './inputs.ts';

const MOST_SAMPLES = 3;
/** No sample of a case begins after this. */
const ENOUGH_MS = 1000;
const LONGEST_HOLD_MS = 100;
const SLOWEST = 5;

interface Sample {
  ms: number;
  /** The longest that the event loop went without a turn. */
  holdMs?: number;
}

export interface Timing extends Sample {
  work: string;
}

export async function watched(work: () => Promise<unknown>): Promise<Sample> {
  const start = performance.now();
  let [last, holdMs] = [start, 0];
  const turn = (): void => {
    const now = performance.now();
    [last, holdMs] = [now, Math.max(holdMs, now - last)];
  };
  const ticks = setInterval(turn, 1);
  await work().finally(() => clearInterval(ticks));
  turn();
  return { ms: last - start, holdMs };
}

/** The median time, and the longest hold of any sample. Slow work gets fewer samples. */
export async function sampled(work: string, sample: (index: number) => Promise<Sample>): Promise<Timing> {
  const samples: Sample[] = [];
  const end = performance.now() + ENOUGH_MS;
  while (samples.length < MOST_SAMPLES && performance.now() < end) samples.push(await sample(samples.length));
  const holds = samples.flatMap(({ holdMs }) => holdMs ?? []);
  return { work, ms: median(samples.map(({ ms }) => ms)), holdMs: holds.length > 0 ? Math.max(...holds) : undefined };
}

/** A row of detail for each case at both sizes, and for the main results the slowest few and the longest hold. */
export async function sideBySide(sizes: Size[], timeAll: (size: Size) => Promise<Timing[]>): Promise<Row[]> {
  const runs: Timing[][] = [];
  for (const size of sizes) runs.push(await timeAll(size));
  const [small = [], tenfold = []] = runs;
  const pairs = tenfold.map(({ work, ms, holdMs }, index) => {
    const { ms: smallMs = Number.NaN, holdMs: smallHoldMs = 0 } = small[index] ?? {};
    return { work, smallMs, ms, holdMs: holdMs && Math.max(holdMs, smallHoldMs) };
  });
  const [holder] = pairs.toSorted((a, b) => (b.holdMs ?? 0) - (a.holdMs ?? 0));
  return [
    ...pairs
      .toSorted((a, b) => b.ms - a.ms)
      .slice(0, SLOWEST)
      .map(({ work, smallMs, ms }) => ({
        work,
        measured: `${duration(ms)} at ten times the size, from ${duration(smallMs)}`,
      })),
    ...(holder?.holdMs
      ? [atMost(`The longest hold on the event loop, by ${holder.work}`, holder.holdMs, LONGEST_HOLD_MS)]
      : []),
    ...pairs.map(({ work, smallMs, ms, holdMs }) => ({
      work,
      measured: duration(ms),
      detail: [duration(smallMs), duration(ms), (ms / smallMs).toFixed(1), holdMs ? duration(holdMs) : ''],
    })),
  ];
}
