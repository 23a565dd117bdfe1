import { USUAL_WANDERING } from '../../crawl/dungeon/conventions.ts';
import { edgeKey } from '../../crawl/dungeon/grid.ts';
import { layoutOf, type Place } from '../../crawl/dungeon/layout.ts';
import type { Cache, Door, KeyedEncounter, Level, Room, Stairs, Trap } from '../../crawl/dungeon/level.ts';
import { paragraphs } from '../adventure/prose.ts';
import { gateRules } from './gates.ts';
import { drawMap } from './map.ts';
import { edgeName, type Places, squareName } from './places.ts';
import { amount, type Fields, oneOrMore, rulesBlock, unless, unlessEmpty } from './rules.ts';
import { fenced, heading, quotation, refereeNotes } from './text.ts';

/** Writes one level. Each door and flight of stairs is described under the first room that has it. */
export class LevelWriter {
  /** Those that are still to be described. */
  readonly #doors: Map<string, Door>;
  readonly #stairs: Set<Stairs>;

  constructor(
    private readonly level: Level,
    private readonly places: Places,
  ) {
    this.#doors = new Map(level.doors.map((door) => [edgeKey(door), door]));
    this.#stairs = new Set(level.stairs);
  }

  /** The rooms are written first and given last, so it yields nothing after each, as a chance to pause. */
  *write(depth: number): Generator<string | undefined> {
    const { level } = this;
    const rooms: (string | undefined)[] = [];
    for (const room of level.rooms) {
      rooms.push(this.#room(room, depth + 1));
      yield undefined;
    }
    const { inSix, everyTurns, table } = level.wandering;
    const rules = {
      wandering: unlessEmpty({
        inSix: unless(USUAL_WANDERING.inSix, inSix),
        everyTurns: unless(USUAL_WANDERING.everyTurns, everyTurns),
        table,
      }),
      doors: named([...this.#doors.values()].map((door) => [edgeName(door), this.#door(door)])),
      stairs: named([...this.#stairs].map((flight) => [stairsName(flight, level.stairs), this.#flight(flight)])),
    };
    const title = heading(depth, `Level ${this.places.label(level.id)}`);
    yield paragraphs([title, fenced('map', drawMap(level)), rulesBlock(rules), ...rooms]);
  }

  #room(room: Room, depth: number): string | undefined {
    const { key, name, cells, description, notes, encounter, trap, caches, stocked, ...rest } = room;
    const place = cells[0] && layoutOf(this.level).squareAt(cells[0]).place;
    const rules = {
      encounter: encounter && encounterRules(encounter),
      trap: trap && this.#trap(trap, 'front'),
      treasure: oneOrMore(caches.map((cache) => this.#cache(cache))),
      ...rest,
      doors: place && this.#doorsOf(place),
      stairs: place && this.#stairsOf(place),
      stocked,
    };
    const title = heading(depth, name ? `${key}. ${name}` : `${key}.`);
    return paragraphs([title, quotation(description), refereeNotes(notes), rulesBlock(rules)]);
  }

  #doorsOf(place: Place): Fields | undefined {
    const doorways = place.ways.filter(({ door, arch }) => door || arch);
    return named(
      doorways.map((way) => {
        const door = this.#doors.get(way.key);
        this.#doors.delete(way.key);
        const alongside = doorways.filter(({ direction }) => direction === way.direction);
        const name = alongside.length > 1 ? `${way.direction} ${alongside.indexOf(way) + 1}` : way.direction;
        return [name, door && this.#door(door)];
      }),
    );
  }

  #stairsOf({ stairs }: Place): Fields | undefined {
    return named(
      stairs.map((flight) => {
        this.#stairs.delete(flight);
        return [stairsName(flight, stairs), this.#flight(flight)];
      }),
    );
  }

  #door({ x: _x, y: _y, side: _side, kind: _kind, secret: _secret, gate, trap, ...rest }: Door): Fields | undefined {
    return unlessEmpty({ ...rest, gate: gate && gateRules(gate), trap: trap && this.#trap(trap, 'first') });
  }

  #flight({ kind, to, gate }: Stairs): Fields | undefined {
    const destination = to && this.places.destination(this.level.dungeon, to, kind === 'up' ? 'down' : 'up');
    return unlessEmpty({ to: destination, gate: gate && gateRules(gate) });
  }

  #trap({ victims, steps, chute, ...rest }: Trap, usual: Trap['victims']): Fields {
    const destination = chute && this.places.destination(this.level.dungeon, chute);
    return { ...rest, victims: unless(usual, victims), steps: unlessEmpty(steps), chute: destination };
  }

  #cache({ coins, items, types, trap, ...rest }: Cache): Fields {
    const stacks = items.map(({ item, count, value }) =>
      count === 1 && value === undefined ? item : { item, count: unless(1, count), value },
    );
    const contents = { coins: unlessEmpty(coins), items: unlessEmpty(stacks), types: unlessEmpty(types) };
    return { ...rest, ...contents, trap: trap && this.#trap(trap, 'first') };
  }
}

function encounterRules({ monsters, hoard, ...rest }: KeyedEncounter): Fields {
  const groups = monsters.map(({ monster, count }) => (count === '1' ? monster : { monster, count: amount(count) }));
  return { monsters: unlessEmpty(groups), ...rest, hoard: hoard || undefined };
}

function stairsName(flight: Stairs, among: readonly Stairs[]): string {
  return among.some((other) => other !== flight && other.kind === flight.kind) ? squareName(flight) : flight.kind;
}

function named(entries: [string, Fields | undefined][]): Fields | undefined {
  return unlessEmpty(Object.fromEntries(entries));
}
