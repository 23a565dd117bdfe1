import { type Thing, thingOf } from '../crawl/things/thing.ts';
import { coinCount } from '../rules/belongings.ts';
import type { TableCommand } from '../table/decide.ts';
import { characterOf, type Sitting } from '../table/sitting.ts';
import { type TableView, tableView } from '../table/view.ts';

/** What a player reads off their own character's sheet. */
export interface Sheet {
  user: string;
  name: string;
  hp: number;
  purse: number;
  coinsFound: number;
  things: Thing[];
}

/** All that the automatic player is told about a game. */
export interface Sight {
  view: TableView;
  /** Of its users' characters, living or dead. */
  sheets: Sheet[];
}

export interface Move {
  user: string;
  command: TableCommand;
}

export function sightOf(sitting: Sitting, users: readonly string[]): Sight {
  const sheets = users.flatMap((user): Sheet | [] => {
    const character = characterOf({ ...sitting, user });
    if (!character) return [];
    const { name, hp, purse, loot, items } = character;
    const things = items.map((stack) => thingOf(sitting.play.catalogue, stack));
    return { user, name, hp, purse, coinsFound: coinCount(loot), things };
  });
  return { view: tableView(sitting), sheets };
}

export function living({ sheets }: Sight): Sheet[] {
  return sheets.filter(({ hp }) => hp > 0);
}

/** The share of the party's full hit points that it has left. */
export function vigour({ view: { party } }: Sight): number {
  return party.reduce((sum, { hp }) => sum + hp, 0) / party.reduce((sum, { maxHp }) => sum + maxHp, 0);
}

export function carried(sheets: readonly Sheet[], name: string): number {
  return sheets
    .flatMap(({ things }) => things)
    .reduce((sum, thing) => sum + (thing.name === name ? thing.count : 0), 0);
}
