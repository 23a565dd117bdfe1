import type { BattleEvent } from '../../crawl/battle/events.ts';
import type { GameEvent } from '../../crawl/events.ts';
import { joined, type Markdown, md } from '../markdown.ts';
import { common, withBonus } from '../words.ts';

type Attack = Extract<BattleEvent, { type: 'attack' }>;

/** Fewer misses than this are told one by one. */
const MISSES_WORTH_MERGING = 3;

function isFoeMiss(event: GameEvent): event is Attack {
  return event.type === 'attack' && event.foe && event.roll?.passed === false;
}

function isUneventful(event: GameEvent): boolean {
  return (
    event.type === 'idle' ||
    event.type === 'initiative' ||
    (event.type === 'attack' && event.harm?.defence === 'immune')
  );
}

function missesLine(misses: Attack[]): Markdown {
  const weapons = [...new Set(misses.map(({ weapon }) => common(weapon)))];
  const dice = misses.map(({ roll }) => roll && withBonus(roll.die, roll.bonus));
  return md`${misses.length} enemy attacks miss (${joined(weapons, ', ')}; d20: ${joined(dice, ', ')}).`;
}

function tidyRound(events: GameEvent[]): (GameEvent | Markdown)[] {
  const misses = events.filter(isFoeMiss);
  if (misses.length < MISSES_WORTH_MERGING) return events;
  return events.flatMap<GameEvent | Markdown>((event) =>
    event === misses[0] ? missesLine(misses) : isFoeMiss(event) ? [] : event,
  );
}

/**
 * Trims a battle for reading: orders that were carried out at once are not repeated, a volley of misses is one line,
 * and of several rounds in one post, the later ones keep only what mattered.
 */
export function tidyRounds(events: readonly GameEvent[]): (GameEvent | Markdown)[] {
  if (!events.some(({ type }) => type === 'round')) return [...events];
  const stretches: GameEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'round') stretches.push([]);
    if (event.type !== 'ordered') stretches.at(-1)?.push(event);
  }
  return stretches.flatMap((stretch, index) => {
    if (index <= 1) return tidyRound(stretch);
    const kept = stretch.filter((event) => !isUneventful(event));
    return kept.length > 1 ? tidyRound(kept) : [];
  });
}
