import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import type { GameEvent } from '../../src/crawl/events.ts';
import { Playthrough } from '../../src/forecast/player/playthrough.ts';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { catalogue } from '../support/catalogue.ts';
import { COMPANY } from './walkthrough.ts';

// Prints how the automatic player fares: `npx tsx test/story/odds.ts ADVENTURE [GAMES] [FIRST SEED]`.

const MOST_COMMANDS = 1000;

/** What is told until the first win or wipe. */
function playOut(adventure: Adventure, seed: string): GameEvent[] {
  const game = new Playthrough(catalogue, adventure, { company: COMPANY, seed, ruleset: {} });
  const events: GameEvent[] = [];
  for (let count = 0; count < MOST_COMMANDS; count++) {
    const told = game.step()?.sitting.play.told.map(({ event }) => event);
    events.push(...(told ?? []));
    if (!told || told.some(({ type }) => type === 'adventure-won' || type === 'wiped-out')) break;
  }
  return events;
}

const [id = 'starter', games = '100', first = '0'] = process.argv.slice(2);
const adventure = await loadShippedAdventure(id, catalogue);
const tally = { games: 0, won: 0, wipedOut: 0, unfinished: 0, withADeath: 0, characters: 0, died: 0 };
for (; tally.games < Number(games); tally.games++) {
  const events = playOut(adventure, `${Number(first) + tally.games}`);
  const has = (wanted: GameEvent['type']) => events.some(({ type }) => type === wanted);
  const joined = events.flatMap((event) => (event.type === 'joined' ? event.who.name : []));
  const dead = events.filter((event) => event.type === 'fell' && !event.foe && joined.includes(event.who.name));
  tally[has('adventure-won') ? 'won' : has('wiped-out') ? 'wipedOut' : 'unfinished']++;
  tally.withADeath += Number(dead.length > 0);
  tally.characters += joined.length;
  tally.died += dead.length;
}
process.stdout.write(`${id}: ${JSON.stringify(tally)}\n`);
