/** How many ids of each kind have been handed out. */
export type IdCounters = Record<string, number>;

/** `monster-0001`, `monster-0002`…: each kind counts up by itself and never repeats. */
export function nextId(counters: IdCounters, kind: string): string {
  const count = (counters[kind] ?? 0) + 1;
  counters[kind] = count;
  return `${kind}-${String(count).padStart(4, '0')}`;
}
