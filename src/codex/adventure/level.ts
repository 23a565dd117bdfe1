import type { z } from 'zod';
import { USUAL_WANDERING } from '../../crawl/dungeon/conventions.ts';
import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Level, Room, Trap } from '../../crawl/dungeon/level.ts';
import { type Block, blocksOf, type Prose } from '../document.ts';
import type { FaultList } from '../fault.ts';
import { Drawing, isDrawing } from './drawing.ts';
import { Fittings } from './fittings.ts';
import type { Links } from './links.ts';
import { readMap } from './map.ts';
import type { LevelOutline, RoomOutline } from './outline.ts';
import { readAloud, refereeText } from './prose.ts';
import type { Schemas } from './schemas.ts';
import { rulesIn, type Written } from './written.ts';

const LEVEL_RULES = ['wandering', 'doors', 'stairs'] as const;
const ROOM_RULES = ['encounter', 'trap', 'treasure', 'constructionTrick', 'stocked', 'doors', 'stairs'] as const;

export function isMap(block: Block): block is Prose {
  return block.type === 'prose' && block.style === 'other' && isDrawing(block.markdown);
}

/** Reads one level. If its map has faults there is no level, but its rules are still checked. */
export class LevelReader {
  readonly #level?: Level;
  readonly #fittings?: Fittings;

  constructor(
    private readonly outline: LevelOutline,
    private readonly schemas: Schemas,
    private readonly links: Links,
    private readonly faults: FaultList,
  ) {
    const { id, dungeon, number, section } = outline;
    const [map, second] = section.blocks.filter(isMap);
    if (!map) faults.error(section.line, `${section.title} has no map.`, 'Draw one under it, in a block marked “map”.');
    if (second) faults.error(second.line, 'A level has one map.', 'Give this one a “Level” heading of its own.');
    const plan = map && readMap(new Drawing(map), faults);
    this.#level = plan && { id, dungeon, number, ...plan, wandering: USUAL_WANDERING };
    this.#fittings = this.#level && new Fittings(layoutOf(this.#level));
  }

  read(): Level | undefined {
    const rules = rulesIn(blocksOf(this.outline.section, 'rules'), LEVEL_RULES, this.faults);
    const wandering = { ...USUAL_WANDERING, ...rules.wandering?.parse(this.schemas.wandering) };
    this.#readFittings(rules);
    // Every room has its name before any door is named after one.
    for (const [outline, room] of this.#namedRooms()) this.#readRoom(outline, room);
    return this.#level && { ...this.#level, wandering };
  }

  #namedRooms(): [RoomOutline, Room | undefined][] {
    const drawn = new Map(this.#level?.rooms.map((room) => [room.key, room]));
    const lines = new Map<string, number>();
    return this.outline.rooms.map((outline) => {
      const { key, name, section } = outline;
      const room = drawn.get(key);
      if (lines.has(key)) {
        this.faults.error(section.line, `Room ${key} is already described at line ${lines.get(key)}.`);
      } else if (this.#level && !room) {
        this.faults.error(section.line, `Room ${key} is not on the map.`, 'Write its label in one of its squares.');
      }
      lines.set(key, section.line);
      if (room) room.name = name;
      return [outline, room];
    });
  }

  #readRoom({ section }: RoomOutline, room?: Room): void {
    const { schemas } = this;
    const rules = rulesIn(blocksOf(section, 'rules'), ROOM_RULES, this.faults);
    const contents: Partial<Room> = {
      description: readAloud(section.blocks),
      notes: refereeText(section.blocks),
      encounter: rules.encounter?.parse(schemas.encounter),
      trap: rules.trap && this.#trap(rules.trap.parse(schemas.trap), 'front', rules.trap),
      constructionTrick: rules.constructionTrick?.parse(schemas.constructionTrick),
      stocked: rules.stocked?.parse(schemas.stocked),
      caches: (rules.treasure?.items() ?? []).flatMap((written) => {
        const cache = written.parse(schemas.cache);
        return cache ? [{ ...cache, trap: this.#trap(cache.trap, 'first', written) }] : [];
      }),
    };
    if (room) Object.assign(room, contents);
    this.#readFittings(rules, room, room !== undefined);
  }

  #readFittings({ doors, stairs }: { doors?: Written; stairs?: Written }, room?: Room, onMap = true): void {
    const fittings = onMap ? this.#fittings : undefined;
    for (const [name, written] of doors?.entries() ?? []) {
      const door = fittings?.door(name, written, room);
      const { trap, ...rules } = written.parse(this.schemas.door) ?? {};
      if (door?.kind === 'arch' && (trap || Object.keys(rules).some((rule) => rule !== 'name'))) {
        written.error('An arch is always open, and takes only a name.', 'Draw a door (D) or a portcullis (P).');
      }
      if (door) Object.assign(door, rules, trap && { trap: this.#trap(trap, 'first', written) });
    }
    for (const [name, written] of stairs?.entries() ?? []) {
      const flight = fittings?.stairs(name, written, room);
      const { to, gate } = written.parse(this.schemas.stairs) ?? {};
      if (flight && gate) flight.gate = gate;
      if (flight && to) this.links.stairs(flight, to, this.outline, written);
    }
  }

  #trap(rules: z.output<Schemas['trap']> | undefined, usual: Trap['victims'], written: Written): Trap | undefined {
    if (!rules) return undefined;
    const { chute, victims = usual, ...rest } = rules;
    const trap = { ...rest, victims };
    if (chute) this.links.chute(trap, chute, this.outline, written);
    return trap;
  }
}
