import { z } from 'zod';
import { Refusal } from '../../src/crawl/refusal.ts';
import { undoPreview } from '../../src/render/record.ts';
import { mayHost } from '../../src/table/start.ts';
import { hasSameDice } from '../../src/table/undo.ts';
import { defineCommand } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { flag, integer, optional, text } from '../kit/options.ts';

const MOST_STEPS = 50;

const draftSchema = z.object({
  /** The latest revision that was shown as lost. */
  from: z.int(),
  options: z.object({ to: z.int(), reason: z.string().optional(), sameDice: z.boolean() }),
});

/** A bug must not freeze a game that has no referee, or whose referee is away. */
function hostOfParkedGame({ records, sitting }: Context): boolean {
  return records.parked && !!sitting && mayHost(sitting);
}

export const refUndo = defineCommand({
  name: 'ref undo',
  topic: 'Referee',
  description: 'Take back the latest commands',
  refereeOnly: true,
  alsoAllowed: hostOfParkedGame,
  options: {
    steps: optional(integer('How many. One by default', 1, MOST_STEPS)),
    reason: optional(text('Why, for the channel', { max: 300 })),
    same_dice: flag('Let the dice fall as they did before'),
    confirm: flag('Do it without asking'),
  },
  async run({ steps = 1, reason, same_dice: sameDice = false, confirm }, { records }) {
    const undoable = await records.undoable();
    const [latest] = undoable;
    const earliest = undoable[steps - 1];
    if (!latest) throw new Refusal({ code: 'nothing-to-undo' });
    if (!earliest) throw new Refusal({ code: 'undo-too-far', most: undoable.length });
    const options = { to: earliest.after, reason, sameDice };
    if (confirm) return { play: { type: 'undo', options } };

    const draft = await records.setDraft({ from: latest.revision, options });
    const then = await records.rewound(options);
    const yes = { label: 'Undo', command: 'undo-confirmed', options: { draft }, style: 'danger' } as const;
    return { show: undoPreview(undoable.slice(0, steps), then, hasSameDice(then.table), yes) };
  },
});

export const undoConfirmed = defineCommand({
  name: 'undo-confirmed',
  refereeOnly: true,
  alsoAllowed: hostOfParkedGame,
  options: { draft: text('What was previewed') },
  async run({ draft }, { records }) {
    const { from, options } = draftSchema.parse(await records.draft(draft));
    const undoable = await records.undoable();
    const asPreviewed = undoable[0]?.revision === from && undoable.some(({ after }) => after === options.to);
    if (!asPreviewed) throw new Refusal({ code: 'superseded' });
    return { play: { type: 'undo', options } };
  },
});
