import { writeFileSync } from 'node:fs';
import { hasWon } from '../../src/crawl/story/progress.ts';
import type { Move } from '../../src/forecast/player/sight.ts';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { catalogue } from '../support/catalogue.ts';
import { ASSIZE_BY_SETTLEMENT, STARTER } from './routes.ts';
import { type Stop, Walkthrough } from './walkthrough.ts';

// Writes scripts/*.txt from the routes: `npx tsx test/story/record.ts`.

const SEEDS = 20;

/** Where the command that is typed has another name than the one that the table decides. */
const TYPED: Record<string, string> = {
  interact: 'do',
  'open-door': 'open door',
  'open-chest': 'open chest',
  buy: 'shop buy',
  sell: 'shop sell',
  restock: 'shop restock',
};

function lineOf({ user, command: { type, options } }: Move): string {
  const given = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `${name}:${value}`));
  return [`${user}: /${TYPED[type] ?? type}`, ...given].join(' ');
}

/** From the first seed on which the route wins with no wipe. */
async function scriptOf(id: string, route: readonly Stop[]): Promise<string[]> {
  const adventure = await loadShippedAdventure(id, catalogue);
  for (let seed = 0; seed < SEEDS; seed++) {
    const game = new Walkthrough(adventure, `${seed}`).follow(route);
    if (!hasWon(game.play) || game.events.some(({ type }) => type === 'wiped-out')) continue;
    return [
      `# Wins ${adventure.title} with no referee. Written by test/story/record.ts.`,
      `host: /game start adventure:${id} referee:bot seed:${seed}`,
      'host: /game settings decisions:anyone',
      ...game.moves.map(lineOf),
      'ana: /journal',
    ];
  }
  throw new Error(`The route through ${id} wins on none of ${SEEDS} seeds.`);
}

for (const [id, route] of Object.entries({ starter: STARTER, assize: ASSIZE_BY_SETTLEMENT }))
  writeFileSync(new URL(`scripts/${id}.txt`, import.meta.url), `${(await scriptOf(id, route)).join('\n')}\n`);
