import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import { UNNAMED_TOWN } from '../adventure/defaults.ts';
import { paragraphs } from '../adventure/prose.ts';
import { writeEntries } from './entries.ts';
import { LevelWriter } from './level.ts';
import { Places } from './places.ts';
import { StoryWriter } from './story.ts';
import { heading, quotation, refereeNotes } from './text.ts';

/** An adventure as the Markdown that `readMarkdownAdventure` takes back. */
export function writeAdventure({ title, introduction, notes, town, levels, story, content }: Adventure): string {
  const places = new Places(levels);
  const hasDungeons = levels.some(({ dungeon }) => dungeon !== title);
  const hasTown = town.name !== UNNAMED_TOWN || town.description;
  const written = paragraphs([
    heading(1, title),
    quotation(introduction),
    refereeNotes(notes),
    hasTown ? heading(2, `Town: ${town.name}`) : undefined,
    quotation(town.description),
    ...levels.flatMap((level, index) => [
      hasDungeons && level.dungeon !== levels[index - 1]?.dungeon ? heading(2, `Dungeon: ${level.dungeon}`) : undefined,
      new LevelWriter(level, places).write(hasDungeons ? 3 : 2),
    ]),
    story && new StoryWriter(places).write(story),
    writeEntries(content),
  ]);
  return `${written}\n`;
}
