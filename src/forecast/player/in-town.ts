import { ALL_TREASURE } from '../../crawl/town/sell.ts';
import type { TownView } from '../../crawl/views/town-view.ts';
import type { TableCommand } from '../../table/handlers.ts';
import { go } from './exploring.ts';
import { carried, living, type Move, type Sight } from './sight.ts';

/** Enough to burn a troll. */
const [OIL, FLASKS] = ['Flask of oil', 6];
/** A smaller party hires retainers. */
const FULL_STRENGTH = 6;

/** The class that each user plays. */
export type Company = Readonly<Record<string, string>>;

export function* recruiting(sight: Sight, company: Company): Generator<Move> {
  const playing = new Set(living(sight).map(({ user }) => user));
  const wanted = Object.entries(company).filter(([user]) => !playing.has(user) && sight.online.includes(user));
  for (const [user, className] of wanted) yield { user, command: { type: 'join', options: { class: className } } };
  // Scores too low for the class are good enough for a fighter.
  for (const [user] of wanted) yield { user, command: { type: 'join', options: { class: 'fighter' } } };
}

/** Selling comes first, to pay for the rest. Nobody is raised: the dead are buried for their gear. */
export function* errands(sight: Sight, town: TownView): Generator<TableCommand> {
  const { view, sheets } = sight;
  if (town.treasure > 0) yield { type: 'sell', options: { item: ALL_TREASURE } };
  for (const { name, hp } of view.party)
    if (hp === 0) yield { type: 'temple', options: { service: 'burial', for: name } };
  for (const { name, conditions } of view.party) {
    for (const service of conditions) if (town.temple) yield { type: 'temple', options: { service, for: name } };
  }
  if (town.restock !== undefined) yield { type: 'restock', options: {} };
  if (carried(sheets, OIL) < FLASKS) yield { type: 'buy', options: { item: OIL, pool: true } };
  const [applicant] = view.party.length < FULL_STRENGTH ? sight.applicants() : [];
  if (applicant) yield { type: 'hire', options: { applicant } };
  if (town.rest) yield { type: 'rest', options: { length: town.rest } };
  for (const entrance of town.entrances) yield go(entrance);
}
