import { z } from 'zod';
import type { Message } from '../../src/render/message.ts';
import { answerForm, LONGEST_SPEECH, NOTHING_TO_RULE, rulingPanel } from '../../src/render/ruling-panel.ts';
import { scoreSchema } from '../../src/rules/catalogue/entry.ts';
import { type Answer, rulingNumbered, rulingView } from '../../src/table/answers.ts';
import type { Sitting } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag, integer, optional, text } from '../kit/options.ts';

const ruling = integer('Which ruling', 0, Number.MAX_SAFE_INTEGER);

/** `dex`, or with a modifier `dex -4`. */
const checkSchema = z
  .string()
  .transform((given): unknown => given.split(' '))
  .pipe(z.tuple([scoreSchema, z.coerce.number().int().optional()]))
  .transform(([ability, modifier]) => ({ ability, modifier }));

function oldest(sitting: Sitting): Message {
  const [first] = sitting.table.rulings;
  return first ? rulingPanel(rulingView(sitting, first)) : NOTHING_TO_RULE;
}

export const refRulings = defineCommand({
  name: 'ref rulings',
  topic: 'Referee',
  description: 'Answer what the players have tried with /do',
  refereeOnly: true,
  run: (_options, context) => ({ show: oldest(seated(context)) }),
});

/** The button that opens one ruling. */
export const openRuling = defineCommand({
  name: 'ruling',
  refereeOnly: true,
  options: { ruling },
  run(options, context) {
    const sitting = seated(context);
    return { show: rulingPanel(rulingView(sitting, rulingNumbered(sitting, options.ruling))), replacing: true };
  },
});

/** The answers under a ruling. With none given, it asks for words. */
export const rule = defineCommand({
  name: 'rule',
  refereeOnly: true,
  options: {
    ruling,
    yes: flag('Yes or no'),
    check: optional({ ...text('An ability check'), schema: checkSchema }),
    chance: optional(integer('In six', 1, 5)),
    words: optional(text('What happens', { max: LONGEST_SPEECH })),
    privately: flag('As a whisper'),
  },
  run({ ruling: id, yes, check, chance, words, privately }, context) {
    const sitting = seated(context);
    const given: (Answer | undefined)[] = [
      yes === undefined ? undefined : { yes },
      check,
      chance ? { inSix: chance } : undefined,
      words ? { words, privately } : undefined,
    ];
    const answer = given.find(Boolean);
    if (!answer) return { form: answerForm(rulingNumbered(sitting, id), privately) };
    const more = sitting.table.rulings.length > 1;
    return { play: { type: 'rule', options: { ...answer, ruling: id } }, reply: more ? oldest : undefined };
  },
});
