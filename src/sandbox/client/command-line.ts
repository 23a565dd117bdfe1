import { InputError } from '../../input-error.ts';
import type { Branch, Command, Option } from '../discord/schemas/commands.ts';

/** Something that can be run: a command without subcommands, or one subcommand. */
export interface Runnable {
  /** As typed after the slash: `open door`. */
  name: string;
  description: string;
  command: Command;
  /** The group and subcommand that lead to it. */
  branches: Branch[];
  options: Option[];
}

export interface TypedValue {
  option: Option;
  text: string;
  /** Where in the line the value begins, its opening quote included. */
  start: number;
}

export interface CommandLine {
  runnable: Runnable;
  /** In the order typed. */
  values: TypedValue[];
}

interface Word {
  /** Without its quotes. */
  text: string;
  start: number;
  end: number;
}

/** The words typed for one option, or with no option the bare ones. */
interface Phrase {
  option?: Option;
  start: number;
  words: Word[];
}

const OPTION_NAME = /(\p{L}[-_\p{L}\p{N}]*):/uy;
/** In double quotes, in single quotes (where an apostrophe inside a word does not close them), or bare. */
const WORD = /["“”„]([^"“”]*)["“”](?=\s|$)|['‘’]((?:[^'‘’]|(?<=\S)['‘’](?=\S))*)['‘’](?=\s|$)|\S+/uy;

export function runnables(commands: readonly Command[]): Runnable[] {
  const descend = (command: Command, branches: Branch[]): Runnable[] => {
    const node = branches.at(-1) ?? command;
    const options: Option[] = [];
    const below: Runnable[] = [];
    for (const child of node.options) {
      if ('options' in child) below.push(...descend(command, [...branches, child]));
      else options.push(child);
    }
    const name = [command, ...branches].map((step) => step.name).join(' ');
    return below.length > 0 ? below : [{ name, description: node.description, command, branches, options }];
  };
  return commands.flatMap((command) => descend(command, []));
}

/** The command that a line begins with, if it has got as far as naming one. */
export function findRunnable(all: readonly Runnable[], line: string): Runnable | undefined {
  const typed = `${line.toLowerCase().replace(/\s+/g, ' ')} `;
  return all.find(({ name }) => typed.startsWith(`/${name} `));
}

/** Splits a slash command into its options' texts. It may be unfinished: nothing is demanded or converted here. */
export function parseCommandLine(all: readonly Runnable[], line: string): CommandLine {
  const runnable = findRunnable(all, line);
  if (!runnable) throw unknownCommand(all, line);
  const path = new RegExp(`^(?:\\S+\\s*){${runnable.branches.length + 1}}`).exec(line)?.[0] ?? '';
  const phrases = splitPhrases(runnable, line, path.length);
  const bare = phrases.flatMap(({ option, words }) => (option ? [] : words));
  const unnamed = runnable.options.filter((option) => !phrases.some((phrase) => phrase.option === option));
  if (bare.length > 0 && unnamed.length === 0) {
    throw new InputError(`/${runnable.name} has no option left for "${textOf(line, bare)}".`);
  }
  const values = [...shareOut(bare, unnamed), ...phrases].flatMap(({ option, words, start }) =>
    option ? { option, text: textOf(line, words), start: words[0]?.start ?? start } : [],
  );
  return { runnable, values };
}

function unknownCommand(all: readonly Runnable[], line: string): InputError {
  const [first = ''] = line.toLowerCase().split(/\s/);
  const family = all.filter(({ command }) => `/${command.name}` === first).map(({ name }) => `/${name}`);
  if (family.length > 0) return new InputError(`Unknown command. ${first} needs one of: ${family.join(', ')}.`);
  return new InputError(`Unknown command ${first}.`);
}

function splitPhrases({ name, options }: Runnable, line: string, from: number): Phrase[] {
  let phrase: Phrase = { start: from, words: [] };
  const phrases = [phrase];
  for (let at = from; at < line.length; ) {
    const label = line[at - 1] === ':' ? null : matchAt(OPTION_NAME, line, at);
    const option = options.find((candidate) => candidate.name === label?.[1]?.toLowerCase());
    if (label && option) {
      if (phrases.some((other) => other.option === option)) throw new InputError(`${option.name}: is given twice.`);
      at += label[0].length;
      phrase = { option, start: at, words: [] };
      phrases.push(phrase);
      continue;
    }
    // `note: mind the step` and `https://…` are only text, but `clas:thief` is a slip.
    if (label && /[^\s/]/.test(line[at + label[0].length] ?? '')) {
      const known = options.map((candidate) => candidate.name).join(', ') || 'none';
      throw new InputError(`/${name} has no option "${label[1]}" (it has: ${known}). If that is text, quote it.`);
    }
    const word = matchAt(WORD, line, at);
    if (word) phrase.words.push({ text: word[1] ?? word[2] ?? word[0], start: at, end: at + word[0].length });
    at += word?.[0].length ?? 1;
  }
  return phrases;
}

function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

/** Bare words fill the first option, except that each further required option takes one from the end. */
function shareOut(words: Word[], [first, ...rest]: Option[]): Phrase[] {
  if (words.length === 0) return [];
  const takers = rest.filter(({ required }) => required).slice(0, words.length - 1);
  const kept = words.length - takers.length;
  return [
    { option: first, start: 0, words: words.slice(0, kept) },
    ...takers.map((option, index) => ({ option, start: 0, words: words.slice(kept + index, kept + index + 1) })),
  ];
}

/** Quotes round a whole value are dropped; quotes among other words are part of the text. */
function textOf(line: string, words: Word[]): string {
  const [first] = words;
  if (!first) return '';
  return words.length === 1 ? first.text : line.slice(first.start, words.at(-1)?.end);
}

/** A value written so that it is read back whole. */
export function quote(value: string): string {
  if (!/[\s:"“”'‘’]/.test(value)) return value;
  return /["“”]/.test(value) ? `'${value}'` : `"${value}"`;
}
