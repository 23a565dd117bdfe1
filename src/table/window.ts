import { fight, foesThreaten } from '../crawl/battle/fight.ts';
import type { Order, Orders } from '../crawl/battle/orders.ts';
import { named } from '../crawl/named.ts';
import { ableCharacters } from '../crawl/party.ts';
import { preferring } from '../rules/characters/preferring.ts';
import type { Character } from '../rules/creature.ts';
import { isFinishing } from './finishing.ts';
import { HOURS, type Window } from './pace-state.ts';
import { isAbsent, mindTheAbsent, missDeadline, ownerOf } from './presence.ts';
import { hasAChoice, stands, watchRound } from './routine.ts';
import type { Sitting } from './sitting.ts';
import { standingOrder, standingOrdersOf } from './standing-orders.ts';

const MOST_ROUNDS_IN_A_POST = 5;
const MOST_UNATTENDED_POSTS = 20;

function hasSay(sitting: Sitting, character: Character): boolean {
  return standingOrdersOf(sitting, character).consult || hasAChoice(sitting.play, character);
}

/** Characters whose orders the round waits for. The absent and the onlookers count only when there is nobody else. */
export function awaited(sitting: Sitting): Character[] {
  const { table, play } = sitting;
  if (!table.game.encounter?.round || isFinishing(play, table.orders)) return [];
  const played = ableCharacters(play).filter((character) => ownerOf(table, character));
  const present = preferring(played, (character) => !isAbsent(sitting, ownerOf(table, character) ?? ''));
  const silent = present.filter(({ id }) => !table.orders[id]);
  const deciding = silent.filter((character) => hasSay(sitting, character));
  if (deciding.length > 0 || silent.length === 0) return deciding;
  return present.some((character) => hasSay(sitting, character)) ? [] : silent;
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

/** Only those whose orders are used up need give new ones. An order carried over is no post in the new window. */
function carryOver(sitting: Sitting, orders: Orders): void {
  openWindow(sitting);
  sitting.table.orders = { ...orders };
}

/** Fights the round with the orders given, and more like it for as long as the fight stays routine. */
export function resolve(sitting: Sitting, mostRounds = MOST_ROUNDS_IN_A_POST): void {
  const { table, play } = sitting;
  const { game } = table;
  let given = table.orders;
  table.orders = {};
  const defaulters = unordered(sitting, given).filter((character) => ownerOf(table, character));
  if (defaulters.length > 0) play.tell({ type: 'on-standing-orders', who: defaulters.map(named) });
  const oneAtATime = wantsEveryRound(sitting);
  const { familiar } = openWindow(sitting);
  for (let rounds = 0; game.encounter && rounds < mostRounds; rounds++) {
    const orders: Record<string, Order> = { ...given };
    for (const character of unordered(sitting, given)) orders[character.id] = standingOrder(sitting, character);
    const hasChanged = watchRound(play, familiar);
    fight(play, game.encounter, orders);
    if (hasChanged() || oneAtATime || !foesThreaten(play)) return;
    const spent = ableCharacters(play).filter(({ id }) => given[id] && !stands(play, given[id]));
    given = Object.fromEntries(Object.entries(given).filter(([, order]) => stands(play, order)));
    if (spent.length > 0 && awaited(sitting).some((character) => spent.includes(character))) {
      carryOver(sitting, given);
      return;
    }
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
