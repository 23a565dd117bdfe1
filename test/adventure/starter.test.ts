import { describe, expect, it } from 'vitest';
import { layoutOf } from '../../src/crawl/dungeon/layout.ts';
import { loadShippedAdventure, shippedAdventures } from '../../src/importers/shipped.ts';
import { goldValue } from '../../src/rules/belongings.ts';
import { catalogue } from '../support/catalogue.ts';
import { itemsIn, keyFor, reachable } from './support.ts';

describe('shipped adventures', () => {
  it.each(shippedAdventures())('list $id under its own title, and load it once', async ({ id, title }) => {
    const adventure = await loadShippedAdventure(id, catalogue);
    expect(adventure.title).toBe(title);
    expect(await loadShippedAdventure(id, catalogue)).toBe(adventure);
  });

  it('are named when an unknown one is asked for', async () => {
    await expect(loadShippedAdventure('../classes/elf', catalogue)).rejects.toThrow(/Choose from: .*starter/);
  });
});

describe('the starter', async () => {
  const [level] = (await loadShippedAdventure('starter', catalogue)).levels;
  const hasTroll = ({ encounter }) => encounter?.monsters[0].monster === 'troll';
  const isUnkeyed = ({ encounter, trap, caches }) => !encounter && !trap && caches.length === 0;

  it('opens on one gated door, whose key lies in plain sight through an arch', () => {
    const { ways } = layoutOf(level).squareAt(level.stairs[0]).place;
    const [door, ...others] = ways.flatMap(({ door }) => door ?? []);
    const { room } = ways.find(({ arch }) => arch).to.place;
    expect(others).toEqual([]);
    expect(door.gate).toMatchObject({ refusal: expect.stringContaining('West'), success: expect.any(String) });
    expect(room.encounter ?? room.trap).toBeUndefined();
    expect(room.caches[0]).toEqual({ coins: {}, items: [{ item: keyFor(door), count: 1 }], types: [] });
  });

  it('leaves three rooms to be stocked', () => {
    expect(level.rooms.filter(isUnkeyed)).toHaveLength(3);
  });

  it('can be walked with no thief and no lucky search', () => {
    expect(reachable(level, ({ locked, secret }) => !locked && !secret)).toHaveLength(10);
  });

  it('offers oil and 6,000 gp to those who keep clear of the troll and the stocked rooms', () => {
    const rooms = reachable(
      level,
      ({ locked, secret }) => !locked && !secret,
      (room) => hasTroll(room) || isUnkeyed(room),
    );
    const worths = rooms
      .flatMap(({ caches }) => caches)
      .flatMap(({ coins, items }) => [goldValue(coins), ...items.map(({ count, value = 0 }) => count * value)]);
    expect(worths.reduce((sum, worth) => sum + worth)).toBe(6000);
    expect(itemsIn(rooms)).toContain('oil-flask');
  });
});
