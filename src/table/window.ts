import { fight, foesThreaten } from '../crawl/battle/fight.ts';
import type { Order, Orders } from '../crawl/battle/orders.ts';
import { named } from '../crawl/named.ts';
import { ableCharacters } from '../crawl/party.ts';
import type { Character } from '../rules/creature.ts';
import { HOURS, type Window } from './pace-state.ts';
import { isAbsent, mindTheAbsent, missDeadline, ownerOf } from './presence.ts';
import { stands, watchRound } from './routine.ts';
import type { Sitting } from './sitting.ts';
import { standingOrder, standingOrdersOf } from './standing-orders.ts';

const MOST_ROUNDS_IN_A_POST = 5;
const MOST_UNATTENDED_POSTS = 20;

/** Characters whose orders the round waits for. The absent count only when nobody else is left to fight. */
export function awaited(sitting: Sitting): Character[] {
  const { table, play } = sitting;
  if (!table.game.encounter?.round) return [];
  const played = ableCharacters(play).filter((character) => ownerOf(table, character));
  const present = played.filter((character) => !isAbsent(sitting, ownerOf(table, character) ?? ''));
  return (present.length > 0 ? present : played).filter(({ id }) => !table.orders[id]);
}

export function awaitedUsers(sitting: Sitting): string[] {
  return [...new Set(awaited(sitting).flatMap((character) => ownerOf(sitting.table, character) ?? []))];
}

/** Those with no order and no employer to follow. */
function unordered({ play }: Sitting, given: Orders): Character[] {
  return ableCharacters(play).filter(({ id, retainer }) => !given[id] && !retainer);
}

function wantsEveryRound(sitting: Sitting): boolean {
  return ableCharacters(sitting.play).some(
    (character) => !character.away && standingOrdersOf(sitting, character).consult,
  );
}

/** Fights the round with the orders given, and more like it for as long as the fight stays routine. */
export function resolve(sitting: Sitting, mostRounds = MOST_ROUNDS_IN_A_POST): void {
  const { table, play } = sitting;
  const { orders: given, game } = table;
  table.orders = {};
  const defaulters = unordered(sitting, given).filter((character) => ownerOf(table, character));
  if (defaulters.length > 0) play.tell({ type: 'on-standing-orders', who: defaulters.map(named) });
  const repeatable = !wantsEveryRound(sitting) && Object.values(given).every((order) => stands(play, order));
  const { familiar } = openWindow(sitting);
  for (let rounds = 0; game.encounter && rounds < mostRounds; rounds++) {
    const orders: Record<string, Order> = { ...given };
    for (const character of unordered(sitting, given)) orders[character.id] = standingOrder(sitting, character);
    const hasChanged = watchRound(play, familiar);
    fight(play, game.encounter, orders);
    if (hasChanged() || !repeatable || !foesThreaten(play)) return;
  }
}

/** A round resolves as soon as nobody is awaited. If no player has anyone standing, their companions fight on. */
export function resolveIfReady(sitting: Sitting): void {
  for (let posts = 0; posts < MOST_UNATTENDED_POSTS; posts++) {
    if (!sitting.table.game.encounter?.round || awaited(sitting).length > 0) return;
    resolve(sitting);
  }
}

/** The window of the round now being declared. An order given with the first blow counts as a post in it. */
export function openWindow({ table, at }: Sitting): Window {
  const { scene } = table.game;
  if (table.window?.scene === scene) return table.window;
  const due = at + table.settings.fightHours * HOURS;
  const attended = Object.keys(table.orders).length > 0;
  table.window = { scene, opened: at, due, attended, reminded: false, familiar: table.window?.familiar ?? [] };
  return table.window;
}

/** Nothing is ever resolved behind the back of the whole table. */
export function closeWindow(sitting: Sitting): void {
  const { window } = sitting.table;
  if (!window) return;
  window.due = undefined;
  if (!window.attended) return;
  for (const user of awaitedUsers(sitting)) missDeadline(sitting, user);
  mindTheAbsent(sitting);
  resolve(sitting);
}
