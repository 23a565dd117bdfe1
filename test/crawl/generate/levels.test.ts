import { describe, expect, it } from 'vitest';
import { writeAdventure } from '../../../src/codex/adventure-writer/index.ts';
import { randomAdventure } from '../../../src/crawl/generate/adventure.ts';
import { themeChoices } from '../../../src/crawl/generate/theme.ts';
import { catalogueOf } from '../../../src/rules/catalogue/catalogue.ts';
import { themeTable } from '../../../src/rules/tables/themes.ts';
import { adventureOf, must } from '../../adventure/support.ts';
import { catalogue } from '../../support/catalogue.ts';
import { sample } from './support.ts';

describe('a generated level', () => {
  it('comes from its seed alone', () => {
    expect(randomAdventure(catalogue, 'a')).toEqual(randomAdventure(catalogue, 'a'));
    expect(randomAdventure(catalogue, 'a').levels[0]?.floor).not.toEqual(
      randomAdventure(catalogue, 'b').levels[0]?.floor,
    );
  });

  it('can be written as Markdown and read back', () => {
    for (const seed of ['a', 'b', 'c']) {
      const made = randomAdventure(catalogue, seed);
      const read = adventureOf(writeAdventure(made));
      const puzzle = ({ levels: [level], content }: typeof made) => ({
        floor: level?.floor.map((row) => row.trimEnd()),
        gates: level?.doors.filter(({ gate }) => gate),
        caches: level?.rooms.map(({ caches }) => caches),
        keys: content.items?.map(({ id }) => id),
      });
      expect(puzzle(read)).toEqual(puzzle(made));
    }
  });

  it('gives each of forty rooms a name of its own and something to read aloud', () => {
    const { rooms } = sample(34).level;
    const ordinary = rooms.filter(({ caches }) => !caches.some(({ unguarded }) => unguarded));
    expect(ordinary).toHaveLength(36);
    expect(new Set(ordinary.map(({ name }) => name)).size).toBe(36);
    expect(rooms.filter(({ description }) => !description)).toEqual([]);
  });

  it('has one gate with both beats, whose key is an item of the adventure and needs no roll to get', () => {
    const { levels, content } = randomAdventure(catalogue, 'a');
    const { doors, rooms } = must(levels[0]);
    const { id, weight, cost } = must(content.items?.[0]);
    expect({ weight, cost }).toEqual({ weight: 0, cost: undefined });
    expect(doors.flatMap(({ gate }) => gate ?? [])).toEqual([
      {
        condition: { type: 'has-item', item: id, consumes: false },
        refusal: expect.any(String),
        success: expect.any(String),
      },
    ]);
    expect(rooms.flatMap(({ caches }) => caches).filter(({ items }) => items.length > 0)).toEqual([
      { container: expect.any(String), coins: {}, items: [{ item: id, count: 1 }], types: [] },
    ]);
  });
});

describe('a theme', () => {
  const crypt = catalogue.tables.get('theme-crypt');

  it('is any table named for one', () => {
    const more = catalogueOf({ tables: [{ ...crypt, id: 'theme-zoo', name: 'Zoo' }] }, catalogue);
    expect(themeChoices(more).map(({ label }) => label)).toEqual([
      ...themeChoices(catalogue).map(({ label }) => label),
      'Zoo',
    ]);
  });

  it('is told which of its parts are missing', () => {
    const rows = crypt.rows.filter(({ part, name }) => part?.text !== 'Town' && name?.text !== 'Mourning ring');
    expect(themeTable.problems({ ...crypt, rows }).map(({ message }) => message)).toEqual([
      'A theme needs a row whose part is “town”.',
      'A theme needs as many “key” rows as “gate” rows.',
    ]);
  });

  it('names no key after something in the catalogue, or after the key of another', () => {
    const keys = themeChoices(catalogue).flatMap(({ value }) => value.rows('key').map(({ name }) => name));
    const names = [...keys, ...new Set(catalogue.items.all.map(({ name }) => name))];
    expect(new Set(names).size).toBe(names.length);
  });
});
