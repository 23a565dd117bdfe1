import type { Told } from '../crawl/events.ts';
import { Refusal } from '../crawl/refusal.ts';
import type { Motion } from '../crawl/table-events.ts';
import { HOURS } from './pace-state.ts';
import { isAbsent } from './presence.ts';
import { isReferee, requireReferee, type Sitting } from './sitting.ts';
import type { Table } from './state.ts';

type Held = NonNullable<Table['held']>;

/** Whether the referee wants a look before this user's command meets anything. */
export function holdsEncounters(sitting: Sitting): boolean {
  const { settings, referee, game } = sitting.table;
  return (
    settings.holdEncounters &&
    referee !== undefined &&
    !game.encounter &&
    !isReferee(sitting) &&
    !isAbsent(sitting, referee)
  );
}

export function foesMet(told: readonly Told[]): Held['foes'] {
  return told
    .flatMap(({ event }) => (event.type === 'met' ? event.foes : []))
    .map(({ name, plural, count }) => ({ name, plural, count }));
}

export function holdForReferee(
  { table, play, user, at }: Sitting,
  command: Motion['command'],
  foes: Held['foes'],
): void {
  const due = at + table.settings.waitHours * HOURS;
  table.held = { by: user, command, foes, scene: table.game.scene, opened: at, due };
  play.tell({ type: 'held', referee: table.referee ?? '' });
}

/** Lets the held command go ahead, as it does by itself at its deadline. */
export function letThrough(sitting: Sitting): void {
  const { held } = sitting.table;
  if (!held) throw new Refusal({ code: 'nothing-held' });
  sitting.table.held = undefined;
  sitting.approved = { by: held.by, command: held.command, seenByReferee: true };
}

export function release(sitting: Sitting, _options: object): void {
  requireReferee(sitting);
  letThrough(sitting);
}
