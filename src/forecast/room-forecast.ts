import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { foesThreaten, startBattle } from '../crawl/battle/fight.ts';
import type { Order } from '../crawl/battle/orders.ts';
import { playRound } from '../crawl/battle/round.ts';
import { sensibleOrder } from '../crawl/battle/tactics.ts';
import type { KeyedEncounter, Level, Room } from '../crawl/dungeon/level.ts';
import { openEncounter } from '../crawl/encounter/meet.ts';
import { muster, rollDistance } from '../crawl/encounter/muster.ts';
import { type OpenPlay, openPlay } from '../crawl/open-play.ts';
import { everyone, livingCharacters } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import { canAct, hasCondition } from '../crawl/powers/conditions.ts';
import { notify } from '../crawl/powers/powers-of.ts';
import type { Game } from '../crawl/state/game.ts';
import { keepLit } from '../crawl/time/light.ts';
import { type Creature, isAlive } from '../rules/creature.ts';
import { roll } from '../rules/dice/roll.ts';
import { recruit } from './sides.ts';
import { MOST_ROUNDS } from './simulate.ts';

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

function isLost(play: Play, member: Creature): boolean {
  return !isAlive(member) || hasCondition(play, member, 'petrified');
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
      const play = this.#open(JSON.stringify(this.#base));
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
    const play = this.#open(JSON.stringify({ ...this.#base, position: { ...cell, level: this.level.id } }));
    keepLit(play);
    const opening = JSON.stringify(play.game);
    const odds = { fights: 0, withDeath: 0, wipes: 0 };
    for (let work = 0; odds.fights < fights && work < MOST_WORK; odds.fights++) {
      play.game = JSON.parse(opening) as Game;
      play.told.length = 0;
      const party = [...play.game.party];
      for (const fighters of fight(play, encounter)) {
        work += fighters;
        if (performance.now() >= this.#sliceEnds) await this.#pause();
      }
      const deaths = party.filter((member) => isLost(play, member)).length;
      if (deaths > 0) odds.withDeath++;
      if (deaths === party.length) odds.wipes++;
    }
    return odds;
  }

  #open(game: string): OpenPlay {
    const { catalogue, setting, levels } = this.real;
    return openPlay(JSON.parse(game) as Game, { catalogue, levels, setting: { ...setting, story: undefined } });
  }

  async #pause(): Promise<void> {
    await yieldToEventLoop();
    this.#sliceEnds = performance.now() + SLICE_MS;
  }
}

/** Nobody talks, and the party never runs. After each round it gives the number who took part. */
function* fight(play: Play, { monsters, npcParty }: KeyedEncounter): Generator<number> {
  const stream = play.dice.stream('spawn');
  const present = monsters.map(({ monster, count }) => ({ monster, count: Math.max(1, roll(count, stream)) }));
  const encounter = openEncounter(play, muster(play, { monsters: present, npcParty }, rollDistance(play)), 'room');
  startBattle(encounter);
  const fighters = everyone(play);
  notify(play, fighters, 'met');
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const orders: Record<string, Order> = {};
    for (const member of play.game.party) if (canAct(play, member)) orders[member.id] = sensibleOrder(play, member);
    playRound(play, encounter, orders);
    yield fighters.length;
    if (play.game.party.every((member) => isLost(play, member)) || !foesThreaten(play)) return;
  }
}
