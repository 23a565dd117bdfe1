import { describe, expect, it } from 'vitest';
import { faultsOf, reachable, roomOf } from '../adventure/support.ts';
import { expectRoundTrip, imported } from './support.ts';

const BITS = {
  room: 2,
  corridor: 4,
  room_id: 0xffc0,
  arch: 1 << 16,
  door: 1 << 17,
  locked: 1 << 18,
  trapped: 1 << 19,
  secret: 1 << 20,
  portcullis: 1 << 21,
  stair_down: 1 << 22,
  stair_up: 1 << 23,
};
const MARKS = {
  A: 'arch',
  D: 'door',
  L: 'locked',
  T: 'trapped',
  S: 'secret',
  P: 'portcullis',
  '>': 'stair_down',
  '<': 'stair_up',
};

/** An export of a sketch, in which a digit is a room's square, a dot is corridor and a letter is a door. */
function sketch(rows: string[], { bleed = 0, bits = BITS, contents = {}, doors = {}, ...extra } = {}) {
  const maskOf = (mark: string) => {
    if (/\d/.test(mark)) return bits.room | (Number(mark) * (bits.room_id & -bits.room_id));
    return mark === ' ' ? 0 : bits.corridor | (bits[MARKS[mark]] ?? 0);
  };
  const margin = Array(bleed).fill(0);
  const rooms = [...new Set(rows.join('').match(/\d/g))].sort().map((id) => {
    const [north, south] = [rows.findIndex((row) => row.includes(id)), rows.findLastIndex((row) => row.includes(id))];
    const [west, east] = [rows[north].indexOf(id), rows[north].lastIndexOf(id)];
    return { id: Number(id), north, south, west, east, shape: 'square', doors: doors[id], contents: contents[id] };
  });
  const cells = [...margin.map(() => []), ...rows.map((row) => [...margin, ...[...row].map(maskOf)])];
  return {
    cell_bit: bits,
    cells,
    rooms: [null, ...rooms],
    settings: { name: 'The Pit', bleed: String(bleed) },
    ...extra,
  };
}

const levelOf = (file: object) => imported(file).adventure.levels[0];
const between = (mark: string, desc: string, more = {}) => {
  const door = { row: 0, col: 4, desc, ...more };
  return sketch([`<.11${mark}22`, '  11 22'], { bleed: 4, doors: { 1: { east: [door] }, 2: { west: [door] } } });
};

describe('a donjon map', () => {
  it('keeps its room numbers, and loses its margin', () => {
    const level = levelOf(between('D', 'Unlocked Stone Door'));
    expect(level.floor).toEqual(['.......', '  .. ..']);
    expect(roomOf(level, '2').cells).toContainEqual({ x: 5, y: 0 });
    expect(reachable(level, () => true)).toHaveLength(2);
  });

  it('is read by its own table of bits', () => {
    const bits = { ...BITS, room: 1, corridor: 2, door: 4, room_id: 0xff0 };
    expect(levelOf(sketch(['<1D2'], { bits }))).toEqual(levelOf(sketch(['<1D2'])));
  });

  it.each([
    ['A', 'Archway', { kind: 'arch' }],
    ['D', 'Unlocked Stone Door (60 hp)', { kind: 'door', name: 'stone door' }],
    ['D', 'Stuck Simple Wooden Door', { kind: 'door', name: 'wooden door', stuck: true }],
    ['L', '', { kind: 'door', locked: true }],
    ['T', 'Trapped and Locked Iron Door (good lock)', { kind: 'door', name: 'iron door', locked: true }],
    ['S', 'Secret Stuck Stone Door', { kind: 'door', secret: true, stuck: true }],
    ['P', 'Iron Portcullis', { kind: 'portcullis', name: 'iron portcullis', stuck: true }],
  ])('hangs once a door marked %s and described as “%s”', (mark, desc, door) => {
    const { adventure } = imported(between(mark, desc));
    expect(adventure.levels[0].doors).toEqual([{ x: 5, y: 0, side: 'west', ...door }]);
    expectRoundTrip(adventure);
  });

  it('leaves no stub of passage to give away a secret door between two rooms', () => {
    expect(roomOf(levelOf(between('S', 'Secret Door')), '1').cells).toContainEqual({ x: 4, y: 0 });
  });

  it('keeps monsters, traps and telling features for the referee, and leaves the rooms to be stocked', () => {
    const contents = {
      1: { detail: { monster: ['4 x *Firenewt*', '--', 'Treasure: 9 gp'], room_features: 'A well is in the corner' } },
      2: { detail: { room_features: 'A hidden lever opens the floor' } },
    };
    const level = levelOf(
      sketch(['<1T2'], { contents, doors: { 1: { east: [{ row: 0, col: 2, desc: 'Trapped Door', trap: 'Gas' }] } } }),
    );
    expect(roomOf(level, '1')).toEqual({
      key: '1',
      name: 'Small room',
      cells: [{ x: 1, y: 0 }],
      description: 'A well is in the corner.',
      notes: 'Monster: 4 x \\*Firenewt\\*; Treasure: 9 gp\n\nEast door: Trapped Door; Gas',
      caches: [],
    });
    expect(roomOf(level, '2')).toMatchObject({
      description: undefined,
      notes: 'Features: A hidden lever opens the floor',
    });
  });

  it('adds the margin to an egress but not to a corridor’s mark', () => {
    const corridor_features = { a: { detail: 'Pit', marks: [{ row: 4, col: 10 }] } };
    const level = levelOf(
      sketch(['..1....2>'], { bleed: 4, egress: [{ row: 0, col: 1, dir: 'west' }], corridor_features }),
    );
    expect(level.stairs).toEqual([
      { x: 0, y: 0, kind: 'out' },
      { x: 8, y: 0, kind: 'down' },
    ]);
    expect(roomOf(level, '2').notes).toBe('In the passage at square 7,1: Pit');
  });

  it('of a cave is given an entrance and loses its stray squares, and the report says both', () => {
    const { adventure, report } = imported(sketch(['.  .11', '   .11']));
    expect(adventure.levels[0]).toMatchObject({ floor: ['   ...', '   ...'], stairs: [{ x: 3, y: 0, kind: 'out' }] });
    expect(report.guessed.join()).toContain('no entrance');
    expect(report.leftOut.join()).toContain('(1 square)');
  });

  it.each([
    ['with no floor', sketch(['  ']), /error: The map has 0 squares of floor/],
    ['spread too far', sketch(['.'.repeat(501), ...Array(500).fill('.')]), /error: The map is 501 by 501 squares/],
    ['with a bad cell', { ...sketch(['1']), cells: [['wall']] }, /error: cells\.0\.0/],
  ])('%s is refused', (_, file, fault) =>
    expect(faultsOf(JSON.stringify(file))).toEqual([expect.stringMatching(fault)]),
  );
});
