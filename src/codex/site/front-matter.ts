import { parseDocument } from 'yaml';
import { z } from 'zod';
import { fold } from '../../rules/names.ts';
import type { FaultList } from '../fault.ts';

const FRONT_MATTER = /^\s*--- *\n((?:\s*#.*\n)*\s*[\w -]+:[\s\S]*?)\n(?:---|\.\.\.) *(?=\n|$)/;

const matterSchema = z.record(z.string(), z.unknown());

export interface FrontMatter {
  /** Keys and values folded as names are. A list gives a pair for each of its values. */
  settings: [string, string][];
  title?: string;
  /** The text with blank lines in place of the front matter. */
  rest: string;
}

/** Gives nothing if it cannot be read, for it may have been meant to keep the page secret. */
export function frontMatterOf(text: string, faults: FaultList): FrontMatter | undefined {
  const [whole, source] = FRONT_MATTER.exec(text) ?? [];
  if (!whole || !source) return { settings: [], rest: text };
  const yaml = parseDocument(source, { schema: 'failsafe', prettyErrors: false });
  const matter = yaml.errors.length > 0 ? undefined : matterSchema.safeParse(unlessBadAlias(() => yaml.toJS())).data;
  if (!matter) {
    const problem = yaml.errors[0]?.message ?? 'It is no list of “name: value” lines';
    return void faults.error(1, `The front matter cannot be read, so the page is left out. ${problem}.`);
  }
  return {
    settings: Object.entries(matter).flatMap(([key, values]) =>
      [values].flat().map((value): [string, string] => [fold(key), fold(String(value ?? ''))]),
    ),
    title: z.string().safeParse(matter.title).data,
    rest: whole.replace(/.+/g, '') + text.slice(whole.length),
  };
}

function unlessBadAlias(read: () => unknown): unknown {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
}
