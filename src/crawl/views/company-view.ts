import { isCharacter } from '../../rules/creature.ts';
import { slowest } from '../party.ts';
import type { Play } from '../play.ts';
import { templateOf } from '../stats.ts';
import { partyGold } from '../things/money.ts';
import { kindlings } from '../time/light.ts';
import { rationsLeft } from '../time/meals.ts';
import { conditionsOn } from './encounter-view.ts';
import { asKnown, characterSheet, type SheetView } from './sheet-view.ts';

export interface CompanionView {
  name: string;
  /** A class, or a kind of monster. */
  calling: string;
  hp: number;
  maxHp: number;
  conditions: string[];
  /** The user who plays them. */
  player?: string;
  sheet?: SheetView;
}

/** The party and its stores, as the players know them. */
export interface CompanyView {
  /** In marching order. */
  members: CompanionView[];
  rations: number;
  /** How long everything that is left to burn would last. */
  turnsOfLight: number;
  gold: number;
  speed: number;
}

function turnsOfLight(play: Play): number {
  const stacks = play.game.party.filter(isCharacter).flatMap(({ items }) => items);
  const burnsFor = new Map(kindlings(play).map(({ value: { fuel, turns } }) => [fuel.stack.item, turns]));
  return stacks.reduce((sum, { item, count }) => sum + count * (burnsFor.get(item) ?? 0), 0);
}

/** `players` are users, by the id of their character. */
export function companyView(play: Play, players: ReadonlyMap<string, string | undefined>): CompanyView {
  const known = asKnown(play);
  return {
    members: play.game.party.map((member) => {
      const { id, name, hp, maxHp } = member;
      const common = { name, hp, maxHp, conditions: conditionsOn(play, member), player: players.get(id) };
      if (!isCharacter(member)) return { ...common, calling: templateOf(play, member).name };
      const sheet = characterSheet(play, member);
      return { ...common, calling: sheet.className, sheet };
    }),
    rations: rationsLeft(play),
    turnsOfLight: turnsOfLight(play),
    gold: partyGold(play),
    speed: slowest(known, known.game.party),
  };
}
