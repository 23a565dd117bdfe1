import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import type { Level } from '../../crawl/dungeon/level.ts';
import { type Catalogue, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { markdownOf, readDocument } from '../document.ts';
import { readEntries } from '../entries/index.ts';
import type { FaultList } from '../fault.ts';
import { UNNAMED_TOWN } from './defaults.ts';
import { isMap, LevelReader } from './level.ts';
import { Links } from './links.ts';
import { type Outline, outlineOf } from './outline.ts';
import { Places } from './places.ts';
import { paragraphs, readAloud, refereeText } from './prose.ts';
import { Schemas } from './schemas.ts';
import { StoryReader } from './story.ts';

/** Reads a Markdown adventure as far as it can. What it gives is fit to play only if it reports no error. */
export function readMarkdownAdventure(text: string, faults: FaultList, catalogue: Catalogue): Adventure | undefined {
  const [top, ...later] = readDocument(text, faults).sections;
  if (!top?.title) {
    if (faults.errorCount === 0) faults.error(1, 'The adventure has no title.', 'Start it with “# Title”.');
    return undefined;
  }
  const outline = outlineOf(top, later, faults);
  if (outline.levels.length === 0) {
    faults.error(top.line, 'The adventure has no level.', 'Put “## Level 1” above the map, and a title above that.');
  }
  const content = readEntries(outline.entries, catalogue);
  const schemas = new Schemas(catalogueOf(content, catalogue), outline.entries);
  const links = new Links(outline.levels);
  const levels = outline.levels.flatMap((level) => new LevelReader(level, schemas, links, faults).read() ?? []);
  links.join(levels);
  if (levels.length === outline.levels.length) checkEntrances(levels, outline, faults);
  return {
    title: top.title,
    introduction: readAloud(top.blocks),
    notes: notesOf(outline),
    town: { name: outline.town?.name ?? UNNAMED_TOWN, description: readAloud(outline.town?.section.blocks ?? []) },
    content,
    story: new StoryReader(schemas, new Places(outline.levels, levels), faults).read(outline.story),
    levels,
  };
}

/** All that is written outside the rooms and is not for the players. */
function notesOf({ top, town, asides, levels }: Outline): string | undefined {
  const sections = [
    ...(town ? [{ ...town.section, text: refereeText(town.section.blocks) }] : []),
    ...[...asides, ...levels.map(({ section }) => section)].map((section) => ({
      ...section,
      text: markdownOf(section.blocks.filter((block) => block.type !== 'rules' && !isMap(block))),
    })),
  ].sort((a, b) => a.line - b.line);
  return paragraphs([refereeText(top.blocks), ...sections.map(({ title, text }) => text && `${title}\n\n${text}`)]);
}

function checkEntrances(levels: readonly Level[], outline: Outline, faults: FaultList): void {
  for (const [index, level] of levels.entries()) {
    const { line, title } = outline.levels[index]?.section ?? outline.top;
    const dungeon = levels.filter((other) => other.dungeon === level.dungeon).sort((a, b) => a.number - b.number);
    if (level !== dungeon[0] || dungeon.some(({ stairs }) => stairs.some(({ kind }) => kind === 'out'))) continue;
    faults.error(
      line,
      `${level.dungeon} has no entrance.`,
      `Put @ in the square of ${title} where the party comes in.`,
    );
  }
}
