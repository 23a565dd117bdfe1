import type { ExitView, FixtureView, SurroundingsView } from '../../crawl/views/surroundings-view.ts';
import type { TableCommand } from '../../table/handlers.ts';

/** A longer search costs more in wandering monsters than it is likely to find. */
const LONGEST_SEARCH = 4;

export function go(where: string): TableCommand {
  return { type: 'go', options: { where } };
}

function* tamperings({ label: which, canDisarm, canPick }: FixtureView): Generator<TableCommand> {
  if (canDisarm) yield { type: 'disarm', options: { which } };
  if (canPick) yield { type: 'pick', options: { which } };
}

export function* looting({ canTake, containers, guarded }: SurroundingsView): Generator<TableCommand> {
  if (guarded) return;
  if (canTake) yield { type: 'take', options: {} };
  for (const container of containers) {
    const { label, canInspect, known } = container;
    if (canInspect) yield { type: 'search', options: { where: label } };
    yield* tamperings(container);
    yield { type: 'open-chest', options: { which: label, smash: known === 'locked' || undefined } };
  }
}

function* passing({ name: which, door }: ExitView): Generator<TableCommand> {
  if (!door) return yield go(which);
  if (door.canListen) yield { type: 'listen', options: { which } };
  yield* tamperings(door);
  if (door.known !== 'locked') yield { type: door.known === 'stuck' ? 'force' : 'open-door', options: { which } };
}

export const SEARCH: TableCommand = { type: 'search', options: {} };

export function leadsDown({ name }: ExitView): boolean {
  return name.startsWith('stairs down');
}

/** The ways not yet taken from here, and then a search if this is a dead end. */
export function* pressingOn({ exits, searchTurns }: SurroundingsView, mayDescend = true): Generator<TableCommand> {
  for (const exit of exits) if (exit.unexplored && (mayDescend || !leadsDown(exit))) yield* passing(exit);
  if (exits.length === 1 && searchTurns > 0 && searchTurns <= LONGEST_SEARCH) yield SEARCH;
}

/** For a party with no known way home: anything at all that might open one. */
export function* castingAbout(surroundings: SurroundingsView): Generator<TableCommand> {
  const { exits, searchTurns, landmarks } = surroundings;
  yield* pressingOn(surroundings);
  yield go('onward');
  if (searchTurns > 0) yield SEARCH;
  for (const { name } of exits) yield go(name);
  for (const { label } of landmarks) yield go(label);
}
