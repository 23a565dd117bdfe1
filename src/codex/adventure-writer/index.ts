import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import { UNNAMED_TOWN } from '../adventure/defaults.ts';
import { paragraphs } from '../adventure/prose.ts';
import { writeEntries } from './entries.ts';
import { LevelWriter } from './level.ts';
import { Places } from './places.ts';
import { StoryWriter } from './story.ts';
import { heading, quotation, refereeNotes } from './text.ts';

/** Paragraphs to a slice of work. */
const SLICE = 25;

/** An adventure as the Markdown that `readMarkdownAdventure` takes back. */
export function writeAdventure(adventure: Adventure): string {
  return `${paragraphs([...partsOf(adventure)])}\n`;
}

/** The same, letting other games go on meanwhile. */
export async function writeAdventureInSlices(adventure: Adventure): Promise<string> {
  const parts: (string | undefined)[] = [];
  for (const part of partsOf(adventure)) if (parts.push(part) % SLICE === 0) await yieldToEventLoop();
  return `${paragraphs(parts)}\n`;
}

function* partsOf({
  title,
  introduction,
  notes,
  town,
  levels,
  story,
  content,
}: Adventure): Generator<string | undefined> {
  const places = new Places(levels);
  const hasDungeons = levels.some(({ dungeon }) => dungeon !== title);
  yield* [heading(1, title), quotation(introduction), refereeNotes(notes)];
  if (town.name !== UNNAMED_TOWN || town.description)
    yield* [heading(2, `Town: ${town.name}`), quotation(town.description)];
  for (const [index, level] of levels.entries()) {
    if (hasDungeons && level.dungeon !== levels[index - 1]?.dungeon) yield heading(2, `Dungeon: ${level.dungeon}`);
    yield* new LevelWriter(level, places).write(hasDungeons ? 3 : 2);
  }
  if (story) yield* new StoryWriter(places).write(story);
  yield writeEntries(content);
}
