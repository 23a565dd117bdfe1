import type { Adventure } from '../crawl/dungeon/adventure.ts';
import { type Version, versionOf } from '../crawl/state/version.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { decide } from './decide.ts';
import type { TableCommand } from './handlers.ts';
import { goToNext } from './next.ts';
import type { Asker, Sitting } from './sitting.ts';
import { type StartOptions, startGame } from './start.ts';
import type { InPlay } from './state.ts';
import { type TakeUpOptions, takeUp } from './take-up.ts';
import { announceUndo, type UndoOptions } from './undo.ts';

/** Anything that makes a revision. In the log, an adventure is the hashes of its versions. */
export type Act<Given = Adventure> =
  | TableCommand
  | { type: 'start'; options: StartOptions; adventure: Given }
  | { type: 'next'; options: { seed: string }; adventure: Given }
  | { type: 'import'; options: TakeUpOptions }
  | { type: 'undo'; options: UndoOptions };

/** With its user and its time, this is all that it takes to decide an act again. */
export type LoggedAct = Act<string[]> & Pick<Asker, 'scene' | 'moderator'> & { homebrew?: InPlay };

/** The setting first. */
export function versionsOf({ levels, ...setting }: Adventure): Version[] {
  return [setting, ...levels].map(versionOf);
}

/**
 * The one way to a new revision, for the bot and for a replay alike. `sitting` is at the table as it stands: which for an
 * undo is the rewound one, for an import the file's, and for a start none. `base` is the catalogue beneath the
 * adventure's own entries.
 */
export function perform(base: Catalogue, act: Act, asker: Asker, sitting?: Sitting): Sitting {
  if (act.type === 'start') return startGame(base, act.adventure, act.options, asker);
  if (!sitting) throw new Error(`There is no game for the command “${act.type}”.`);
  if (act.type === 'next') goToNext(sitting, base, act.adventure, act.options);
  else if (act.type === 'import') takeUp(sitting, act.options);
  else if (act.type === 'undo') announceUndo(sitting, act.options);
  else decide(sitting, act);
  return sitting;
}
