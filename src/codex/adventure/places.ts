import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Level, Room } from '../../crawl/dungeon/level.ts';
import type { Consequence, Cue, RoomId } from '../../crawl/dungeon/story.ts';
import { fold } from '../../rules/names.ts';
import { didYouMean } from '../fault.ts';
import { Fittings } from './fittings.ts';
import { arrival, findLevel } from './links.ts';
import type { Home, LevelOutline } from './outline.ts';
import { doorChange, levelName, roomName, spotName } from './story-schemas.ts';
import { name } from './values.ts';
import type { Written } from './written.ts';

interface Where {
  dungeon?: string;
  level?: string;
}

/** Reads the places that a story names. What is left unsaid is taken from where its heading stands. */
export class Places {
  readonly #fittings = new Map<Level, Fittings>();

  constructor(
    private readonly outlines: readonly LevelOutline[],
    private readonly levels: readonly Level[],
  ) {}

  room(written: Written, home: Home): RoomId | undefined {
    const where = written.parse(roomName);
    const level = where && this.#level(where, home, written);
    const room = level && this.#room(level, where.room, written);
    return room && { level: level.id, room: room.key };
  }

  cue(type: 'enter-room' | 'enter-level' | 'enter-dungeon', written: Written, home: Home): Cue | undefined {
    if (type === 'enter-room') {
      const room = this.room(written, home);
      return room && { type, ...room };
    }
    if (type === 'enter-level') {
      const where = written.parse(levelName);
      const level = where && this.#level(where, home, written);
      return level && { type, level: level.id };
    }
    const typed = written.parse(name);
    const dungeons = new Set(this.outlines.map(({ dungeon }) => dungeon));
    const dungeon = typed && [...dungeons].find((one) => fold(one) === fold(typed));
    if (dungeon) return { type, dungeon };
    const suggestion = typed && (didYouMean(typed, dungeons) ?? `Use one of: ${[...dungeons].join(', ')}.`);
    return typed ? written.error(`There is no dungeon “${typed}”.`, suggestion) : undefined;
  }

  move(written: Written, home: Home): Consequence | undefined {
    if (written.value === 'town') return { type: 'move', to: 'town' };
    const where = written.parse(spotName);
    const level = where && this.#level(where, home, written);
    const cell = level && arrival({ destination: where, written }, level);
    return cell && { type: 'move', to: { level: level.id, x: cell.x, y: cell.y } };
  }

  door(written: Written, home: Home): Consequence | undefined {
    const change = written.parse(doorChange);
    const level = change && this.#level(change, home, written);
    if (!level) return undefined;
    const { dungeon: _, level: _level, room: typed, which, ...state } = change;
    if (Object.keys(state).length === 0) return written.error('Say what happens to the door.', 'Add “open: true”.');
    const key = typed ?? (level.id === home.level ? home.room : undefined);
    const room = key === undefined ? undefined : this.#room(level, key, written);
    if (key !== undefined && !room) return undefined;
    const fittings = this.#fittings.get(level) ?? new Fittings(layoutOf(level));
    this.#fittings.set(level, fittings);
    const door = fittings.findDoor(which, written, room);
    if (door?.kind === 'arch') return written.error('An arch is always open.', 'Draw a door (D) or a portcullis (P).');
    return door && { type: 'door', door: { level: level.id, x: door.x, y: door.y, side: door.side }, ...state };
  }

  #level({ dungeon, level }: Where, home: Home, written: Written): Level | undefined {
    // What stands above the first “Dungeon” heading means that dungeon.
    const usual = (this.outlines.find((one) => one.dungeon === home.dungeon) ?? this.outlines[0] ?? home).dungeon;
    if (level !== undefined) return findLevel(dungeon ?? usual, level, written, this.outlines, this.levels);
    const [only, other] = this.outlines.filter((one) => fold(one.dungeon) === fold(dungeon ?? usual));
    const id = (dungeon === undefined && home.level) || (other ? undefined : only?.id);
    if (!id) return written.error('Cannot tell which level this means.', 'Say which, as in “{ level: 2, room: 4 }”.');
    return this.levels.find((one) => one.id === id);
  }

  #room(level: Level, key: string, written: Written): Room | undefined {
    const room = level.rooms.find((one) => one.key === key.toUpperCase());
    return room ?? written.error(`Level ${level.number} has no room ${key}.`);
  }
}
