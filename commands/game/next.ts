import { z } from 'zod';
import { settingSchema } from '../../src/crawl/dungeon/adventure.ts';
import { levelSchema } from '../../src/crawl/dungeon/level.ts';
import type { Imported } from '../../src/importers/index.ts';
import { InputError } from '../../src/input-error.ts';
import { withImportReport } from '../../src/render/import-report.ts';
import { nextPreview } from '../../src/render/record.ts';
import { welcome } from '../../src/render/referee-notes.ts';
import { requireReadyToMoveOn } from '../../src/table/next.ts';
import { isReferee, requireCurrent } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { type Context, type Intent, seated } from '../kit/context.ts';
import { adventureFor, adventureOptions } from '../kit/new-game.ts';
import { flag, text } from '../kit/options.ts';

const adventureSchema = settingSchema.extend({ levels: z.array(levelSchema) });

function moveOn({ adventure, ...read }: Imported, context: Context): Intent {
  const sitting = seated(context);
  return {
    play: { type: 'next', adventure, options: { seed: context.seedAfter(sitting.table) } },
    reply: isReferee(sitting) ? ({ play }) => withImportReport(welcome(play.setting), read) : undefined,
  };
}

export const gameNext = defineCommand({
  name: 'game next',
  description: 'Take the party from town to another adventure',
  demand: 'content',
  secretOptions: true,
  options: { ...adventureOptions('One that comes with the bot, or random'), confirm: flag('Go without asking') },
  async run({ adventure: typed, file, confirm }, context) {
    const sitting = seated(context);
    requireReadyToMoveOn(sitting);
    if (!typed && !file) throw new InputError('Name an adventure, or upload one as the file.');
    const imported = await adventureFor(typed, file, context, context.seedAfter(sitting.table));
    if (confirm) return moveOn(imported, context);
    const { adventure } = imported;
    const options = { draft: await context.records.setDraft(adventure) };
    const yes = { label: 'Move on', command: 'next-confirmed', options, style: 'danger' } as const;
    const preview = nextPreview(sitting, adventure, { ...yes, scene: sitting.table.game.scene });
    return { show: isReferee(sitting) ? withImportReport(preview, imported) : preview };
  },
});

export const nextConfirmed = defineCommand({
  name: 'next-confirmed',
  options: { draft: text('The adventure that was asked about') },
  async run({ draft }, context) {
    requireCurrent(seated(context));
    return moveOn({ adventure: adventureSchema.parse(await context.records.draft(draft)) }, context);
  },
});
