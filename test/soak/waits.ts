import type { Step } from '../../src/forecast/player/playthrough.ts';
import { nextDeadline } from '../../src/table/deadlines.ts';
import { readSnapshot } from '../../src/table/state.ts';
import { awaited } from '../../src/table/window.ts';

/** Every wait has a deadline, a deadline is spent once it has fired, and no round is fought behind the table's back. */
export function auditWaits({ from, move, sitting }: Step): string[] {
  const { table, play } = sitting;
  const before = readSnapshot(from.snapshot);
  const byClock = move.command.type === 'deadline';
  const told = new Set(play.told.map(({ event }) => event.type));
  const faults = {
    'a round waits for nobody': table.game.encounter?.round && awaited(sitting).length === 0,
    'a wait has no deadline': !byClock && [table.window, table.proposal].some((wait) => wait && !wait.due),
    'a deadline changed nothing': byClock && nextDeadline(table) !== null && JSON.stringify(table) === from.snapshot,
    'a round was fought though nobody had posted':
      byClock && told.has('round') && !told.has('carried') && !before.window?.attended,
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? fault : []));
}
