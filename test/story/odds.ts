import { characters } from '../../src/crawl/party.ts';
import { hasWon } from '../../src/crawl/story/progress.ts';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { catalogue } from '../support/catalogue.ts';
import { ASSIZE_BY_CERTIFICATE, ASSIZE_BY_SETTLEMENT, STARTER } from './routes.ts';
import { Walkthrough } from './walkthrough.ts';

// Prints how an ordinary party fares on each route: `npx tsx test/story/odds.ts`.

const ROUTES = [
  ['starter', 'with the flame', STARTER, 100],
  ['assize', 'by settlement', ASSIZE_BY_SETTLEMENT, 20],
  ['assize', 'by certificate', ASSIZE_BY_CERTIFICATE, 20],
] as const;

for (const [id, name, route, games] of ROUTES) {
  const tally = { games, won: 0, withNoDeath: 0, wipedOut: 0 };
  for (let seed = 0; seed < games; seed++) {
    const game = new Walkthrough(await loadShippedAdventure(id, catalogue), `${seed}`);
    try {
      game.follow(route);
    } catch (error) {
      process.stdout.write(`Seed ${seed}: ${String(error)}\n`);
    }
    const joined = game.events.filter(({ type }) => type === 'joined').length;
    const alive = characters(game.play).filter(({ hp, retainer }) => hp > 0 && !retainer).length;
    tally.won += Number(hasWon(game.play));
    tally.withNoDeath += Number(alive === joined);
    tally.wipedOut += Number(game.events.some(({ type }) => type === 'wiped-out'));
  }
  process.stdout.write(`${id} ${name}: ${JSON.stringify(tally)}\n`);
}
