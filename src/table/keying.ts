import { editGate } from '../crawl/editing/edit-gate.ts';
import { editContents, editText } from '../crawl/editing/edit-room.ts';
import { importAdventure } from '../crawl/editing/import.ts';
import { stockAddressed } from '../crawl/referee/stock.ts';
import { forReferee } from './roles.ts';

/** The referee's changes to the dungeon's key. */
export const KEYING_HANDLERS = {
  'stock-addressed': forReferee(stockAddressed),
  'edit-text': forReferee(editText),
  'edit-contents': forReferee(editContents),
  'edit-gate': forReferee(editGate),
  'import-dungeon': forReferee(importAdventure),
};
