import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Table } from '../../rules/catalogue/table.ts';
import { preferring } from '../../rules/characters/preferring.ts';
import { pick, type Stream } from '../../rules/dice/stream.ts';
import { ROOM_SHAPES, type RoomShape, spareRoomsTable, type ThemeRow, themeTable } from '../../rules/tables/themes.ts';
import type { Choice } from '../choose.ts';
import type { Level } from '../dungeon/level.ts';
import { deck, shuffled } from './chance.ts';

export interface Theme {
  name: string;
  rows(part: ThemeRow['part']): ThemeRow[];
}

export type RoomRow = ThemeRow & { part: RoomShape };

function themeOf(catalogue: Catalogue, { id, name }: Table): Theme {
  return { name, rows: (wanted) => themeTable.rows(catalogue, id).filter(({ part }) => part === wanted) };
}

export function themeChoices(catalogue: Catalogue): Choice<Theme>[] {
  return catalogue.tables.all
    .filter(({ id }) => themeTable.reads(id))
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((table) => ({ label: table.name, aliases: table.aliases, value: themeOf(catalogue, table) }));
}

/** A level does not record its theme, but the first room gives it away. */
function isThemeOf(theme: Theme, { rooms: [first] }: Level): boolean {
  return theme.rows('arrival').some(({ name }) => name === first?.name);
}

/** One that these levels, given from the top down, have gone longest without. */
export function rollTheme(catalogue: Catalogue, stream: Stream, recent: readonly Level[]): Theme {
  const themes = themeChoices(catalogue).map(({ value }) => value);
  const unlike = recent.toReversed().map((level) => (theme: Theme) => !isThemeOf(theme, level));
  return pick(stream, preferring(themes, ...unlike));
}

/** The theme's own rooms, and spare ones if those run out. */
export function drawRooms(catalogue: Catalogue, stream: Stream, theme: Theme, count: number): RoomRow[] {
  const own = ROOM_SHAPES.flatMap((part) => theme.rows(part).map((row) => ({ ...row, part })));
  const chosen = shuffled(stream, own).slice(0, count);
  const spare = deck(stream, spareRoomsTable.rows(catalogue));
  return shuffled(stream, [...chosen, ...Array.from({ length: count - chosen.length }, spare)]);
}
