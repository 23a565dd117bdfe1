import { paragraphs } from '../../../codex/adventure/prose.ts';
import type { Cell } from '../../../crawl/dungeon/grid.ts';
import type { Layout } from '../../../crawl/dungeon/layout.ts';
import type { Room } from '../../../crawl/dungeon/level.ts';
import { nameBySize, nearestRooms, spread } from '../../plan.ts';
import type { Export, Rect } from './export.ts';
import type { Chamber, Ground } from './ground.ts';

/** Bare rooms, named and described only by what anyone would see from the door. */
export function roomsOf({ columns, water }: Export, ground: Ground): Map<Chamber, Room> {
  const pillared = new Set(columns.map((cell) => ground.chamberAt(cell)));
  const pools = new Map<Chamber | undefined, number>();
  for (const chamber of water.map((cell) => ground.chamberAt(cell))) pools.set(chamber, (pools.get(chamber) ?? 0) + 1);
  return new Map(
    ground.chambers.map((chamber, index) => {
      const { rect, cells } = chamber;
      const sights = [pillared.has(chamber) && columnsIn(rect), waterOver((pools.get(chamber) ?? 0) / cells.length)];
      const description = sights.filter(Boolean).join(' ') || undefined;
      const notes = rect.ending ? 'The goal of the map.' : undefined;
      return [
        chamber,
        {
          key: String(index + 1),
          name: nameBySize(rect.w, rect.h, rect.rotunda),
          cells,
          description,
          notes,
          caches: [],
        },
      ];
    }),
  );
}

function columnsIn({ rotunda }: Rect): string {
  return rotunda ? 'A ring of columns holds up the roof.' : 'Rows of columns hold up the roof.';
}

function waterOver(share: number): string | undefined {
  if (share >= 0.75) return 'Shallow water covers the floor.';
  return share > 0 ? 'Water lies in pools on the floor.' : undefined;
}

/** The rooms that can be walked to from `entrance`, nearest first. */
export function inWalkingOrder(layout: Layout, entrance: Cell): Room[] {
  return [...new Set([...spread([layout.squareAt(entrance)]).keys()].flatMap(({ place }) => place.room ?? []))];
}

/** Gives each note to its room, or from a passage to the nearest room. Gives back those that have neither. */
export function placeNotes({ notes }: Export, ground: Ground, rooms: Map<Chamber, Room>, layout: Layout): string[] {
  const nearest = nearestRooms(layout);
  const homeless: string[] = [];
  for (const note of notes.filter(({ text }) => text)) {
    const chamber = ground.chamberAt(note);
    const room = chamber ? rooms.get(chamber) : nearest(note);
    if (room) room.notes = paragraphs([room.notes, chamber ? note.text : `In a passage nearby: ${note.text}`]);
    else homeless.push(note.text);
  }
  return homeless;
}
