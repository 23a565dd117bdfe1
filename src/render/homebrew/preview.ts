import { abilitiesOf, type Handling, handlingOf } from '../../codex/automation.ts';
import { type Fault, isError } from '../../codex/fault.ts';
import type { Candidate } from '../../codex/homebrew/read.ts';
import { SINGULAR } from '../../codex/kinds.ts';
import type { Understood } from '../../importers/submission.ts';
import { shortened } from '../../rules/names.ts';
import { type Inline, joined, lines, type Markdown, md, paragraphs } from '../markdown.ts';
import type { Button, Message, NamedFile } from '../message.ts';
import { summary } from '../players/entry.ts';
import { field } from '../players/figures.ts';
import { statBlock } from '../players/stat-block.ts';
import { counted } from '../words.ts';

/** More than these would take several messages, so the whole account goes in a file. */
const MOST_SHOWN = { entries: 8, faults: 6, abilities: 12 };

export const CANCEL: Button = { label: 'Cancel', command: 'homebrew-cancel' };

const HANDLED: [Handling, string][] = [
  ['automated', 'Runs by itself'],
  ['partly', 'Partly by itself, partly the referee'],
  ['referee', 'Goes to the referee'],
  ['flavour', 'Flavour only'],
];

const REPLACES = {
  homebrew: md`**It replaces this server’s entry of that name.**`,
  shipped: md`**It replaces the bot’s own table in every game on this server,** until it is removed.`,
};

function some(names: string[], most: number): Markdown {
  return joined([...names.slice(0, most), names.length > most && `${names.length - most} more`], ', ');
}

function account({ brew, replaces, derived, defaulted }: Candidate, inFull: boolean): Markdown {
  const { kind, entry } = brew;
  // A class's features are figures of its levels, and a table has none.
  const abilities = kind === 'classes' || kind === 'tables' ? [] : abilitiesOf(entry);
  const handled = HANDLED.map(([handling, label]) => {
    const names = abilities
      .filter(({ rules }) => handlingOf(rules) === handling)
      .map(({ name }) => shortened(name, 60));
    return field(label, some(names, MOST_SHOWN.abilities));
  });
  const levels = kind === 'classes' && `d${entry.hitDie}, ${counted(entry.levels.length, 'level')}`;
  const rows = kind === 'tables' && counted(entry.rows.length, 'row');
  return lines(
    md`**${entry.name}** (${SINGULAR[kind]}): ${levels || rows || summary(brew)}`,
    replaces && REPLACES[replaces],
    inFull && kind === 'monsters' && statBlock(entry),
    field('Derived from hit dice', joined(derived, ', ')),
    field('Not given, so defaults', joined(defaulted, ', ')),
    ...handled,
  );
}

function faultLine({ file, line, message, suggestion }: Fault): Markdown {
  return md`- ${shortened(file, 80)}, line ${line}: ${shortened(`${message} ${suggestion ?? ''}`.trim(), 300)}`;
}

function report({ candidates, faults, remarks }: Understood, most?: typeof MOST_SHOWN): Markdown {
  const section = (title: string, listed: Fault[]): Inline =>
    listed.length > 0 && lines(md`**${title}**`, ...listed.slice(0, most?.faults).map(faultLine));
  const replacing = candidates.filter(({ replaces }) => replaces);
  const first = [...replacing, ...candidates.filter(({ replaces }) => !replaces)];
  return paragraphs(
    ...first.slice(0, most?.entries).map((candidate) => account(candidate, candidates.length === 1)),
    lines(...remarks.map((remark) => md`- ${remark}`)),
    section(candidates.length > 0 ? 'Left out' : 'Faults', faults.filter(isError)),
    section(
      'Worth a look',
      faults.filter((fault) => !isError(fault)),
    ),
  );
}

function fileOf(name: string, text: string): NamedFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** What was understood, and the question whether to save it. */
export function preview(understood: Understood, token: string, outdated = false): Message {
  const { candidates, faults, written } = understood;
  const { length } = candidates;
  const isLong = length > MOST_SHOWN.entries || faults.length > MOST_SHOWN.faults;
  const replaced = candidates.filter(({ replaces }) => replaces).length;
  const save: Button = {
    label: length > 1 ? `Save all ${length}` : 'Save',
    command: 'homebrew-save',
    options: { token },
    style: 'success',
  };
  return {
    title: length > 0 ? 'Add this to the server?' : 'Nothing here can be added',
    text: paragraphs(
      outdated && md`**Nothing was saved, since things have changed. This is how it reads now.**`,
      report(understood, MOST_SHOWN),
      length + faults.length === 0 && md`It holds only index pages. An entry has a heading and fields of its own.`,
      isLong &&
        md`In all: ${counted(length, 'entry', 'entries')} (${replaced} replacing others) and ${counted(faults.length, 'fault')}. The file lists them.`,
    ),
    footer:
      length > 0
        ? `Everyone on this server will be able to look it up.${written ? ' To change anything, edit the file and add that.' : ''}`
        : undefined,
    tone: 'secret',
    buttons: length > 0 ? [save, CANCEL] : [],
    file: [
      ...(written ? [fileOf(written.name, written.text)] : []),
      ...(isLong ? [fileOf('report.md', shortened(report(understood).source, 1_000_000))] : []),
    ],
  };
}
