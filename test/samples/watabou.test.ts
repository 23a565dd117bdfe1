import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { levelSchema } from '../../src/crawl/dungeon/level.ts';
import { adventureOf, itemsIn, keyFor, reachable } from '../adventure/support.ts';

const FOLDER = '../shared/samples/watabou';
const names = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.json')) : [];
if (names.length === 0) it.skip(`reads real exports, but ${FOLDER} is absent`);

it.each(names)('%s becomes a level that can be walked from end to end', (name) => {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const { rects, doors, notes } = JSON.parse(text);
  const [level] = adventureOf(text).levels;
  expect(levelSchema.parse(level)).toEqual(level);
  expect(reachable(level, () => true)).toHaveLength(rects.filter(({ w, h }) => w > 1 && h > 1).length);

  const gates = level.doors.filter(({ gate }) => gate);
  expect(gates).toHaveLength(doors.filter(({ type }) => type === 5).length);
  for (const gate of gates) {
    expect(itemsIn(reachable(level, (door) => door !== gate && !door.secret))).toContain(keyFor(gate));
  }
  for (const note of notes) expect(level.rooms.map((room) => room.notes).join()).toContain(note.text);
});
