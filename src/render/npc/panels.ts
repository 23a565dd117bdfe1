import { figuresOf } from '../../codex/npc/figures.ts';
import type { Answered, Interview } from '../../codex/npc/interview.ts';
import { LONGEST_NPC_NAME, type Question } from '../../codex/npc/question.ts';
import { type Markdown, md, paragraphs } from '../markdown.ts';
import type { Button, Form, Menu, Message } from '../message.ts';
import { dotted } from '../players/figures.ts';
import { sheet } from '../players/sheet.ts';
import { statBlock } from './stat-block.ts';

const MOST_BUTTONS = 10;
const MENU = 25;

/** What every control of the builder carries: the trail of answers, and the name. */
type Carried = { t: string; n: string | undefined };

export interface Progress {
  carried: Carried;
  settled: Answered[];
  level: number | undefined;
  /** Whether there is an answer to go back on. */
  begun: boolean;
}

type Entries = Menu['entries'];
type Digit = (number: number) => string;

function soFar({ settled, level }: Progress): Markdown {
  return dotted(level !== undefined && `Level ${level}`, ...settled.map(({ answer }) => answer));
}

function panel(prompt: Markdown, progress: Progress, entries: Entries, page: number, others: Button[]): Message {
  const { carried, begun } = progress;
  const say = { command: 'npc-say', options: carried };
  const few = entries.length <= MOST_BUTTONS;
  const pages = Math.ceil(entries.length / MENU);
  const shown = entries.slice(page * MENU, (page + 1) * MENU);
  const more = { label: 'More choices', command: 'npc-on', options: { ...carried, p: (page + 1) % pages } };
  const placeholder = pages > 1 ? `Choose (${page + 1} of ${pages})` : 'Choose';
  return {
    title: 'A new NPC',
    text: paragraphs(soFar(progress), prompt),
    tone: 'secret',
    buttons: [
      ...(few ? entries : []).map(
        ({ label, value }): Button => ({ ...say, label, options: { ...carried, p: value }, style: 'primary' }),
      ),
      ...(pages > 1 ? [more] : []),
      ...others,
      ...(begun ? [{ label: 'Back', command: 'npc-back', options: carried }] : []),
    ],
    menus: few ? [] : [{ ...say, placeholder, fills: 'p', entries: shown }],
  };
}

export function levelPanel(highest: number, progress: Progress, digit: Digit, page: number): Message {
  const entries = Array.from({ length: highest }, (_, at) => ({ label: `Level ${at + 1}`, value: digit(at + 1) }));
  return panel(md`**Which level?**`, progress, entries, page, []);
}

export function questionPanel(question: Question, progress: Progress, digit: Digit, page: number): Message {
  const { options = [], topic, prompt, suggestion, level } = question;
  const { carried } = progress;
  const entries = options.flatMap(({ label, barred }, at) => (barred ? [] : { label, value: digit(at) }));
  const own = entries.find(({ label }) => label === suggestion)?.value ?? digit(0);
  const offersOwn = topic === 'name' || entries.length > MOST_BUTTONS;
  const others: (Button | false)[] = [
    topic === 'name' && { label: 'Type a name', command: 'npc-name', options: carried, style: 'primary' },
    offersOwn && { label: `Take ${suggestion}`, command: 'npc-say', options: { ...carried, p: own } },
    progress.level !== undefined && { label: 'Pick the rest for me', command: 'npc-end', options: carried },
  ];
  const asked = md`${topic === 'spell' && `At level ${level}. `}**${prompt}**`;
  return panel(
    asked,
    progress,
    entries,
    page,
    others.filter((button) => button !== false),
  );
}

export function nameForm(carried: Carried): Form {
  const fields = [{ name: 'typed', label: 'Name', maxLength: LONGEST_NPC_NAME, required: true }];
  return { command: 'npc-name', options: carried, title: 'Name the NPC', fields };
}

/** The sheet to read on a phone, with the stat block as a file. */
export function finished({ catalogue, npc, seed }: Interview, { carried }: Progress, open: boolean): Message {
  const { name, text } = statBlock(catalogue, npc);
  const view = figuresOf(catalogue, npc.character);
  const choose = { label: 'Choose the rest myself', command: 'npc-on', options: { ...carried, p: 0 } };
  return {
    title: view.name,
    text: sheet({ ...view, purse: 0 }).text,
    footer: `Worth ${view.worth.toLocaleString('en-GB')} XP. Seed ${seed}. The file is a monster entry, for this server’s homebrew or an adventure.`,
    tone: 'secret',
    file: { name, bytes: new TextEncoder().encode(text) },
    buttons: [
      { label: 'Save to this server', command: 'npc-keep', options: carried, style: 'success' },
      open ? choose : { label: 'Back', command: 'npc-back', options: carried },
    ],
  };
}
