import { levelOf } from '../../crawl/explore/whereabouts.ts';
import { livingCharacters } from '../../crawl/party.ts';
import { tavernView } from '../../crawl/views/counter-views.ts';
import { characterSheet, type SheetView } from '../../crawl/views/sheet-view.ts';
import type { MonsterTemplate } from '../../rules/catalogue/monster.ts';
import { sum } from '../../rules/sum.ts';
import type { TableCommand } from '../../table/handlers.ts';
import { activeUsers } from '../../table/presence.ts';
import { characterOf, type Sitting } from '../../table/sitting.ts';
import { standpointOf, type TableView, tableView } from '../../table/view.ts';

export interface Sheet extends SheetView {
  user: string;
}

/** All that the automatic player is told about a game. */
export interface Sight {
  view: TableView;
  /** Of its users' characters, living or dead. */
  sheets: Sheet[];
  /** Of everyone living in the party, retainers too. */
  band: SheetView[];
  /** The number of the level, as on the map, or 0 in town. */
  depth: number;
  /** Those of its users who are there to post. */
  online: readonly string[];
  /** Whether they have posted lately, and are not away. */
  isActive(user: string): boolean;
  /** Whether there is a proposal on which they have yet to speak. */
  mayVote(user: string): boolean;
  /** Who is looking for work, as `/hire` shows. */
  applicants(): string[];
  /** A monster's entry in the codex. */
  lookUp(name: string): MonsterTemplate | undefined;
}

export interface Move {
  user: string;
  command: TableCommand;
}

export function sightOf(sitting: Sitting, users: readonly string[], online = users): Sight {
  const { play } = sitting;
  const seated = users.flatMap((user) => {
    const character = characterOf({ ...sitting, user });
    return character ? { user, character } : [];
  });
  return {
    view: tableView(sitting),
    sheets: seated.map(({ user, character }) => ({ user, ...characterSheet(play, character) })),
    band: livingCharacters(play).map((character) => characterSheet(play, character)),
    depth: play.game.position ? levelOf(play).number : 0,
    online,
    lookUp: (kind) => play.catalogue.monsters.all.find(({ name }) => name === kind),
    isActive: (user) => activeUsers(sitting).includes(user),
    mayVote: (user) => standpointOf({ ...sitting, user }).unvoted,
    applicants: () => (seated[0] ? tavernView(play, seated[0].character).applicants.map(({ name }) => name) : []),
  };
}

export function living({ sheets }: Sight): Sheet[] {
  return sheets.filter(({ hp }) => hp > 0);
}

/** The living whose players are there to post. */
export function speakers(sight: Sight): Sheet[] {
  return living(sight).filter(({ user }) => sight.online.includes(user));
}

/** The share of the party's full hit points that it has left. */
export function vigour({ view: { party } }: Sight): number {
  return sum(party, ({ hp }) => hp) / sum(party, ({ maxHp }) => maxHp);
}

export function carried(sheets: readonly SheetView[], name: string): number {
  return sum(
    sheets.flatMap(({ gear }) => gear),
    (thing) => (thing.name === name ? thing.count : 0),
  );
}
