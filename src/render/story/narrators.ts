import type { Named } from '../../crawl/named.ts';
import { headline } from '../../rules/names.ts';
import type { Markdown } from '../markdown.ts';
import { who } from '../words.ts';

/** The English for each kind of event in an area. One that gives nothing adds no line. */
export type Narrators<Event extends { type: string }> = {
  [Type in Event['type']]: (event: Extract<Event, { type: Type }>) => Markdown | undefined;
};

/** A creature at the start of a sentence. A character's name keeps the letters its player gave it. */
export function subject(creature: Named): string {
  return creature.kind === 'monster' ? headline(who(creature)) : creature.name;
}
