import { describe, expect, it } from 'vitest';
import { levelSchema } from '../../src/crawl/dungeon/level.ts';
import { isAdventure } from '../../src/importers/index.ts';
import { adventureOf, faultsOf, itemsIn, keyFor, levelOf, reachable, roomOf } from '../adventure/support.ts';
import { imported } from './support.ts';

const [OPENING, DOOR, ARCH, ENTRANCE, PORTCULLIS, LOCKED, SECRET, BARRED, STAIRS, STEPS] = Array(10).keys();
const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };

/** Rooms 30' square in a line eastward from the entrance at (0, 0), with a door of each type between. */
function line(types, extra = {}) {
  const doors = [ENTRANCE, ...types].map((type, index) => ({ x: 4 * index, y: 0, dir: EAST, type }));
  const rooms = doors.map(({ x }) => ({ x: x + 1, y: -1, w: 3, h: 3 })).reverse();
  const all = [...doors, ...(extra.doors ?? [])];
  const rects = [...rooms, ...(extra.rects ?? []), ...all.map(({ x, y }) => ({ x, y, w: 1, h: 1 }))];
  return JSON.stringify({ title: 'Vault', story: 'Orcs live here.', ...extra, rects, doors: all }, null, 1);
}
const noteIn = (room, text) => ({ text, ref: '1', pos: { x: 4 * room - 1.5, y: 0.5 } });

describe('a Watabou export', () => {
  it('starts at 0, with rooms numbered from the entrance', () => {
    const level = levelOf(line([OPENING, STEPS]));
    expect(level.floor).toEqual([' ... ... ...', '............', ' ... ... ...']);
    expect(level.rooms.map(({ key, cells }) => `${key} at ${cells[0].x}`)).toEqual(['1 at 1', '2 at 5', '3 at 9']);
    expect(level).toMatchObject({ doors: [], walls: [], stairs: [{ x: 0, y: 1, kind: 'out' }] });
    expect(levelSchema.parse(level)).toEqual(level);
  });

  it.each([
    [DOOR, { kind: 'door' }],
    [ARCH, { kind: 'arch' }],
    [PORTCULLIS, { kind: 'portcullis', stuck: true }],
    [SECRET, { kind: 'door', secret: true }],
    [BARRED, { kind: 'door', name: 'barred door', stuck: true }],
  ])('hangs a door of type %i in the wall of the nearer room', (type, door) => {
    expect(levelOf(line([type])).doors).toEqual([{ x: 4, y: 1, side: 'west', ...door }]);
  });

  it('gives a secret door its visible side, and the other to a door that shares its square', () => {
    expect(levelOf(line([DOOR], { doors: [{ x: 4, y: 0, dir: WEST, type: SECRET }] })).doors).toEqual([
      { x: 5, y: 1, side: 'west', kind: 'door', secret: true },
      { x: 4, y: 1, side: 'west', kind: 'door' },
    ]);
  });

  it('walls off doorways that lie side by side', () => {
    const { walls } = levelOf(line([DOOR], { doors: [{ x: 4, y: 1, dir: EAST, type: DOOR }] }));
    expect(walls).toEqual([{ x: 4, y: 2, side: 'north' }]);
  });

  it('puts the entrance at (0, 0) first, and leads its stairs nowhere', () => {
    const doors = [
      { x: 2, y: -2, dir: { x: 0, y: 1 }, type: ENTRANCE },
      { x: 4, y: 0, dir: EAST, type: STAIRS },
    ];
    const map = JSON.parse(line([], { doors }));
    expect(levelOf(JSON.stringify({ ...map, doors: map.doors.reverse() })).stairs).toEqual([
      { x: 0, y: 2, kind: 'out' },
      { x: 2, y: 0, kind: 'out' },
      { x: 4, y: 2, kind: 'down' },
    ]);
  });

  it.each([
    [-2, 21],
    [0, 25],
  ])('rounds a room only if no door meets a corner (top at %i)', (y, squares) => {
    const doors = [{ x: 4, y: 0, dir: EAST, type: DOOR }];
    const room = roomOf(levelOf(line([], { doors, rects: [{ x: 5, y, w: 5, h: 5, rotunda: true }] })), '2');
    expect([room.name, room.cells.length]).toEqual(['Round chamber', squares]);
  });

  it('shows players the water and the columns, and keeps every note and the story for the referee', () => {
    const notes = [noteIn(2, 'A hidden crown.'), { text: 'A back way.', pos: { x: 0.5, y: 0.5 } }];
    const stray = { text: 'A margin note.', pos: { x: 40, y: 40 } };
    const adventure = adventureOf(
      line([DOOR], { notes: [...notes, stray], water: [{ x: 1, y: 0 }], columns: [{ x: 6, y: 0 }] }),
    );
    expect(adventure.introduction).toBeUndefined();
    expect(adventure.notes).toBe('Orcs live here.\n\nA margin note.');
    expect(adventure.levels[0].rooms).toMatchObject([
      { description: expect.stringContaining('Water'), notes: 'In a passage nearby: A back way.', caches: [] },
      { description: expect.stringContaining('columns'), notes: 'A hidden crown.', caches: [] },
    ]);
  });
});

describe('the key to a locked door', () => {
  const keyRooms = (text) => levelOf(text).rooms.flatMap(({ key, caches }) => caches.map(() => key));

  it('is bundled, and lies in the room whose note mentions it', () => {
    const text = line([DOOR, LOCKED], { notes: [noteIn(1, 'A key in a chest.'), noteIn(2, 'A gate with a keyhole.')] });
    const { content, levels } = adventureOf(text);
    const door = levels[0].doors.find(({ gate }) => gate);
    expect(door.locked).toBeUndefined();
    expect(door.gate).toMatchObject({ refusal: expect.any(String), success: expect.any(String) });
    expect(content.items.map(({ id }) => id)).toEqual([keyFor(door)]);
    expect(keyRooms(text)).toEqual(['1']);
  });

  it('is never behind its own gate or a secret door', () => {
    expect(keyRooms(line([DOOR, LOCKED], { notes: [noteIn(3, 'A key.')] }))).toEqual(['2']);
    expect(keyRooms(line([SECRET, LOCKED], { notes: [noteIn(2, 'A key.')] }))).toEqual(['1']);
  });

  it('is a different one for each of many doors, found before it is needed', () => {
    const level = levelOf(line(Array(200).fill(LOCKED)));
    expect(new Set(itemsIn(level.rooms)).size).toBe(200);
    for (const door of level.doors) {
      expect(itemsIn(reachable(level, (other) => other !== door))).toContain(keyFor(door));
    }
  });

  it('is done without when no room comes before the door', () => {
    const map = JSON.parse(line([LOCKED]));
    map.rects[1] = { x: 1, y: 0, w: 3, h: 1 };
    expect(levelOf(JSON.stringify(map)).doors).toEqual([{ x: 5, y: 1, side: 'west', kind: 'door', stuck: true }]);
  });
});

describe('a file', () => {
  const room = { x: 0, y: 0, w: 2, h: 2 };

  it('is known by its content, whatever its BOM and line ends', () => {
    expect(adventureOf(`\uFEFF${line([DOOR]).replaceAll('\n', '\r\n')}`)).toEqual(adventureOf(line([DOOR])));
    expect([line([]), '# Troll\n\n## Level 1', '{"name": "x"}'].map(isAdventure)).toEqual([true, false, false]);
  });

  it.each([
    ['in no known format', 'hello', /error: .*Watabou.*Markdown/],
    ['cut short', line([DOOR]).slice(0, 150), /error: .*not valid JSON/],
    ['with no floor', '{"rects": []}', /error: rects: The map has no floor/],
    ['with a bad figure', JSON.stringify({ rects: [{ ...room, w: 'wide' }] }), /error: rects\.0\.w/],
    ['with too much floor', JSON.stringify({ rects: [{ ...room, w: 1e9 }] }), /error: .*squares of floor/],
    ['spread too far', JSON.stringify({ rects: [room, { ...room, x: 1e9 }] }), /error: .*may cover at most/],
  ])('%s is told so', (_, text, fault) => expect(faultsOf(text)).toEqual([expect.stringMatching(fault)]));

  it.each([
    ['no entrance', JSON.stringify({ rects: [room] }), /no entrance/],
    ['a new kind of door', line([42]), /Door type 42/],
    ['a locked door', line([LOCKED]), /locked door is a gate/],
  ])('with %s is read, and the guess is reported', (_, text, guess) => {
    expect(imported(text).report.guessed).toContainEqual(expect.stringMatching(guess));
  });

  it('with a room cut off is read, with a warning', () => {
    expect(
      imported(
        line([], {
          rects: [
            { ...room, y: 9 },
            { ...room, y: 19 },
          ],
        }),
      ).warnings.join(),
    ).toMatch(/unreachable/);
  });
});
