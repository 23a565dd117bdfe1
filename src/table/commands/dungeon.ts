import { editGate } from '../../crawl/editing/edit-gate.ts';
import { editContents, editText } from '../../crawl/editing/edit-room.ts';
import { importAdventure } from '../../crawl/editing/import.ts';
import { generate } from '../../crawl/generate/command.ts';
import { stockAddressed, stockDepth, stockOneRoom } from '../../crawl/referee/stock.ts';
import { forReferee, type Handlers } from '../roles.ts';

export const dungeonCommands = {
  'stock-level': { run: forReferee(stockDepth) },
  'stock-room': { run: forReferee(stockOneRoom) },
  'stock-addressed': { run: forReferee(stockAddressed) },
  generate: { run: forReferee(generate) },
  'import-dungeon': { run: forReferee(importAdventure) },
  'edit-text': { run: forReferee(editText) },
  'edit-contents': { run: forReferee(editContents) },
  'edit-gate': { run: forReferee(editGate) },
} satisfies Handlers;
