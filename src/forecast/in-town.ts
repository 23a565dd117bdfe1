import type { TownView } from '../crawl/views/town-view.ts';
import type { TableCommand } from '../table/decide.ts';
import { go } from './exploring.ts';
import { living, type Move, type Sight } from './sight.ts';

/** The class that each user plays. */
export type Company = Readonly<Record<string, string>>;

export function* recruiting(sight: Sight, company: Company): Generator<Move> {
  const playing = new Set(living(sight).map(({ user }) => user));
  for (const [user, className] of Object.entries(company)) {
    if (!playing.has(user)) yield { user, command: { type: 'join', options: { class: className } } };
  }
}

export function* settingOut({ entrances }: TownView): Generator<TableCommand> {
  for (const entrance of entrances) yield go(entrance);
}
