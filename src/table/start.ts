import type { Adventure } from '../crawl/dungeon/adventure.ts';
import { startPlay } from '../crawl/open-play.ts';
import { Refusal } from '../crawl/refusal.ts';
import { unfold } from '../crawl/story/unfold.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { DEFAULT_RULESET, type Ruleset, rulesetSchema } from '../rules/ruleset.ts';
import { settingsSchema } from './pace-state.ts';
import { notePost } from './presence.ts';
import { type ReadyParty, seatReadyParty } from './ready-party.ts';
import { revealSeeds, seedHash } from './seeds.ts';
import { type Asker, isReferee, requireCurrent, type Sitting } from './sitting.ts';
import { SNAPSHOT_FORMAT, type Table } from './state.ts';
import { isErased } from './users.ts';

export interface StartOptions {
  seed: string;
  /** Whether the seed was drawn at random, rather than chosen by whoever starts the game. */
  drawn?: boolean;
  /** Whether the one who starts the game referees it. If not, nobody does. */
  refereed: boolean;
  ruleset: Partial<Ruleset>;
  /** A party to be waiting in the dungeon. */
  readyParty?: ReadyParty;
}

function changedRules(ruleset: Ruleset): Partial<Ruleset> {
  const defaults = new Map(Object.entries(DEFAULT_RULESET));
  return Object.fromEntries(Object.entries(ruleset).filter(([option, value]) => defaults.get(option) !== value));
}

/** Opens the post that opens an adventure. */
export function introduce({ table: { game, referee }, play }: Sitting): void {
  const { title, introduction } = play.setting;
  play.tell({ type: 'game-started', title, introduction, changedRules: changedRules(game.ruleset), referee });
}

export function startGame(catalogue: Catalogue, adventure: Adventure, options: StartOptions, asker: Asker): Sitting {
  const ruleset = rulesetSchema.parse(options.ruleset);
  const referee = options.refereed ? asker.user : undefined;
  const play = startPlay(catalogue, adventure, { seed: options.seed, ruleset, stocksItself: !options.refereed });
  const table: Table = {
    format: SNAPSHOT_FORMAT,
    game: play.game,
    host: asker.user,
    referee,
    seeds: { opening: options.seed },
    undos: 0,
    seats: {},
    orders: {},
    settings: settingsSchema.parse({}),
    players: {},
    standing: {},
    rulings: [],
    quiet: { since: asker.at, nudges: 0 },
  };
  const sitting = { ...asker, table, play };
  introduce(sitting);
  play.tell({ type: 'seeded', occasion: 'start', hash: options.drawn ? seedHash(options.seed) : undefined });
  notePost(sitting);
  if (options.readyParty) seatReadyParty(sitting, options.readyParty);
  unfold(play);
  play.dice.save();
  return sitting;
}

/** If the host was erased with nobody there to succeed them, anyone may. */
export function mayHost(sitting: Sitting): boolean {
  const { host } = sitting.table;
  return sitting.user === host || isReferee(sitting) || !!sitting.moderator || isErased(host);
}

export function requireHost(sitting: Sitting): void {
  if (!mayHost(sitting)) throw new Refusal({ code: 'host-only' });
}

export function endGame(sitting: Sitting, _options: object): void {
  requireHost(sitting);
  if (sitting.scene !== undefined) requireCurrent(sitting);
  sitting.table.ended = true;
  const { title } = sitting.play.setting;
  sitting.play.tell({ type: 'game-ended', title });
  revealSeeds(sitting, title);
}
