import { UNNAMED_TOWN } from '../../codex/adventure/defaults.ts';
import { OUTLINE_LIMITS } from '../../codex/adventure/outline.ts';
import { paragraphs } from '../../codex/adventure/prose.ts';
import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import type { Cell } from '../../crawl/dungeon/grid.ts';
import { shortened } from '../../rules/names.ts';
import { sum } from '../../rules/sum.ts';
import type { Format, Importing } from '../format.ts';
import { hasKey } from '../json.ts';
import { MAP_LIMITS } from '../plan.ts';
import type { Remarks } from '../report.ts';
import { asName, asNotes, oneLine, soundsSecret, tidy } from '../words.ts';
import { Atlas, type Sheet } from './osrlib/atlas.ts';
import { Bundle } from './osrlib/bundle.ts';
import type { Context } from './osrlib/context.ts';
import { type AdventureSpec, readSpec } from './osrlib/document.ts';
import { LevelImporter } from './osrlib/level.ts';
import { storyOf } from './osrlib/story.ts';

/** With this share of its descriptions giving something away, a file is taken for a printed module's key. */
const MODULE_SHARE = 1 / 3;

export const osrlib: Format = {
  name: 'an osrlib adventure (JSON)',
  recognises: (text) => hasKey(text, 'dungeons') || (hasKey(text, 'schema_version') && hasKey(text, 'payload')),
  read,
};

function read(text: string, importing: Importing): Adventure | undefined {
  const { faults, remarks } = importing;
  const spec = readSpec(text, importing);
  if (!spec) return undefined;
  const atlas = new Atlas(spec, remarks);
  const excess = excessIn(atlas.sheets);
  if (excess) {
    faults.error(1, `The adventure has over ${excess}.`, 'Split it into several.');
    return undefined;
  }
  const aloud = !isModule(spec);
  if (!aloud)
    remarks.guess('Its descriptions read like a module’s key, so they are all in your notes and none is read aloud');
  const bundle = new Bundle(spec, importing);
  const context: Context = { atlas, remarks, bundle, isForPlayers: (words) => aloud && isHarmless(words, remarks) };
  const levelNotes: (string | undefined)[] = [];
  const levels = atlas.sheets.map((sheet) => {
    const importer = new LevelImporter(sheet, context);
    const level = importer.read(entranceOf(sheet, atlas, remarks));
    levelNotes.push(paragraphs(importer.notes));
    return level;
  });
  const { town } = spec;
  if (Object.values(town?.travel_turns ?? {}).some(Boolean))
    remarks.leaveOut('The turns of travel between town and dungeon');
  const [opening, aboutTown] = [paragraphs([spec.description, ...spec.hooks].map(tidy)), tidy(town?.description)];
  const services = town?.services.length ? asNotes(`In town: ${town.services.join('; ')}`) : undefined;
  return {
    title: asName(spec.name) ?? 'Nameless adventure',
    introduction: aloud ? opening : undefined,
    notes: paragraphs([...(aloud ? [] : [opening, aboutTown].map(asNotes)), services, ...levelNotes]),
    town: { name: asName(town?.name) ?? UNNAMED_TOWN, description: aloud ? aboutTown : undefined },
    levels,
    story: storyOf(spec, context),
    // Last, since anything above may add to it.
    content: bundle.content(),
  };
}

function excessIn(sheets: readonly Sheet[]): string | undefined {
  const extent = ({ floor }: Sheet, axis: keyof Cell): number =>
    [...floor.values()].reduce((most, cell) => Math.max(most, cell[axis] + 1), 0);
  if (sheets.length > OUTLINE_LIMITS.levels) return `${OUTLINE_LIMITS.levels} levels`;
  if (sum(sheets, ({ floor }) => floor.size) > MAP_LIMITS.floor) return `${MAP_LIMITS.floor} squares of floor`;
  return sum(sheets, (sheet) => extent(sheet, 'x') * extent(sheet, 'y')) > MAP_LIMITS.area
    ? `${MAP_LIMITS.area} squares of map`
    : undefined;
}

function entranceOf(sheet: Sheet, { sheets }: Atlas, remarks: Remarks): Cell | undefined {
  const dungeon = sheets.filter((other) => other.dungeon === sheet.dungeon);
  if (sheet !== dungeon[0] || dungeon.some(({ spec }) => spec.entrance)) return sheet.spec.entrance ?? undefined;
  remarks.guess('A dungeon with no entrance is given one', sheet.dungeon);
  return sheet.floor.values().next().value;
}

/** osrlib has one description for a room, which an editor's user writes to be heard and a converted module does not. */
function isModule({ dungeons }: AdventureSpec): boolean {
  const areas = dungeons.flatMap(({ levels }) => levels).flatMap((level) => level.areas);
  const descriptions = areas.flatMap(({ description }) => tidy(description) ?? []);
  const telling = descriptions.filter(soundsSecret).length;
  return telling > 1 && telling >= descriptions.length * MODULE_SHARE;
}

function isHarmless(text: string, remarks: Remarks): boolean {
  if (!soundsSecret(text)) return true;
  remarks.guess('Text that seems to give something away is in your notes', `“${shortened(oneLine(text) ?? '', 30)}”`);
  return false;
}
