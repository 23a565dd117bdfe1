export interface Row {
  work: string;
  measured: string;
  /** Both are absent for a figure that is only for information. */
  target?: string;
  met?: boolean;
  /** Puts it in docs/timings.md, with these cells, and not among the main results. */
  detail?: string[];
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** In milliseconds. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function duration(ms: number): string {
  if (ms === Number.POSITIVE_INFINITY) return 'never';
  if (ms < 1) return `${Math.round(ms * 1000)} µs`;
  return ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function rate(perSecond: number): string {
  return `${Math.round(perSecond).toLocaleString('en-GB')}/s`;
}

export function atMost(work: string, ms: number, mostMs: number): Row {
  return { work, measured: duration(ms), target: `≤ ${duration(mostMs)}`, met: ms <= mostMs };
}

export function relative(work: string, ms: number, floorMs: number, mostTimes: number): Row {
  const measured = `${duration(ms)}, ${(ms / floorMs).toFixed(2)} × ${duration(floorMs)}`;
  return { work, measured, target: `≤ ${mostTimes} ×`, met: ms <= mostTimes * floorMs };
}
