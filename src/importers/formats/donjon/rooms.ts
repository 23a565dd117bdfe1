import { paragraphs } from '../../../codex/adventure/prose.ts';
import type { Cell } from '../../../crawl/dungeon/grid.ts';
import type { Room } from '../../../crawl/dungeon/level.ts';
import { nameBySize, piecesOf, roomLabel } from '../../plan.ts';
import type { Remarks } from '../../report.ts';
import { asNotes, oneLine, soundsSecret } from '../../words.ts';
import type { Export, ExportedRoom } from './export.ts';
import type { Ground } from './ground.ts';

/** Bare rooms by their ids, which are their labels too, so that donjon's own map still serves. */
export function roomsOf(map: Export, ground: Ground, remarks: Remarks): Map<number, Room> {
  const cells = new Map<number, Cell[]>(map.rooms.filter(({ id }) => id > 0).map(({ id }) => [id, []]));
  for (const cell of ground.floor) cells.get(ground.roomId(cell))?.push(cell);
  const rooms = new Map<number, Room>();
  for (const room of new Map(map.rooms.map((one) => [one.id, one])).values()) {
    const [main] = piecesOf(cells.get(room.id) ?? []);
    const key = roomLabel(room.id);
    if (main) rooms.set(room.id, { key, name: nameOf(room), cells: main, ...textOf(room, remarks), caches: [] });
    else remarks.leaveOut('Rooms with no floor on the map', key);
  }
  return rooms;
}

function nameOf({ north, south, west, east, shape, doors }: ExportedRoom): string {
  return doors || shape ? nameBySize(east - west + 1, south - north + 1, shape === 'circle') : 'Cave';
}

function textOf({ contents, doors }: ExportedRoom, remarks: Remarks): Pick<Room, 'description' | 'notes'> {
  const { room_features: features, ...others } = contents?.detail ?? {};
  const isSeen = features !== undefined && !soundsSecret(features);
  if (isSeen) remarks.guess('Room features are read aloud, unless they seem to give something away');
  const keyed = { monster: contents?.inhabited, ...others, features: isSeen ? undefined : features };
  const onDoors = Object.entries(doors ?? {}).flatMap(([side, list]) =>
    list
      .filter(({ trap, secret }) => trap || secret)
      .map(({ desc, secret, trap }) => labelled(`${side} door`, [desc, secret, trap].filter(Boolean).join('; '))),
  );
  return {
    description: isSeen ? oneLine(features)?.replace(/(?<![.!?]["”]?)$/, '.') : undefined,
    notes: paragraphs([...Object.entries(keyed).map(([label, text]) => labelled(label, text)), ...onDoors]),
  };
}

/** `hidden_treasure` and its text, as a paragraph of notes. */
export function labelled(label: string, text: string | undefined): string | undefined {
  return text && asNotes(`${label.charAt(0).toUpperCase()}${label.slice(1).replaceAll('_', ' ')}: ${text}`);
}
