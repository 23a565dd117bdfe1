import { z } from 'zod';
import { type Adventure, settingSchema } from '../../src/crawl/dungeon/adventure.ts';
import { levelSchema } from '../../src/crawl/dungeon/level.ts';
import { IMPORT_MODES, importOutcomes } from '../../src/crawl/editing/import.ts';
import { addressOf } from '../../src/crawl/referee/addresses.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import { withImportReport } from '../../src/render/import-report.ts';
import { importQuestion } from '../../src/render/key/previews.ts';
import type { Message } from '../../src/render/message.ts';
import type { Sitting } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { type Intent, seated } from '../kit/context.ts';
import { newsOf } from '../kit/key.ts';
import { oneOf, optional, text, upload } from '../kit/options.ts';

const draftSchema = z.object({
  adventure: settingSchema.extend({ levels: z.array(levelSchema) }),
  levels: z.array(z.string()),
});

const mode = oneOf('Beside what is there, or in place of what is unexplored. You are asked by default', IMPORT_MODES);

function imported({ play }: Sitting): Message {
  const event = play.told.map((told) => told.event).find((one) => one.type === 'dungeon-imported');
  const level = play.levels.get(event?.first ?? '');
  const stock = level && {
    label: `Stock level ${level.number}`,
    command: 'key-stock',
    options: { level: addressOf(level, 'whole') },
  };
  return { text: newsOf(play), tone: 'secret', buttons: stock && [stock] };
}

function carryOut(adventure: Adventure, how: (typeof IMPORT_MODES)[number], reply = imported): Intent {
  return { play: { type: 'import-dungeon', options: { adventure, mode: how } }, reply };
}

export const dungeonImport = defineCommand({
  name: 'dungeon import',
  description: 'Bring a map or an adventure into this game. Nothing explored is wiped',
  demand: 'content',
  refereeOnly: true,
  options: { file: upload('An adventure or a map, in any format that the bot reads'), mode: optional(mode) },
  async run({ file, mode: how }, context) {
    const { play } = seated(context);
    const { adventure, ...read } = await context.importUpload(file);
    if (how) return carryOut(adventure, how, (sitting) => withImportReport(imported(sitting), read));
    const outcomes = importOutcomes(play, adventure);
    const draft = await context.records.setDraft({ adventure, levels: [...play.levels.keys()] });
    return { show: withImportReport(importQuestion(adventure.title, outcomes, draft), read) };
  },
});

export const dungeonImported = defineCommand({
  name: 'dungeon-imported',
  refereeOnly: true,
  secretOptions: false,
  options: { draft: text('The file that was asked about'), mode },
  async run({ draft, mode: how }, context) {
    const { adventure, levels } = draftSchema.parse(await context.records.draft(draft));
    // A second tap on Add must not add it twice.
    if (String(levels) !== String([...seated(context).play.levels.keys()]))
      throw new Refusal({ code: 'levels-changed' });
    return carryOut(adventure, how);
  },
});
