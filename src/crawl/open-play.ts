import { type Catalogue, catalogueOf } from '../rules/catalogue/catalogue.ts';
import { Dice } from '../rules/dice/stream.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Adventure, Setting } from './dungeon/adventure.ts';
import type { Level } from './dungeon/level.ts';
import type { Told } from './events.ts';
import type { Play, World } from './play.ts';
import { Refusal } from './refusal.ts';
import { type Game, newExpedition } from './state/game.ts';
import { newTown } from './state/town.ts';
import { type Version, versionOf } from './state/version.ts';
import { VOCABULARY } from './vocabulary/index.ts';

const catalogues = new WeakMap<Setting, WeakMap<Catalogue, Catalogue>>();

export function worldOf(base: Catalogue, setting: Setting, levels: readonly Level[]): World {
  // Servers share a setting, each on top of its own homebrew.
  const byBase = catalogues.get(setting) ?? new WeakMap<Catalogue, Catalogue>();
  const catalogue = byBase.get(base) ?? catalogueOf(setting.content, base);
  catalogues.set(setting, byBase.set(base, catalogue));
  return { catalogue, setting, levels: new Map(levels.map((level) => [level.id, level])) };
}

/** A play, and what it has produced so far. */
export interface OpenPlay extends Play {
  told: Told[];
  versions: Version[];
}

/** For one command. Limits on each entry cannot bound what many of them set off in each other, so this does. */
const MOST = { events: 25_000, effort: 100_000 };

export function openPlay(game: Game, world: World): OpenPlay {
  let exerted = 0;
  const play: OpenPlay = {
    game,
    catalogue: world.catalogue,
    setting: world.setting,
    levels: world.levels,
    dice: new Dice(game.dice),
    vocabulary: VOCABULARY,
    told: [],
    versions: [],
    tell(event, to = 'everyone') {
      // A forecast uses one play for many fights, and empties this between them.
      if (play.told.length === 0) exerted = 0;
      if (play.told.push({ to, event }) > MOST.events) throw new Refusal({ code: 'runaway' });
    },
    exert(effort) {
      exerted += effort;
      if (exerted > MOST.effort) throw new Refusal({ code: 'runaway' });
    },
    revise(level) {
      const version = versionOf(level);
      play.levels = new Map(play.levels).set(level.id, level);
      play.versions.push(version);
      game.levels[level.id] = version.hash;
    },
    reviseSetting(setting) {
      const version = versionOf(setting);
      if (setting.content !== play.setting.content) play.catalogue = catalogueOf(setting.content, play.catalogue);
      play.setting = setting;
      play.versions.push(version);
      game.setting = version.hash;
    },
    addItems(items) {
      const { content } = play.setting;
      play.reviseSetting({ ...play.setting, content: { ...content, items: [...(content.items ?? []), ...items] } });
    },
  };
  return play;
}

export interface GameOptions {
  seed: string;
  ruleset: Ruleset;
  stocksItself: boolean;
}

/** A new game of an adventure, with nobody in it yet. */
export function startPlay(catalogue: Catalogue, { levels, ...setting }: Adventure, options: GameOptions): OpenPlay {
  const version = versionOf(setting);
  const game: Game = {
    ruleset: options.ruleset,
    dice: { seed: options.seed, streams: {} },
    ids: {},
    setting: version.hash,
    levels: {},
    clock: 0,
    scene: 0,
    party: [],
    explored: {},
    effects: [],
    flags: [],
    needs: {},
    habits: { listen: false, checkForTraps: false, force: false, rest: true, light: true },
    expedition: newExpedition(),
    town: newTown(),
    stocksItself: options.stocksItself,
  };
  const play = openPlay(game, worldOf(catalogue, setting, []));
  play.versions.push(version);
  for (const level of levels) play.revise(level);
  return play;
}
