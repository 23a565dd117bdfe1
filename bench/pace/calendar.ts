import { pick, type Stream } from '../../src/rules/dice/stream.ts';
import { DAYS, HOURS } from '../../src/table/pace-state.ts';

/** Hours from UTC: Los Angeles to Sydney. */
const ZONES = [-8, -6, -5, -3, 0, 1, 3, 5.5, 8, 10];
/** Local hours. */
const LOOKS_IN_AT = [8, 20];
const JITTER_MINUTES = 120;

export interface Visit {
  user: string;
  at: number;
}

/** When each player looks in, in order and for ever. One of them stops after `silentFrom`, without a word. */
export function* visits(users: readonly string[], silentFrom: number, stream: Stream): Generator<Visit> {
  const free = new Set(ZONES);
  const players = users.map((user) => {
    const zone = pick(stream, [...free]);
    free.delete(zone);
    return { user, zone };
  });
  const silent = pick(stream, users);
  const jitter = (): number => (stream.die(2 * JITTER_MINUTES + 1) - 1 - JITTER_MINUTES) * 60_000;
  let coming: Visit[] = [];
  for (let day = -1; ; day++) {
    for (const { user, zone } of players)
      for (const hour of LOOKS_IN_AT) coming.push({ user, at: day * DAYS + (hour - zone) * HOURS + jitter() });
    coming.sort((a, b) => a.at - b.at);
    // The next local day begins nowhere before this.
    const settled = coming.filter(({ at }) => at < day * DAYS);
    coming = coming.slice(settled.length);
    yield* settled.filter(({ user, at }) => at >= 0 && (user !== silent || at < silentFrom));
  }
}
