import { type OpenPlay, openPlay } from '../crawl/open-play.ts';
import { characters, willingCharacters } from '../crawl/party.ts';
import type { World } from '../crawl/play.ts';
import { incapacity } from '../crawl/powers/conditions.ts';
import { Refusal } from '../crawl/refusal.ts';
import type { Motion } from '../crawl/table-events.ts';
import type { Character } from '../rules/creature.ts';
import type { Table } from './state.ts';

/** Who is asking, and when. */
export interface Asker {
  user: string;
  /** Milliseconds, on the wall clock. */
  at: number;
  /** Whether Discord lets them manage the channel. */
  moderator?: boolean;
  /** The scene that their button belongs to. A typed command has none. */
  scene?: number;
}

/** One user's private copy of a table, to read or to change. */
export interface Sitting extends Asker {
  table: Table;
  play: OpenPlay;
  /** Set once the command has turned out to be the whole party's. */
  spokeForParty?: boolean;
  /** Set when the command lets an earlier one go ahead. */
  approved?: Approved;
  /** Set when the table has caught up with its server's homebrew, which the log must then record. */
  caughtUp?: boolean;
}

export interface Approved {
  by: string;
  command: Motion['command'];
  seenByReferee?: boolean;
}

export function sitDown(table: Table, world: World, { user, at, moderator, scene }: Asker): Sitting {
  return { user, at, moderator, scene, table, play: openPlay(table.game, world) };
}

export function isReferee({ table, user }: Sitting): boolean {
  return table.referee === user;
}

export function requireReferee(sitting: Sitting): void {
  if (!isReferee(sitting)) throw new Refusal({ code: 'referee-only', hasReferee: sitting.table.referee !== undefined });
}

/** Living or dead. */
export function characterOf({ table, play, user }: Sitting): Character | undefined {
  const id = table.seats[user]?.character;
  return id === undefined ? undefined : characters(play).find((character) => character.id === id);
}

/** The user's character, who must be fit to act. */
export function ownCharacter(sitting: Sitting): Character {
  const character = characterOf(sitting);
  if (!character) throw new Refusal({ code: 'not-seated' });
  const because = incapacity(sitting.play, character);
  if (because) throw new Refusal({ code: 'cannot-act', name: character.name, because });
  return character;
}

/** Who acts when the user speaks for the whole party. The referee may, and so may a player whose own character is out. */
export function partyActor(sitting: Sitting): Character {
  const own = characterOf(sitting);
  if (!own && !isReferee(sitting)) throw new Refusal({ code: 'not-seated' });
  sitting.spokeForParty = true;
  const able = willingCharacters(sitting.play);
  const actor = own && able.includes(own) ? own : able[0];
  if (actor) return actor;
  if (own) return ownCharacter(sitting);
  throw new Refusal({ code: 'no-party' });
}

const CROSSED_IN_THE_POST = 10_000;

/** An action meant for a place or a round that has passed is not carried out in the next. */
export function requireCurrent({ table, user, at, scene }: Sitting): void {
  const { game, lastChange } = table;
  const overtaken = lastChange !== undefined && lastChange.by !== user && at - lastChange.at < CROSSED_IN_THE_POST;
  if (scene === undefined ? overtaken : scene !== game.scene) throw new Refusal({ code: 'scene-passed' });
}

/** A referee who also plays is shown secrets only on asking, so as not to spoil their own game. */
export function seesSecrets(sitting: Sitting, asked?: boolean): boolean {
  if (asked) requireReferee(sitting);
  return asked ?? (isReferee(sitting) && !characterOf(sitting));
}
