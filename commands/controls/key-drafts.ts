import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Play } from '../../src/crawl/play.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import { fieldsThatFit, filledForm } from '../../src/render/key/forms.ts';
import { CHANGED_SINCE, notUnderstood } from '../../src/render/key/previews.ts';
import type { Button } from '../../src/render/message.ts';
import { defineCommand } from '../kit/command.ts';
import { type Intent, seated } from '../kit/context.ts';
import { EDITORS, FORMS, type FormName } from '../kit/key-editors.ts';
import { type Option, oneOf, optional, text } from '../kit/options.ts';

// A form's answers are too long for a button, so they wait in the store as a draft until they are saved.

const fieldsSchema = z.record(z.string(), z.string());
const draftSchema = z.object({ form: z.enum(FORMS), at: z.string(), before: fieldsSchema, fields: fieldsSchema });
const draftOption = { draft: text('What was previewed') };

/** Unlike a slash command's text, it keeps its lines. */
const answer: Option<string | undefined> = optional({
  ...text('A field of a form'),
  schema: z
    .string()
    .max(4000)
    .transform((typed) =>
      typed
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n]/gu, ' ')
        .trim(),
    ),
});

const answers: Record<string, Option<string | undefined>> = Object.fromEntries(
  Object.values(EDITORS).flatMap(({ layout }) => Object.keys(layout).map((name) => [name, answer])),
);

export function openForm(play: Play, form: FormName, at: string, fields = EDITORS[form].current(play, at)): Intent {
  const { title, layout } = EDITORS[form];
  return { form: filledForm(title(play, at), layout, fields, { command: 'key-preview', options: { form, at } }) };
}

export const keyPreview = defineCommand({
  name: 'key-preview',
  refereeOnly: true,
  options: { ...answers, form: oneOf('Which form', FORMS), at: text('Its room or door') },
  async run({ form, at, ...given }, context) {
    const { play } = seated(context);
    const { current, layout, preview } = EDITORS[form];
    const before = current(play, at);
    const fields = { ...before };
    for (const name of fieldsThatFit(layout, fields)) fields[name] = (given as Record<string, string>)[name] ?? '';
    const options = { draft: await context.records.setDraft({ form, at, before, fields }) };
    const change: Button = { label: 'Change', command: 'key-reopen', options };
    try {
      const save: Button = { label: 'Save', command: 'key-save', options, style: 'success' };
      return { show: { ...(await preview(play, at, fields)), buttons: [save, change] }, replacing: true };
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason.code !== 'unreadable') throw error;
      const problem = notUnderstood(error.reason);
      return { show: { text: problem, tone: 'plain', buttons: [{ ...change, style: 'primary' }] }, replacing: true };
    }
  },
});

export const keyReopen = defineCommand({
  name: 'key-reopen',
  refereeOnly: true,
  options: draftOption,
  async run({ draft }, context) {
    const { form, at, fields } = draftSchema.parse(await context.records.draft(draft));
    return openForm(seated(context).play, form, at, fields);
  },
});

export const keySave = defineCommand({
  name: 'key-save',
  refereeOnly: true,
  secretOptions: false,
  options: draftOption,
  async run({ draft }, context) {
    const { form, at, before, fields } = draftSchema.parse(await context.records.draft(draft));
    const { command, current, saved } = EDITORS[form];
    if (!isDeepStrictEqual(current(seated(context).play, at), before)) {
      const change = { label: 'Change', command: 'key-reopen', options: { draft } };
      return { show: { text: CHANGED_SINCE, tone: 'plain', buttons: [change] } };
    }
    return { play: command(at, fields), reply: ({ play }) => saved(play, at) };
  },
});
