import type { ImportOutcome, KeyEvent } from '../../crawl/editing/events.ts';
import { lines, list, type Markdown, md } from '../markdown.ts';
import { counted } from '../words.ts';
import type { Narrators } from './narrators.ts';

const FATES: Record<keyof ImportOutcome, string> = {
  added: 'New',
  replaced: 'Unexplored, and replaced',
  updated: 'Explored, so changed only ahead of the party',
  kept: 'Explored, and kept as it is, since the file has no such map',
  removed: 'Unexplored, and removed',
};

export function importOutcome(outcome: ImportOutcome): Markdown {
  const fates = Object.entries(FATES) as [keyof ImportOutcome, string][];
  return lines(...fates.map(([fate, words]) => outcome[fate].length > 0 && md`- ${words}: ${list(outcome[fate])}.`));
}

export const keying: Narrators<KeyEvent> = {
  'level-stocked': ({ only, rooms, keyed, visited }) => {
    if (only && rooms.length > 0) return md`**Rolled room ${only}.**`;
    if (only)
      return md`**Room ${only} is left alone**, because ${keyed > 0 ? 'it has its contents already' : 'the party has been there'}.`;
    const spared = list([keyed > 0 && counted(keyed, 'keyed room'), visited > 0 && counted(visited, 'visited room')]);
    const done =
      rooms.length > 0 ? md`**Stocked ${counted(rooms.length, 'room')}.**` : md`**Nothing is left to stock.**`;
    return md`${done}${keyed + visited > 0 && md` Left alone: ${spared}.`}`;
  },
  'dungeon-imported': ({ title, outcome }) => lines(md`**Imported ${title}.**`, importOutcome(outcome)),
};
