import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { KeyedEncounter, Level, Room } from '../crawl/dungeon/level.ts';
import type { Roster } from '../crawl/encounter/muster.ts';
import { type OpenPlay, openPlay } from '../crawl/open-play.ts';
import { livingCharacters } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import type { Game } from '../crawl/state/game.ts';
import { keepLit } from '../crawl/time/light.ts';
import { copyOf } from '../rules/copy.ts';
import { roll } from '../rules/dice/roll.ts';
import { fightOut, isLost } from './fight-out.ts';
import { recruit } from './sides.ts';

export const FIGHTS = 500;

/** Rounds times those who fight in them. A battle of armies stops here, after fewer fights, and so always ends soon. */
const MOST_WORK = 60_000;
const SLICE_MS = 10;

const STANDARD_PARTY = ['fighter', 'fighter', 'dwarf', 'cleric', 'thief', 'magic-user'];

/** Counts of fights. */
export interface Odds {
  fights: number;
  withDeath: number;
  wipes: number;
}

/** Whom the forecasts are for. A standard party has a level. */
export interface Contenders {
  count: number;
  level?: number;
}

/** Fights a level's rooms on a copy of the game, with dice of its own, in slices that let other games go on. */
export class Forecaster {
  readonly party: Contenders;
  readonly #base: Game;
  #sliceEnds = 0;

  constructor(
    private readonly real: Play,
    private readonly level: Level,
  ) {
    const { game } = real;
    const party = game.party.filter((member) => !isLost(real, member));
    const own = livingCharacters(real).some((character) => party.includes(character));
    this.#base = {
      ...game,
      // The game's seed is a secret, and no figure that is shown may depend on it.
      dice: { seed: 'forecast', streams: {} },
      party: own ? party : [],
      effects: game.effects.filter(({ on }) => party.some(({ id }) => id === on)),
      levels: {},
      explored: {},
      story: undefined,
      encounter: undefined,
      position: undefined,
      cameFrom: undefined,
    };
    if (!own) {
      const play = this.#open(this.#base);
      const classes = STANDARD_PARTY.map((id) => real.catalogue.classes.get(id));
      recruit(
        play,
        classes.map((characterClass) => ({ count: 1, characterClass, level: level.number })),
      );
      this.#base = play.game;
    }
    this.party = { count: this.#base.party.length, level: own ? undefined : level.number };
  }

  async odds({ cells: [cell] }: Room, encounter: KeyedEncounter, fights = FIGHTS): Promise<Odds> {
    // One play serves every fight, so that its dice run on.
    const play = this.#open({ ...this.#base, position: cell && { ...cell, level: this.level.id } });
    keepLit(play);
    const opening = play.game;
    const odds = { fights: 0, withDeath: 0, wipes: 0 };
    for (let work = 0; odds.fights < fights && work < MOST_WORK; odds.fights++) {
      play.game = copyOf(opening);
      play.told.length = 0;
      const party = [...play.game.party];
      for (const fighters of fightOut(play, rosterOf(play, encounter))) {
        work += fighters;
        if (performance.now() >= this.#sliceEnds) await this.#pause();
      }
      const deaths = party.filter((member) => isLost(play, member)).length;
      if (deaths > 0) odds.withDeath++;
      if (deaths === party.length) odds.wipes++;
    }
    return odds;
  }

  #open(game: Game): OpenPlay {
    const { catalogue, setting, levels } = this.real;
    return openPlay(copyOf(game), { catalogue, levels, setting: { ...setting, story: undefined } });
  }

  async #pause(): Promise<void> {
    await yieldToEventLoop();
    this.#sliceEnds = performance.now() + SLICE_MS;
  }
}

function rosterOf(play: Play, { monsters, npcParty }: KeyedEncounter): Roster {
  const stream = play.dice.stream('spawn');
  return {
    monsters: monsters.map(({ monster, count }) => ({ monster, count: Math.max(1, roll(count, stream)) })),
    npcParty,
  };
}
