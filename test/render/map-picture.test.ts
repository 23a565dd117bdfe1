import { describe, expect, it } from 'vitest';
import { mapViewSchema } from '../../src/crawl/dungeon/map-view.ts';
import { drawMap } from '../../src/render/map/picture.ts';
import { Sheet } from '../../src/render/map/sheet.ts';

const ROOM = { title: 'Hall', floor: ['...??', '...', '...'], walls: [], doors: [], stairs: [], labels: [], marks: [] };
const MIDDLE = { x: 1, y: 1 };

/** Gives the red, green and blue at a point of the map, measured in squares. */
async function colours(view) {
  const png = await drawMap(view);
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const sheet = new Sheet(view);
  const pen = createCanvas(sheet.width, sheet.height).getContext('2d');
  pen.drawImage(await loadImage(png), 0, 0);
  return (x, y) => [...pen.getImageData(sheet.at({ x, y }).x, sheet.at({ x, y }).y, 1, 1).data.slice(0, 3)];
}

describe('a map picture', () => {
  it('has white floor, blue rock, dark walls, and glimpsed floor fading away', async () => {
    const at = await colours(ROOM);
    const [rockRed, , rockBlue] = at(4.5, 2.5);
    expect(at(0.5, 0.5)).toEqual([255, 255, 255]);
    expect(rockBlue).toBeGreaterThan(2 * rockRed);
    expect(at(3, 2.5)[2]).toBeLessThan(rockBlue);
    const fading = [2.5, 3.5, 4.5].map((x) => at(x, 0.5)[0]).concat(rockRed);
    expect(fading).toEqual([...new Set(fading)].sort((a, b) => b - a));
  });

  it('keeps the red party marker clear of the room’s number', async () => {
    const [red, , blue] = (await colours({ ...ROOM, party: MIDDLE, labels: [{ ...MIDDLE, text: '88' }] }))(1.77, 1.56);
    expect(red).toBeGreaterThan(2 * blue);
  });

  it('is the same bytes for the same view, even when drawn at the same time', async () => {
    const [first, , second] = await Promise.all([ROOM, { ...ROOM, party: MIDDLE }, structuredClone(ROOM)].map(drawMap));
    expect(first.equals(second)).toBe(true);
  });

  it('draws every kind of door, stairs and mark differently', async () => {
    const { doors, stairs, marks } = mapViewSchema.shape;
    const views = [
      {},
      ...doors.element.shape.look.options.map((look) => ({ doors: [{ ...MIDDLE, side: 'west', look }] })),
      ...stairs.element.shape.kind.options.map((kind) => ({ stairs: [{ ...MIDDLE, kind }] })),
      ...marks.element.shape.kind.options.map((kind) => ({ marks: [{ ...MIDDLE, kind }] })),
    ];
    const middles = new Set();
    for (const view of views) {
      const at = await colours({ ...ROOM, ...view });
      middles.add(Array.from({ length: 400 }, (_, n) => at(0.8 + (n % 20) / 20, 1 + Math.floor(n / 20) / 20)).join());
    }
    expect(middles.size).toBe(views.length);
  });

  it.each([
    ['nothing', []],
    ['a vast level', Array(200).fill('.    '.repeat(40))],
    ['a long corridor', ['.'.repeat(5000)]],
    ['a deep shaft', Array(5000).fill('.')],
  ])('of %s is of a size that Discord shows', async (_, floor) => {
    const png = await drawMap({ ...ROOM, title: 'A long title '.repeat(50), floor });
    for (const side of [png.readUInt32BE(16), png.readUInt32BE(20)]) {
      expect(side).toBeGreaterThan(100);
      expect(side).toBeLessThan(2700);
    }
  });
});
