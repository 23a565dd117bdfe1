import { describe, expect, it } from 'vitest';
import {
  bestTrade,
  isLegalTrade,
  meetsRequirements,
  modifiers,
  rollScores,
  xpBonusPercent,
} from '../../../src/rules/characters/scores.ts';
import { CHARACTER_TABLE_READERS } from '../../../src/rules/characters/tables.ts';
import { catalogue } from '../../support/catalogue.ts';
import { loadedDice } from '../../support/loaded-dice.ts';
import { CLASSES, make, scoresOf } from './support.ts';

const classOf = (id: string) => catalogue.classes.get(id);

it('each character table reader has a table that it can read', () => {
  for (const reader of CHARACTER_TABLE_READERS) expect(reader.rows(catalogue)).not.toHaveLength(0);
});

describe('scores', () => {
  it('are 3d6 in order', () => {
    const stream = loadedDice(...[1, 2, 3, 4, 5, 6].flatMap((face) => [face, face, face]));
    expect(rollScores(stream)).toEqual({ str: 3, int: 6, wis: 9, dex: 12, con: 15, cha: 18 });
  });

  it.each([
    [[3], -3, -2, 1, 0, 'illiterate', 1],
    [[4, 5], -2, -1, 1, 0, 'illiterate', 2],
    [[6, 8], -1, -1, 1, 0, 'basic', 3],
    [[9, 12], 0, 0, 2, 0, 'literate', 4],
    [[13, 15], 1, 1, 3, 1, 'literate', 5],
    [[16, 17], 2, 1, 4, 2, 'literate', 6],
    [[18], 3, 2, 5, 3, 'literate', 7],
  ])('of %j are worth %i', (ends, usual, slight, openDoors, extraLanguages, literacy, retainers) => {
    for (const n of ends) {
      expect(modifiers(catalogue, { str: n, int: n, wis: n, dex: n, con: n, cha: n })).toEqual({
        ...{ melee: usual, ac: usual, missile: usual, magicSaves: usual, hitPoints: usual },
        ...{ initiative: slight, reaction: slight, loyalty: retainers + 3 },
        ...{ openDoors, extraLanguages, literacy, retainers },
      });
    }
  });

  it('each give their own modifiers, and a change shows at once', () => {
    const scores = { str: 18, int: 16, wis: 13, dex: 8, con: 5, cha: 3 };
    const expected = { melee: 3, extraLanguages: 2, magicSaves: 1, missile: -1, hitPoints: -2, retainers: 1 };
    expect(modifiers(catalogue, scores)).toMatchObject(expected);
    scores.str = 3;
    expect(modifiers(catalogue, scores).melee).toBe(-3);
  });

  it.each([
    [{}, []],
    [{ con: 8 }, ['dwarf', 'halfling']],
    [{ dex: 8 }, ['halfling']],
    [{ int: 8 }, ['elf']],
    [{ con: 9, dex: 9, int: 9, str: 3, wis: 3 }, []],
  ])('%j rule out %j', (scores, barred) => {
    expect(CLASSES.filter((id) => !meetsRequirements(classOf(id), scoresOf(scores)))).toEqual(barred);
  });

  it.each([
    ['fighter', { str: 5 }, -20],
    ['fighter', { str: 8 }, -10],
    ['cleric', { wis: 12 }, 0],
    ['thief', { dex: 13 }, 5],
    ['magic-user', { int: 16 }, 10],
    ['elf', { int: 18, str: 3 }, 0],
    ['elf', { int: 13, str: 18 }, 5],
    ['elf', { int: 16, str: 13 }, 10],
    ['halfling', { str: 3 }, 0],
    ['halfling', { str: 3, dex: 13 }, 5],
    ['halfling', { str: 13, dex: 13 }, 10],
  ])('earn a %s with %j %i per cent more XP', (classId, scores, percent) => {
    expect(xpBonusPercent(catalogue, make(classId, scores))).toBe(percent);
  });
});

describe('trading into a prime requisite', () => {
  it.each([
    ['two points buy one', 'fighter', { int: 13 }, { int: 9, str: 12 }, true],
    ['each lowered score falls by a multiple of two', 'fighter', {}, { int: 9, wis: 9, str: 11 }, false],
    ['nothing falls below 9', 'fighter', {}, { int: 8, str: 11 }, false],
    ['nothing rises past 18', 'fighter', { str: 18, int: 12 }, { str: 19 }, false],
    ['only STR, INT and WIS fall', 'fighter', { cha: 12 }, { str: 11 }, false],
    ['only a prime requisite rises', 'fighter', { int: 12 }, { con: 11 }, false],
    ['a prime requisite never falls', 'elf', { str: 12 }, { int: 11 }, false],
    ['a thief keeps their STR', 'thief', { str: 12 }, { dex: 11 }, false],
    ['an elf may split the gain', 'elf', { wis: 14 }, { str: 11, int: 11 }, true],
  ])('%s', (_, classId, rolled, traded, legal) => {
    expect(isLegalTrade(classOf(classId), scoresOf(rolled), scoresOf(traded))).toBe(legal);
  });

  it.each([
    ['goes as far as the next bonus', 'fighter', { str: 12, int: 12, wis: 12 }, { str: 13, wis: 12 }],
    ['spends what costs no bonus', 'fighter', { str: 17, int: 13, wis: 15 }, { str: 18, int: 13, wis: 13 }],
    ['is none if no bonus is in reach', 'fighter', { int: 12 }, { int: 12 }],
    ['leaves a cleric their arm', 'cleric', { str: 13, wis: 12 }, { str: 13, wis: 12 }],
    ['takes a magic-user’s', 'magic-user', { str: 13, int: 12 }, { str: 11, int: 13 }],
  ])('the best trade %s', (_, classId, rolled, traded) => {
    expect(bestTrade(classOf(classId), scoresOf(rolled))).toEqual(scoresOf(traded));
  });
});
