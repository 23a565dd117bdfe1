import { SCORES } from '../rules/catalogue/entry.ts';
import { shortened } from '../rules/names.ts';
import type { RulingView } from '../table/answers.ts';
import type { Ruling } from '../table/ruling-state.ts';
import { lines, md, moment, paragraphs, prose } from './markdown.ts';
import type { Button, Form, Menu, Message } from './message.ts';
import { withNotes } from './referee-notes.ts';
import { questionText } from './story/rulings.ts';
import { signed } from './words.ts';

/** The most that the referee says at once. */
export const LONGEST_SPEECH = 1500;

const DIFFICULTIES = { easy: -4, hard: 4 };
const CHANCES = [1, 2, 3, 4, 5];

export const NOTHING_TO_RULE: Message = { text: md`Nothing is waiting for a ruling.`, tone: 'secret' };

function answers({ id, scores, ability: suggested, by }: Ruling): Button[] {
  const answer = (label: string, options: Button['options'], style?: Button['style']): Button => ({
    label,
    command: 'rule',
    options: { ruling: id, ...options },
    style,
  });
  const checks = SCORES.map((score) =>
    answer(`${score.toUpperCase()} ${scores?.[score]}`, { check: score }, score === suggested ? 'primary' : undefined),
  );
  return [
    answer('Yes', { yes: true }, 'success'),
    answer('No', { yes: false }, 'danger'),
    answer('Narrate', {}),
    ...(by ? [answer('Whisper', { privately: true })] : []),
    ...(scores ? checks : []),
    ...CHANCES.map((chance) => answer(`${chance}-in-6`, { chance })),
  ];
}

function modifiedChecks({ id, scores }: Ruling): Menu {
  const entries = SCORES.flatMap((score) =>
    Object.entries(DIFFICULTIES).map(([difficulty, modifier]) => ({
      label: `${score.toUpperCase()}, ${difficulty} (${signed(modifier)})`,
      value: `${score} ${modifier}`,
    })),
  );
  const menu = { placeholder: 'An easy or a hard check…', command: 'rule', options: { ruling: id }, fills: 'check' };
  return { ...menu, entries: scores ? entries : [] };
}

export function rulingPanel({ ruling, description, notes, movedOn, number, waiting, next }: RulingView): Message {
  const { question, ability, place, due } = ruling;
  const panel: Message = {
    title: waiting > 1 ? `Ruling ${number} of ${waiting}` : 'Ruling',
    text: paragraphs(
      lines(
        questionText(question),
        question.rules && prose(question.rules),
        ability && md`The player suggests a check of ${ability.toUpperCase()}.`,
        due && md`⏳ The bot rules ${moment(due)}.`,
      ),
      lines(md`**${place}**${movedOn && ', which the party has since left'}`, description && prose(description)),
    ),
    tone: 'secret',
    buttons: [...answers(ruling), ...(next ? [{ label: 'Next', command: 'ruling', options: { ruling: next } }] : [])],
    menus: [modifiedChecks(ruling)],
  };
  return notes ? withNotes(panel, notes) : panel;
}

export function answerForm({ id, question }: Ruling, privately?: boolean): Form {
  const label = privately ? 'What only that player learns' : 'What happens';
  const placeholder = shortened(question.action, 100);
  return {
    title: privately ? 'Whisper' : 'Narrate',
    command: 'rule',
    options: { ruling: id, privately },
    fields: [{ name: 'words', label, placeholder, maxLength: LONGEST_SPEECH, required: true }],
  };
}
