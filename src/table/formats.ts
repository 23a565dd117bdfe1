/** Turns a document of one format into one of the next. It has not been checked yet, and the step may change it in place. */
export type Step = (document: Record<string, unknown>) => Record<string, unknown>;

/** A kind of JSON document that outlives the version that wrote it. */
export interface Format {
  name: string;
  /** The field that holds the format's number. */
  field: string;
  current: number;
  /** Oldest first. The last arrives at the current format. */
  steps: Step[];
}

/** Only a later Delvepost knows what the document means, so nothing may be done with it. */
export class NewerFormat extends Error {
  constructor({ name, current }: Format, found: number) {
    super(`is in ${name} format ${found}, from a newer Delvepost. This one reads up to format ${current}`);
  }
}

/** The document in the current format. One with no format that ever was is left for its schema to refuse. */
export function upgraded(format: Format, json: unknown): unknown {
  const { field, current, steps } = format;
  let document = json as Record<string, unknown>;
  const found = document?.[field];
  if (found === current || typeof found !== 'number' || !Number.isInteger(found)) return json;
  if (found > current) throw new NewerFormat(format, found);
  if (found < current - steps.length) return json;
  for (const [index, step] of steps.slice(found - current).entries())
    document = { ...step(document), [field]: found + index + 1 };
  return document;
}
