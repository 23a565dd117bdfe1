import { KINDS, SINGULAR } from '../../codex/kinds.ts';
import { LONGEST_STAT_LINE, type Question } from '../../importers/stat-line/index.ts';
import { type Brew, keyOf } from '../../table/homebrew.ts';
import { lines, list, type Markdown, md, mention } from '../markdown.ts';
import type { Button, Form, Message } from '../message.ts';
import { counted } from '../words.ts';
import { CANCEL } from './preview.ts';

const PER_PAGE = 20;
const MOST_NAMED = 10;

/** A command to try each kind with. */
const USES = { monsters: 'ref spawn', spells: 'cast', items: 'ref give', classes: 'join', tables: 'stock level' };

export const PASTE_FORM: Form = {
  command: 'homebrew-paste',
  title: 'Paste a stat line',
  fields: [
    {
      name: 'line',
      label: 'Stat line',
      placeholder: "Bog wolf: AC 6 [13], HD 3*, Att 1 × bite (1d6 + poison), MV 150' (50'), ML 8",
      maxLength: LONGEST_STAT_LINE,
      required: true,
      paragraph: true,
    },
  ],
};

/** `about` stands for the line in question, so that an old button cannot answer for a newer one. */
export function questionPanel({ topic, prompt, label, options, example }: Question, about: string): Message {
  const answer = { command: 'homebrew-answer', style: 'primary' } as const;
  const buttons: Button[] = options?.map(({ label, value }) => ({
    ...answer,
    label,
    options: { about, topic, answer: value },
  })) ?? [{ ...answer, label: 'Answer', options: { about, topic, label } }];
  return {
    title: 'One question',
    text: lines(prompt, example && md`For example: ${example}`),
    tone: 'secret',
    buttons: [...buttons, CANCEL],
  };
}

export function answerForm(options: { about: string; topic: string }, label: string): Form {
  return {
    command: 'homebrew-answer',
    options,
    title: label,
    fields: [{ name: 'answer', label, maxLength: 300, required: true }],
  };
}

export function labelOfBrew({ kind, entry }: Brew): string {
  return `${entry.name} (${SINGULAR[kind]})`;
}

function named(brews: readonly Brew[]): Markdown {
  const names = brews.slice(0, MOST_NAMED).map(({ entry }) => md`**${entry.name}**`);
  return list([...names, brews.length > MOST_NAMED && `${brews.length - MOST_NAMED} more`]);
}

function note(text: Markdown, buttons?: Button[]): Message {
  return { text, tone: 'secret', buttons };
}

export const CANCELLED = note(md`Cancelled. Nothing has changed.`);

export function saved(brews: readonly Brew[]): Message {
  const uses = KINDS.filter((kind) => brews.some((brew) => brew.kind === kind)).map((kind) => USES[kind]);
  return note(
    md`Saved ${named(brews)} for every game on this server. Try ${list(
      ['lookup', ...uses].map((use) => md`\`/${use}\``),
      'or',
    )}.`,
  );
}

export function removed(brews: readonly Brew[]): Message {
  return note(md`Removed ${named(brews)}. A game in progress keeps whatever it is using.`);
}

export function stillNeeded(brew: Brew, dependants: readonly Brew[], mayRemoveAll: boolean): Message {
  const needed = md`**${brew.entry.name}** is used by ${named(dependants)}.`;
  if (!mayRemoveAll) return note(md`${needed} Not all of that is yours, so ask a server manager.`);
  const count = dependants.length + 1;
  const all: Button = {
    label: `Remove all ${count}`,
    command: 'homebrew remove',
    options: { entry: keyOf(brew), all: true },
    style: 'danger',
  };
  return note(md`${needed} They can only go together.`, [all]);
}

export function listing(entries: readonly { brew: Brew; author: string }[], asked: number): Message {
  const paste: Button = { label: 'Paste a stat line', command: 'homebrew add' };
  if (entries.length === 0)
    return note(
      md`This server has no homebrew yet. \`/homebrew add\` takes a Markdown file, a zip of them or a stat line.`,
      [paste],
    );
  const pages = Math.ceil(entries.length / PER_PAGE);
  const page = Math.min(asked, pages);
  const turn = (label: string, to: number): Button[] =>
    to >= 1 && to <= pages ? [{ label, command: 'homebrew list', options: { page: to } }] : [];
  const shown = entries
    .toSorted((a, b) => keyOf(a.brew).localeCompare(keyOf(b.brew), 'en'))
    .slice((page - 1) * PER_PAGE, page * PER_PAGE);
  return {
    title: 'This server’s homebrew',
    text: lines(
      ...shown.map(({ brew, author }) => md`- **${brew.entry.name}** (${SINGULAR[brew.kind]}), by ${mention(author)}`),
    ),
    footer: `${counted(entries.length, 'entry', 'entries')}${pages > 1 ? `, page ${page} of ${pages}` : ''}`,
    tone: 'plain',
    buttons: [...turn('Previous', page - 1), ...turn('Next', page + 1), paste],
  };
}
