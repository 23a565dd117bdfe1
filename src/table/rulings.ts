import { placeTitle } from '../crawl/explore/landmarks.ts';
import { named } from '../crawl/named.ts';
import { characters } from '../crawl/party.ts';
import type { Question, StandIn, Verdict } from '../crawl/referee/events.ts';
import { abilityCheck, chance } from '../crawl/referee/verdict.ts';
import { Refusal } from '../crawl/refusal.ts';
import { scoresOf } from '../crawl/stats.ts';
import type { Score } from '../rules/catalogue/entry.ts';
import { HOURS } from './pace-state.ts';
import { isAbsent, missDeadline, ownerOf, seatedUsers } from './presence.ts';
import { freshId, type Ruling } from './ruling-state.ts';
import { ownCharacter, type Sitting } from './sitting.ts';

/** For each character, so that one player cannot crowd out the rest. */
const MOST_WAITING = 5;

const EVEN_CHANCE = 3;

/** Nobody is notified of their own doing. */
export function othersThan({ user }: Sitting, other: string | undefined): string[] {
  return other === undefined || other === user ? [] : [other];
}

/** Why nothing should wait for the referee, if that is so. */
function refereeMissing(sitting: Sitting): StandIn | undefined {
  const { table } = sitting;
  if (table.referee === undefined) return 'no-referee';
  if (isAbsent(sitting, table.referee)) return 'away';
  const [first, ...others] = seatedUsers(table);
  return first === table.referee && others.length === 0 ? 'alone' : undefined;
}

function hasRoom({ table }: Sitting, name: string): boolean {
  return table.rulings.filter(({ question }) => question.who.name === name).length < MOST_WAITING;
}

/** It looks at nothing in the dungeon, and so can give nothing away. */
function plainRoll({ play }: Sitting, { scores, ability }: Ruling): Verdict {
  return scores && ability ? abilityCheck(play, scores, ability) : chance(play, EVEN_CHANCE);
}

export function announce(sitting: Sitting, ruling: Ruling, verdict: Verdict, standIn?: StandIn): void {
  const { table, play } = sitting;
  table.rulings = table.rulings.filter((other) => other !== ruling);
  play.tell({ type: 'ruled', question: ruling.question, verdict, standIn, users: othersThan(sitting, ruling.by) });
}

function ask(sitting: Sitting, question: Question, ability?: Score): void {
  const { table, play, at } = sitting;
  const character = characters(play).find(({ name }) => name === question.who.name);
  const due = at + table.settings.waitHours * HOURS;
  const ruling: Ruling = {
    id: freshId(at, table.rulings),
    opened: at,
    due,
    by: character && ownerOf(table, character),
    question,
    ability,
    scores: character && scoresOf(play, character),
    place: placeTitle(play),
    position: table.game.position,
  };
  const standIn = refereeMissing(sitting) ?? (hasRoom(sitting, question.who.name) ? undefined : 'queue-full');
  if (standIn) {
    play.tell({ type: 'ruled', verdict: plainRoll(sitting, ruling), standIn, users: [] });
    return;
  }
  table.rulings.push(ruling);
  play.tell({ type: 'ruling-awaited', id: ruling.id, due, users: othersThan(sitting, table.referee) });
}

/** It is no order for a round and no action of the party's: it takes no time, and nothing waits for it. */
export function attemptAnything(sitting: Sitting, { action, ability }: { action: string; ability?: Score }): void {
  const who = named(ownCharacter(sitting));
  if (!refereeMissing(sitting) && !hasRoom(sitting, who.name))
    throw new Refusal({ code: 'queue-full', name: who.name, most: MOST_WAITING });
  sitting.play.tell({ type: 'attempted', question: { who, action } });
  ask(sitting, { who, action }, ability);
}

/** After every command: magic left to the referee joins the queue, and the bot clears a queue that has lost its referee. */
export function mindRulings(sitting: Sitting): void {
  const { table, play } = sitting;
  let who: Question['who'] | undefined;
  for (const { event } of play.told) {
    if (event.type === 'feat') who = event.who;
    if (event.type === 'left-to-referee' && who) ask(sitting, { who, action: event.name, rules: event.text });
  }
  const standIn = table.rulings.length > 0 && !table.paused && refereeMissing(sitting);
  if (standIn) for (const ruling of table.rulings) announce(sitting, ruling, plainRoll(sitting, ruling), standIn);
}

/** The bot rules on whatever is overdue. A referee who has not posted since it was asked has missed a deadline. */
export function closeRulings(sitting: Sitting): void {
  const { table, at } = sitting;
  const { referee, players } = table;
  const overdue = table.rulings.filter(({ due }) => due !== undefined && due <= at);
  for (const ruling of overdue) announce(sitting, ruling, plainRoll(sitting, ruling), 'deadline');
  if (referee === undefined) return;
  const { seen = 0, missed = 0 } = players[referee] ?? {};
  if (missed > 0 || overdue.some(({ opened }) => seen < opened)) missDeadline(sitting, referee);
}
