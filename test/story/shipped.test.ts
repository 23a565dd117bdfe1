import { describe, expect, it } from 'vitest';
import { conditionSchema } from '../../src/crawl/dungeon/gate.ts';
import { consequenceSchema, cueSchema } from '../../src/crawl/dungeon/story.ts';
import { journalView } from '../../src/crawl/story/journal.ts';
import { listenersOf } from '../../src/crawl/story/script.ts';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { ASSIZE_BY_CERTIFICATE, ASSIZE_BY_SETTLEMENT, STARTER } from './routes.ts';
import { Walkthrough } from './walkthrough.ts';

const starter = await loadShippedAdventure('starter', catalogue);
const assize = await loadShippedAdventure('assize', catalogue);

describe('between them, the shipped adventures use', () => {
  const stories = [starter, assize].map(({ story }) => must(story));
  const typesIn = (used: { type: string }[]) => new Set(used.map(({ type }) => type));
  const typesOf = ({ options }) => new Set(options.map(({ shape }) => shape.type.value));

  it('every kind of cue', () => {
    expect(typesIn(stories.flatMap(listenersOf).map(({ when }) => when.cue))).toEqual(typesOf(cueSchema));
  });

  it('every kind of consequence', () => {
    const outcomes = stories.flatMap(({ triggers, interactions }) => [...triggers, ...interactions]);
    const rewards = stories.flatMap(({ quests }) => quests).flatMap((quest) => quest.rewards);
    expect(typesIn([...outcomes.flatMap((one) => one.consequences), ...rewards])).toEqual(typesOf(consequenceSchema));
  });

  it('every kind of gate, and a toll', () => {
    const fittings = [...starter.levels, ...assize.levels].flatMap(({ doors, stairs }) => [...doors, ...stairs]);
    const conditions = fittings.flatMap(({ gate }) => gate?.condition ?? []);
    expect(typesIn(conditions)).toEqual(typesOf(conditionSchema));
    expect(conditions).toContainEqual(expect.objectContaining({ consumes: true }));
  });
});

describe('a hardy party with no referee wins', () => {
  it.each([
    ['the starter', starter, STARTER, 1],
    ['the assize by settling the case', assize, ASSIZE_BY_SETTLEMENT, 3],
    ['the assize by taking the bribe and proving the judge dead', assize, ASSIZE_BY_CERTIFICATE, 1],
  ])(
    '%s',
    (_, adventure, route, quests) => {
      const journal = journalView(new Walkthrough(adventure, '1', true).follow(route).play);
      expect(journal.won).toBe(true);
      expect(journal.quests.filter(({ completed }) => completed)).toHaveLength(quests);
    },
    30_000,
  );
});
