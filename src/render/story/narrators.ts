import type { Markdown } from '../markdown.ts';

/** The English for each kind of event in an area. One that gives nothing adds no line. */
export type Narrators<Event extends { type: string }> = {
  [Type in Event['type']]: (event: Extract<Event, { type: Type }>) => Markdown | undefined;
};
