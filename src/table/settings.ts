import { Refusal } from '../crawl/refusal.ts';
import { restartWaits } from './deadlines.ts';
import type { Settings } from './pace-state.ts';
import { seatedUsers } from './presence.ts';
import { drop } from './proposals.ts';
import type { Sitting } from './sitting.ts';
import { requireHost } from './start.ts';

/** Naming a caller implies having one. Whatever is being waited for starts again under the new terms. */
export function changeSettings(sitting: Sitting, given: Partial<Settings>): void {
  requireHost(sitting);
  const { table, play } = sitting;
  if (given.caller && !seatedUsers(table).includes(given.caller)) throw new Refusal({ code: 'not-a-player' });
  const implied = given.caller ? { decisions: 'caller' as const } : {};
  const changes = Object.fromEntries(
    Object.entries({ ...implied, ...given }).filter(([, value]) => value !== undefined),
  );
  Object.assign(table.settings, changes);
  if (changes.decisions) drop(sitting, 'withdrawn');
  if (changes.fightHours || changes.waitHours) restartWaits(sitting, 'all');
  play.tell({ type: 'settings-changed', changes });
}
