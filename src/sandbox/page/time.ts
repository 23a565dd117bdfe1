const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** A time in one of Discord's timestamp styles. `R` is relative to the sandbox's clock. */
export function formatTime(time: number, style: string, now: number): string {
  if (style !== 'R') return new Date(time).toLocaleString(undefined, STYLES[style]);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(time - now) >= size) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat().format(Math.round((time - now) / size), unit);
}

export function dayAndTime(time: number): string {
  const parts = { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return new Date(time).toLocaleString(undefined, parts);
}
