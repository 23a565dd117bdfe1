import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Version } from '../crawl/state/version.ts';
import type { StoredGame } from '../store/store.ts';
import { type Act, perform, versionsOf } from '../table/acts.ts';
import type { SavedGame } from '../table/saved.ts';
import type { Asker, Sitting } from '../table/sitting.ts';
import { readSnapshot, type Table } from '../table/state.ts';
import { rewind, type UndoOptions } from '../table/undo.ts';
import type { Decided } from './commit.ts';
import type { Services } from './services.ts';

/** The game as an undo would leave it. */
export async function rewound(
  { store, games }: Services,
  stored: StoredGame,
  asker: Asker,
  { to, sameDice }: UndoOptions,
): Promise<Sitting> {
  const [earlier, ...later] = await store.snapshots(stored.id, to);
  if (earlier?.revision !== to) throw new Error(`Game ${stored.id} has no snapshot ${to}.`);
  const since: Table[] = [];
  for (const { body } of later) {
    since.push(readSnapshot(body));
    await yieldToEventLoop();
  }
  const sitting = await games.open({ ...stored, snapshot: earlier.body }, asker, since);
  rewind(sitting, since, sameDice);
  // Through text, like the checkpoint that a replay may have to start from.
  const { table, caughtUp, play } = sitting;
  const reopened = await games.open({ ...stored, snapshot: JSON.stringify(table) }, asker);
  reopened.play.versions.push(...play.versions);
  return { ...reopened, caughtUp };
}

interface Source {
  stored?: StoredGame;
  /** A copy of the stored game that nothing has looked at. */
  untouched?: Sitting;
  imported?: SavedGame;
  /** The manifest of the server's homebrew, as the command saw it. */
  homebrew?: string;
}

async function sittingFor(services: Services, act: Act, asker: Asker, source: Source): Promise<Sitting | undefined> {
  const { stored, untouched, imported } = source;
  if (imported) return services.games.openSaved(imported, source.homebrew, asker);
  if (!stored) return undefined;
  if (act.type === 'undo') return rewound(services, stored, asker, act.options);
  return untouched ?? services.games.open(stored, asker);
}

/** Decides an act from nothing but what its log entry will hold, so that a replay cannot differ. */
export async function enact(services: Services, act: Act, asker: Asker, source: Source): Promise<Decided> {
  const before = await sittingFor(services, act, asker, source);
  const checkpoint = act.type === 'undo' || act.type === 'import' ? JSON.stringify(before?.table) : undefined;
  const given: Version[] = 'adventure' in act ? versionsOf(act.adventure) : [];
  const asLogged: Act = JSON.parse(JSON.stringify(act));
  const { homebrew } = source;
  const base = await services.games.manifests.catalogue(before ? before.table.homebrew?.manifest : homebrew);
  const sitting = perform(base, asLogged, asker, before);
  if (!before && homebrew) {
    sitting.table.homebrew = { manifest: homebrew, source: homebrew };
    sitting.caughtUp = true;
  }
  return {
    sitting,
    stored: source.stored,
    command: 'adventure' in act ? { ...act, adventure: given.map(({ hash }) => hash) } : act,
    snapshot: JSON.stringify(sitting.table),
    checkpoint,
    versions: [...given, ...(source.imported?.versions ?? [])],
  };
}
