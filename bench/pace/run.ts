import { Playthrough, type Step } from '../../src/forecast/player/playthrough.ts';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { DAYS } from '../../src/table/pace-state.ts';
import { catalogue, dungeonOf } from '../delves.ts';
import { visits } from './calendar.ts';
import type { Customs, Witness } from './customs.ts';

export const ROOMS = 15;
const COLUMNS = 5;
const COMPANY = { ana: 'fighter', bo: 'dwarf', cy: 'cleric', di: 'thief', ed: 'magic-user' };
const SILENT_FROM = DAYS;
const GIVES_UP_AFTER = 150 * DAYS;
const MOST_EXPEDITIONS = 20;
/** Longer than any wait, so the automatic player has run out of ideas. */
const STUCK_AFTER = 7 * DAYS;

export type Phase = 'fighting' | 'exploring' | 'town';

export interface Run {
  /** Infinite for a party that never gets through. */
  days: number;
  daysIn: Record<Phase, number>;
  /** For each of those who play to the end. */
  posts: number;
  /** How often each type of event was told. */
  events: Map<string, number>;
}

export interface Conditions {
  customs(game: Playthrough, witness: Witness): Customs;
  postsPerVisit: number;
}

/** One table's way from town, with its characters made, until it has been in every room and is not fighting. */
export function runThrough(number: number, { customs, postsPerVisit }: Conditions): Run {
  const seed = `pace ${number}`;
  const game = new Playthrough(catalogue, dungeonOf(ROOMS, COLUMNS, seed), { company: COMPANY, seed, ruleset: {} });
  for (const user of game.users) game.step([user]);

  const daysIn = { fighting: 0, exploring: 0, town: 0 };
  const events = new Map<string, number>();
  let last = { phase: 'town' as Phase, at: 0, isThrough: false };
  const table = customs(game, ({ sitting: { table, play, at } }: Step) => {
    const { encounter, position, explored } = table.game;
    daysIn[last.phase] += (at - last.at) / DAYS;
    for (const { event } of play.told) events.set(event.type, (events.get(event.type) ?? 0) + 1);
    const phase = encounter?.round ? 'fighting' : position ? 'exploring' : 'town';
    const seenAll = Object.values(explored).some(({ rooms }) => rooms.length >= ROOMS);
    last = { phase, at, isThrough: seenAll && phase !== 'fighting' };
  });

  const posts = new Map<string, number>();
  const isThrough = (): boolean => last.isThrough && !table.pending;
  for (const { user, at } of visits(game.users, SILENT_FROM, freshStream(seed, 'calendar'))) {
    const givesUp = at > Math.min(GIVES_UP_AFTER, last.at + STUCK_AFTER) || game.expeditions >= MOST_EXPEDITIONS;
    if (isThrough() || givesUp) break;
    table.waitUntil(at);
    for (let made = 0; made < postsPerVisit && !isThrough() && table.post(user); made++)
      posts.set(user, (posts.get(user) ?? 0) + 1);
  }
  const stayers = [...posts.values()].sort((a, b) => b - a).slice(0, game.users.length - 1);
  return {
    days: isThrough() ? game.saved.at / DAYS : Number.POSITIVE_INFINITY,
    daysIn,
    posts: stayers.reduce((sum, count) => sum + count, 0) / stayers.length,
    events,
  };
}
