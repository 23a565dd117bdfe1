import { type Cell, cellKey, type Edge } from '../../crawl/dungeon/grid.ts';
import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Level, Stairs } from '../../crawl/dungeon/level.ts';
import type { RoomId } from '../../crawl/dungeon/story.ts';
import { amount, type Fields, unless } from './rules.ts';

export function squareName({ x, y }: Cell): string {
  return `${x + 1},${y + 1}`;
}

export function edgeName(edge: Edge): string {
  return `${squareName(edge)} ${edge.side}`;
}

/** The names by which an adventure's rules refer to its levels. */
export class Places {
  readonly #levels = new Map<string, { level: Level; label: string }>();
  readonly #onlyDungeon?: string;

  constructor(levels: readonly Level[]) {
    if (levels.every(({ dungeon }) => dungeon === levels[0]?.dungeon)) this.#onlyDungeon = levels[0]?.dungeon;
    const taken = new Set<string>();
    for (const level of levels) {
      const own = new RegExp(`-${level.number}([a-z])$`).exec(level.id)?.[1] ?? '';
      const isFree = (letter: string): boolean => !taken.has(`${level.dungeon} ${level.number}${letter}`);
      const label = `${level.number}${[own, ...'bcdefghijklmnopqrstuvwxyz'].find(isFree)}`;
      taken.add(`${level.dungeon} ${label}`);
      this.#levels.set(level.id, { level, label });
    }
  }

  level(id: string): Level {
    return this.#entry(id).level;
  }

  /** Its number, with a letter where one depth has several. */
  label(id: string): string {
    return this.#entry(id).label;
  }

  /** A level, as it is named from within `dungeon`, or from outside them all. */
  levelFrom(dungeon: string | undefined, id: string): Fields {
    return { dungeon: unless(dungeon ?? this.#onlyDungeon, this.level(id).dungeon), level: amount(this.label(id)) };
  }

  room({ level, room }: RoomId): Fields {
    return { ...this.levelFrom(undefined, level), room: amount(room) };
  }

  /** By its room if the reader would choose that very square: the room's `landing` stairs, or else its first. */
  destination(dungeon: string | undefined, to: Cell & { level: string }, landing?: Stairs['kind']): Fields {
    const { room, stairs, squares } = layoutOf(this.level(to.level)).squareAt(to).place;
    const flights = stairs.filter(({ kind }) => kind === landing);
    const usual = flights.length > 1 ? undefined : (flights[0] ?? squares[0]);
    const spot =
      room && usual && cellKey(usual) === cellKey(to) ? { room: amount(room.key) } : { square: squareName(to) };
    return { ...this.levelFrom(dungeon, to.level), ...spot };
  }

  #entry(id: string): { level: Level; label: string } {
    const entry = this.#levels.get(id);
    if (!entry) throw new RangeError(`The adventure has no level ${id}.`);
    return entry;
  }
}
