import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { fold } from '../../rules/names.ts';
import { type Brew, isReplaceable } from '../../table/homebrew.ts';
import { blocksOf } from '../document.ts';
import { draftEntries } from '../entries/draft.ts';
import { readEntries, type Source } from '../entries/index.ts';
import { MONSTER_FIELDS } from '../entries/monster.ts';
import { specFor } from '../entries/reading.ts';
import { type Fault, FaultList } from '../fault.ts';
import { KINDS, SINGULAR } from '../kinds.ts';
import { sourceOf } from '../source.ts';
import { excessesOf, HOMEBREW_LIMITS } from './limits.ts';
import { foldersOf, type TextFile } from './unpack.ts';

/** Where entries are to be added, and by whom. */
export interface Destination {
  shipped: Catalogue;
  /** With the server's homebrew. */
  catalogue: Catalogue;
  /** The keys of the entries there that this user may not change. */
  locked: readonly string[];
  manager: boolean;
}

export interface Candidate {
  brew: Brew;
  replaces?: 'shipped' | 'homebrew';
  /** The labels of a monster's fields that were left out: those that follow from its hit dice, and the rest. */
  derived: string[];
  defaulted: string[];
}

const DERIVED = ['thac0', 'saves', 'xp'] as const;
const DEFAULTED = ['movement', 'morale', 'alignment', 'numberAppearing', 'treasure'] as const;

function leftOut({ kind, section }: Source, keys: readonly (keyof typeof MONSTER_FIELDS)[]): string[] {
  if (kind !== 'monsters') return [];
  const given = blocksOf(section, 'field').map((field) => specFor(field, MONSTER_FIELDS)?.[0]);
  return keys.filter((key) => !given.includes(key)).map((key) => MONSTER_FIELDS[key].labels[0]);
}

/** Why an entry cannot have its id or its name, and what to do about that. */
function clashOf(
  { kind, entry }: Brew,
  { shipped, catalogue, locked, manager }: Destination,
): [string, string] | undefined {
  const rename = 'Give yours another heading and file name.';
  if (locked.includes(`${kind}/${entry.id}`))
    return [
      `Someone else added the ${SINGULAR[kind]} “${entry.id}”, and only they or a server manager can change it.`,
      rename,
    ];
  const own = shipped[kind].find(entry.id);
  if (own && !isReplaceable(kind, entry.id)) return [`The bot has its own ${SINGULAR[kind]} “${own.name}”.`, rename];
  if (own) return manager ? undefined : [`Only a server manager can replace the table “${own.name}”.`, rename];
  const names = [entry.id, entry.name, ...entry.aliases].map(fold);
  const namesake = catalogue[kind].all.find(
    ({ id, name, aliases }) => id !== entry.id && [id, name, ...aliases].some((one) => names.includes(fold(one))),
  );
  return (
    namesake && [`The ${SINGULAR[kind]} “${namesake.name}” (${namesake.id}.md) already answers to that name.`, rename]
  );
}

/** The sources that the server could take. The others are dropped now, so that whatever needs them is dropped too. */
function admissible(sources: Source[], destination: Destination): Source[] {
  // Reading reports faults, which the real reading will do again.
  const trials = sources.map((source) => ({ ...source, faults: new FaultList(source.faults.file) }));
  const refused = new Set<Source>();
  for (const { entry, reading } of draftEntries(trials, destination.catalogue).drafts) {
    const source = sources[trials.indexOf(reading.source)] as Source;
    const brew = { kind: source.kind, entry } as Brew;
    const clash = clashOf(brew, destination);
    const excesses = excessesOf(brew);
    if (clash) source.faults.error(source.section.line, ...clash);
    for (const excess of excesses) source.faults.error(source.section.line, excess);
    if (clash || excesses.length > 0) refused.add(source);
  }
  return sources.filter((source) => !refused.has(source));
}

function sourceIn({ name, text }: TextFile, faults: FaultList): Source | undefined {
  if (text.length > HOMEBREW_LIMITS.file)
    faults.error(1, `The file is over ${HOMEBREW_LIMITS.file} characters long.`, 'Keep to one entry a file.');
  else if (text.includes('\0')) faults.error(1, 'The file is not text in UTF-8.', 'Upload Markdown, or a zip of it.');
  else {
    const source = sourceOf(text, faults, foldersOf(name));
    // Such as a `rules` block that could not be read, without which the entry would be another.
    return faults.errorCount === 0 ? source : undefined;
  }
  return undefined;
}

/** The sound entries among some files, and the faults of the others. */
export function readHomebrew(
  files: readonly TextFile[],
  destination: Destination,
): { candidates: Candidate[]; faults: Fault[] } {
  const { shipped, catalogue } = destination;
  const opened = files.map((file) => ({ file, faults: new FaultList(file.name) }));
  const sources = admissible(
    opened.flatMap(({ file, faults }) => sourceIn(file, faults) ?? []),
    destination,
  );
  const content = readEntries(sources, catalogue, { instead: true });
  const candidates = KINDS.flatMap((kind) =>
    content[kind].map((entry): Candidate => {
      const source = sources.find((one) => one.kind === kind && one.id === entry.id) as Source;
      const present = catalogue[kind].find(entry.id);
      return {
        brew: { kind, entry } as Brew,
        replaces: present && (shipped[kind].find(entry.id) ? 'shipped' : 'homebrew'),
        derived: leftOut(source, DERIVED),
        defaulted: leftOut(source, DEFAULTED),
      };
    }),
  );
  return { candidates, faults: opened.flatMap(({ faults }) => faults.all) };
}
