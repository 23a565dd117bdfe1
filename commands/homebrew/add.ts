import { z } from 'zod';
import { LONGEST_STAT_LINE } from '../../src/importers/stat-line/index.ts';
import { InputError } from '../../src/input-error.ts';
import { answerForm, CANCELLED, PASTE_FORM, saved } from '../../src/render/homebrew/shelves.ts';
import { defineCommand } from '../kit/command.ts';
import { lineToken, shown } from '../kit/homebrew-offer.ts';
import { optional, text, upload } from '../kit/options.ts';

export const homebrewAdd = defineCommand({
  name: 'homebrew add',
  topic: 'Workshop',
  description: 'Add a monster, spell, item, class or table. With no file, paste a stat line',
  demand: 'content',
  options: { file: optional(upload('A Markdown file, or a zip of a folder of them')) },
  run: async ({ file }, context) => (file ? shown(context, await context.workshop.offer(file)) : { form: PASTE_FORM }),
});

export const homebrewPaste = defineCommand({
  name: 'homebrew-paste',
  // Its line breaks are kept, since they may be all that parts the figures from the prose.
  options: { line: { ...text('The stat line'), schema: z.string('it is empty').max(LONGEST_STAT_LINE) } },
  run: async ({ line }, context) => shown(context, await context.workshop.offer({ line, answers: {} })),
});

export const homebrewAnswer = defineCommand({
  name: 'homebrew-answer',
  options: {
    about: text('Which stat line'),
    topic: text('Which question'),
    label: optional(text('What to call the answer in a form')),
    answer: optional(text('The answer', { max: 300 })),
  },
  async run({ about, topic, label, answer }, context) {
    const pending = await context.workshop.pending();
    if (!('line' in pending) || lineToken(pending.line) !== about)
      throw new InputError('You have offered something else since then. Paste that line again with /homebrew add.');
    if (label) return { form: answerForm({ about, topic }, label) };
    const answers = answer ? { ...pending.answers, [topic]: answer } : pending.answers;
    return shown(context, await context.workshop.offer({ ...pending, answers }));
  },
});

export const homebrewSave = defineCommand({
  name: 'homebrew-save',
  options: { token: text('What was shown') },
  async run({ token }, context) {
    const outcome = await context.workshop.save(token);
    return 'saved' in outcome ? { show: saved(outcome.saved), replacing: true } : shown(context, outcome, true);
  },
});

export const homebrewCancel = defineCommand({
  name: 'homebrew-cancel',
  async run(_, { workshop }) {
    await workshop.withdraw();
    return { show: CANCELLED, replacing: true };
  },
});
