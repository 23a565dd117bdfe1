import type { Told } from '../crawl/events.ts';
import { characters } from '../crawl/party.ts';
import { takePlace, unusedName } from '../crawl/roster.ts';
import { type Creature, isAlive } from '../rules/creature.ts';
import { restartWaits } from './deadlines.ts';
import { HANDLERS } from './handlers.ts';
import { charactersOf, mindTheAbsent, notePost, playerOf } from './presence.ts';
import { leave } from './seats.ts';
import { freshDice, masterSeed, reopen } from './seeds.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './state.ts';

export interface UndoOptions {
  /** The revision to go back to. */
  to: number;
  reason?: string;
  sameDice?: boolean;
}

/** What undo neither counts nor takes back. The first three are acts, and have no handler. */
const KEPT: ReadonlySet<string> = new Set([
  ...['start', 'import', 'undo'],
  ...Object.entries(HANDLERS).flatMap(([type, { survivesUndo }]) => (survivesUndo ? type : [])),
]);
const CHIVVYING: ReadonlySet<string> = new Set(['reminder', 'nudge', 'time-again']);

export function canBeUndone(type: string, told: readonly Told[]): boolean {
  if (type === 'deadline') return told.some(({ event }) => !CHIVVYING.has(event.type));
  // Leaving a fight can be what ends its round.
  return !KEPT.has(type) || told.some(({ event }) => event.type === 'round');
}

/** The party, and those whom players have taken away with them. */
function everyMember({ game, players }: Table): Creature[] {
  return [...game.party, ...Object.values(players).flatMap(({ bench }) => bench?.members ?? [])];
}

function rewindDice(table: Table, present: Table, sameDice: boolean): void {
  const { game } = table;
  game.dice = sameDice ? game.dice : freshDice(table);
  // What was rolled on these stands, so it must not come round again.
  const standing = ['free', 'secret', ...(game.ids.character === present.game.ids.character ? [] : ['creation'])];
  for (const [name, state] of Object.entries(present.game.dice.streams))
    if (sameDice && standing.includes(name)) game.dice.streams[name] = state;
}

/** Gives a user the characters they have now, each as it was at the time gone back to, or as it was on joining since. */
function keepSeat(sitting: Sitting, earlier: Table, later: readonly Table[], present: Table): void {
  const { table, play, user } = sitting;
  const player = playerOf(sitting);
  const { bench, removed } = present.players[user] ?? {};
  const benched = (bench?.members ?? []).filter((member) => member.kind === 'character' && !member.retainer);
  const held = [...charactersOf(present, user), ...benched.map(({ id }) => id)];
  const wasAway = earlier.players[user]?.bench;
  if (bench && wasAway && held.every((id) => wasAway.members.some((member) => member.id === id))) {
    player.bench = wasAway;
    return;
  }

  const firstSeen = held.flatMap((id) => later.flatMap(everyMember).find((member) => member.id === id) ?? []);
  for (const member of [...(wasAway?.members ?? []), ...firstSeen]) {
    if (table.game.party.some(({ id }) => id === member.id)) continue;
    if (characters(play).some(({ name }) => name === member.name)) member.name = unusedName(play);
    takePlace(play, member);
  }
  table.game.effects.push(...(wasAway?.effects ?? []));

  // One whose death is undone is theirs again, beside any made to replace it.
  const revived = characters(play).filter((one) => isAlive(one) && charactersOf(earlier, user).includes(one.id));
  const [character, ...others] = new Set([...held, ...revived.map(({ id }) => id)]);
  for (const own of characters(play)) if (held.includes(own.id)) own.retainer = undefined;
  table.seats[user] = { ...table.seats[user], character };
  Object.assign(player, { others, bench: undefined });
  if (character && !present.seats[user]?.character) leave(sitting, {});
  player.removed = removed;
}

/**
 * Readies a sitting at an earlier table to be the present one, keeping all that concerns its people. `later` are the
 * tables since, ending with the present.
 */
export function rewind(sitting: Sitting, later: readonly Table[], wantsSameDice = false): void {
  const { table } = sitting;
  const { game } = table;
  const earlier = structuredClone(table);
  const present = later.at(-1) ?? earlier;
  const { host, referee, seats, players, settings, standing, paused, madeUpTo, seeds, whispers, undos } =
    structuredClone(present);
  Object.assign(table, { host, referee, seats, players, settings, standing, paused, madeUpTo, seeds, whispers });
  table.undos = undos + 1;
  // A seed that has been replaced is known to someone.
  rewindDice(table, present, wantsSameDice && masterSeed(earlier) === masterSeed(present));
  reopen(sitting);
  Object.assign(game, { ids: { ...present.game.ids }, stocksItself: present.game.stocksItself });
  for (const user of Object.keys(seats)) keepSeat({ ...sitting, user }, earlier, later, present);
  sitting.play.dice.save();
  sitting.play.told.length = 0;

  // No scene number comes twice, so every button from before is retired.
  game.scene = present.game.scene + 1;
  for (const wait of [table.proposal, table.window, table.held]) if (wait) wait.scene = game.scene;
}

/** Whether a table that has just been rewound kept the dice that it had. */
export function hasSameDice(table: Table): boolean {
  return table.game.dice.seed !== freshDice(table).seed;
}

/** Tells the channel of a table that has been rewound, and gives everyone their full time. */
export function announceUndo(sitting: Sitting, { reason }: UndoOptions): void {
  const { table, play, user, at } = sitting;
  play.tell({ type: 'undone', reason, sameDice: hasSameDice(table) });
  notePost(sitting);
  mindTheAbsent(sitting);
  if (table.window) table.window.attended = Object.keys(table.orders).length > 0;
  restartWaits(sitting, 'all');
  table.lastChange = { by: user, at };
}
