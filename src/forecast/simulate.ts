import { foesThreaten } from '../crawl/battle/fight.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import type { Roster } from '../crawl/encounter/muster.ts';
import { startPlay } from '../crawl/open-play.ts';
import type { Play } from '../crawl/play.ts';
import type { Game } from '../crawl/state/game.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { copyOf } from '../rules/copy.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { fightOut, isLost } from './fight-out.ts';

/** Rolling a party costs more than a fight does, so this many are rolled and take turns. */
const MOST_PARTIES = 500;

const NOWHERE: Adventure = { title: 'Forecast', town: { name: 'Town' }, content: {}, levels: [] };

export interface Matchup {
  /** Puts a party into a game that has none. */
  recruit(play: Play): void;
  monsters: Roster['monsters'];
  /** In feet. It is rolled for each fight when absent. */
  distance?: number;
  ruleset: Ruleset;
  seed: string;
  runs: number;
}

/** Counts of fights, but for the means. Every fight is won, a wipe or undecided. */
export interface Forecast {
  runs: number;
  wins: number;
  wipes: number;
  undecided: number;
  /** Fights that cost the party at least one of its own. */
  withDeath: number;
  meanDeaths: number;
  meanRounds: number;
}

interface Result {
  ending: 'wins' | 'wipes' | 'undecided';
  deaths: number;
  rounds: number;
}

function resultOf(play: Play, { monsters, distance }: Matchup): Result {
  const party = [...play.game.party];
  const rounds = Array.from(fightOut(play, { monsters }, distance)).length;
  const deaths = party.filter((member) => isLost(play, member)).length;
  return { ending: deaths === party.length ? 'wipes' : foesThreaten(play) ? 'undecided' : 'wins', deaths, rounds };
}

/** Fights one battle many times, on the code that games are played on. */
export function simulate(catalogue: Catalogue, matchup: Matchup): Forecast {
  const { ruleset, seed, runs } = matchup;
  // One play serves every run, so that its dice run on and are seeded only once.
  const play = startPlay(catalogue, NOWHERE, { seed, ruleset, stocksItself: false });
  const load = (opening: Game): void => {
    play.game = copyOf(opening);
    play.told.length = 0;
  };
  const empty = play.game;

  const counts = { wins: 0, wipes: 0, undecided: 0, withDeath: 0 };
  const totals = { deaths: 0, rounds: 0 };
  const openings: Game[] = [];
  for (let run = 0; run < runs; run++) {
    const opening = openings[run % MOST_PARTIES];
    load(opening ?? empty);
    if (opening === undefined) {
      matchup.recruit(play);
      openings.push(copyOf(play.game));
    }
    const { ending, deaths, rounds } = resultOf(play, matchup);
    counts[ending]++;
    if (deaths > 0) counts.withDeath++;
    totals.deaths += deaths;
    totals.rounds += rounds;
  }
  return { runs, ...counts, meanDeaths: totals.deaths / runs, meanRounds: totals.rounds / runs };
}
