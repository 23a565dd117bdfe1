import { z } from 'zod';
import type { FaultList } from '../codex/fault.ts';
import { problemAt } from '../codex/fault.ts';

export const JSON_LIMITS = { characters: 8_000_000, entries: 50_000, faults: 20 } as const;

/** Whether the text is a JSON object with this key, judged without parsing so that a damaged file is still known. */
export function hasKey(text: string, key: string): boolean {
  return /^\s*(?:\{|\/[/*]|```json)/.test(text) && text.includes(`"${key}"`);
}

/** A list that may be null or absent. */
export function listOrNone<Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z
    .array(entry)
    .max(JSON_LIMITS.entries)
    .nullish()
    .transform((list) => list ?? []);
}

/** A value's fault is placed by its path, since exports are often one long line. */
export function conform<Value>(value: unknown, schema: z.ZodType<Value>, faults: FaultList): Value | undefined {
  const { data, error } = schema.safeParse(value);
  for (const { path, message } of error?.issues.slice(0, JSON_LIMITS.faults) ?? []) {
    faults.error(1, problemAt(path, message));
  }
  return data;
}

export function readJson<Value>(text: string, schema: z.ZodType<Value>, faults: FaultList): Value | undefined {
  if (text.length > JSON_LIMITS.characters) {
    faults.error(1, `The file is over ${JSON_LIMITS.characters} characters long.`);
    return undefined;
  }
  const json = text.replace(/^\uFEFF/, '');
  try {
    return conform(JSON.parse(json), schema, faults);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /at position (\d+)/.exec(error.message)?.[1] ?? 0;
    const line = json.slice(0, Number(position)).split('\n').length;
    faults.error(line, 'The file is not valid JSON: it has been cut short or edited.', 'Export it again.');
    return undefined;
  }
}
