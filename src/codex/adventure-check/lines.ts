import { outlineOf } from '../adventure/outline.ts';
import { readDocument } from '../document.ts';
import { FaultList } from '../fault.ts';

/** A level's id with a room's key, or the name of a part of the story. */
export type Site = { level: string; room?: string } | { part: string };

export interface Warning {
  site: Site;
  message: string;
  suggestion: string;
}

/** Finds the line of a site's heading in a Markdown adventure. */
export function linesIn(markdown: string): (site: Site) => number {
  const unheeded = new FaultList('');
  const document = readDocument(markdown, unheeded);
  const [top = document, ...later] = document.sections;
  const { levels, story } = outlineOf(top, later, unheeded);
  const parts = story.flatMap((part) => [part, ...part.objectives]);
  return (site) => {
    if ('part' in site) return parts.find(({ name }) => name === site.part)?.section.line ?? 1;
    const level = levels.find(({ id }) => id === site.level);
    return (level?.rooms.find(({ key }) => key === site.room) ?? level)?.section.line ?? 1;
  };
}
