import { describe, expect, it } from 'vitest';
import { readHitDice } from '../../../src/codex/entries/stats.ts';
import { attackRoll } from '../../../src/rules/attack-roll.ts';
import { roll } from '../../../src/rules/dice/roll.ts';
import { freshStream } from '../../../src/rules/dice/stream.ts';
import { toId } from '../../../src/rules/names.ts';
import { DEFAULT_RULESET } from '../../../src/rules/ruleset.ts';
import { savesForHitDice, thac0ForHitDice, xpForHitDice } from '../../../src/rules/tables/hit-dice.ts';
import { TABLE_READERS } from '../../../src/rules/tables/index.ts';
import { hiringReactionFor, reactionFor } from '../../../src/rules/tables/reaction.ts';
import { turningNeed } from '../../../src/rules/tables/turning.ts';
import { catalogue } from '../../support/catalogue.ts';
import { expectOdds } from '../../support/chi-square.ts';
import { lowest } from '../../support/loaded-dice.ts';

it('ships a sound table for every reader, with a row for each face of its die', () => {
  for (const reader of TABLE_READERS) {
    const tables = catalogue.tables.all.filter(({ id }) => reader.reads(id));
    expect(tables).not.toEqual([]);
    for (const table of tables) {
      expect(reader.rows(catalogue, table.id), table.id).not.toEqual([]);
      expect(reader.problems(table), table.id).toEqual([]);
    }
  }
});

describe('hit dice', () => {
  it('shows in the attack matrix what an attack roll needs: THAC0 less armour class, held within 2 to 20', () => {
    const { rows } = catalogue.tables.get('attack-matrix');
    expect(rows).toHaveLength(16);
    for (const row of rows) {
      for (let ac = -3; ac <= 9; ac++) {
        const { needs } = attackRoll(lowest, DEFAULT_RULESET, Number(row.thac0?.text), ac, 0);
        expect(row[toId(`${ac} [${19 - ac}]`)]?.text).toBe(String(needs));
      }
    }
  });

  it.each([
    ['1 hp', 20, 5],
    ['½', 19, 5],
    ['½*', 19, 6],
    ['1-1', 19, 5],
    ['1', 19, 10],
    ['1+1', 18, 15],
    ['2*', 18, 25],
    ['2+2', 17, 25],
    ['6+3*', 13, 650],
    ['7+1', 12, 450],
    ['9', 12, 900],
    ['10+2**', 11, 2300],
    ['21', 6, 2500],
    ['21+1', 5, 2500],
    ['30*', 5, 9000],
    ['36', 5, 6250],
  ])('gives %s a THAC0 of %i and %i XP', (printed, thac0, xp) => {
    expect(thac0ForHitDice(catalogue, readHitDice(printed))).toBe(thac0);
    expect(xpForHitDice(catalogue, readHitDice(printed))).toBe(xp);
  });

  it('never values a stronger monster at less', () => {
    const ladder = Array.from({ length: 100 }, (_, at) => [`${at + 1}-1`, `${at + 1}`, `${at + 1}+1`]).flat();
    const values = ladder.map((printed) => xpForHitDice(catalogue, readHitDice(printed)));
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  });

  it.each([
    [0, 14, 15, 16, 17, 18],
    [3, 12, 13, 14, 15, 16],
    [4, 10, 11, 12, 13, 14],
    [13, 4, 5, 6, 5, 8],
    [36, 2, 2, 2, 2, 2],
  ])('gives the saves of %i hit dice', (count, death, wands, paralysis, breath, spells) => {
    expect(savesForHitDice(catalogue, count)).toEqual({ death, wands, paralysis, breath, spells });
  });
});

it.each([
  [1, '½', 7],
  [1, '2', 9],
  [1, '2*', 11],
  [1, '3*', 'impossible'],
  [2, '1', 'turned'],
  [4, '1', 'destroyed'],
  [4, '5+1*', 11],
  [6, '9**', 11],
  [14, '7**', 'destroyed'],
  [14, '10', 'impossible'],
])('a level %i cleric against undead of %s hit dice: %s', (level, printed, need) => {
  expect(turningNeed(catalogue, level, readHitDice(printed))).toBe(need);
});

describe('reactions', () => {
  const stream = freshStream('tables', 'reaction');
  const totals = Array.from({ length: 36_000 }, () => roll('2d6', stream));

  it('has monsters react at the odds of 2d6', () => {
    const reactions = totals.map((total) => reactionFor(catalogue, total));
    expectOdds(reactions, { attacking: 1, hostile: 9, uncertain: 16, indifferent: 9, friendly: 1 });
  });

  it('has applicants answer at the odds of 2d6', () => {
    const answers = totals.map((total) => hiringReactionFor(catalogue, total));
    expectOdds(answers, { 'ill-will': 1, refused: 9, 'roll-again': 16, accepted: 9, eager: 1 });
  });

  it('tells a modified roll from a plain one', () => {
    const reactions = totals.map((total) => reactionFor(catalogue, total + 1));
    expectOdds(reactions, { hostile: 6, uncertain: 15, indifferent: 12, friendly: 3 });
    expect(() => expectOdds(reactions, { hostile: 9, uncertain: 16, indifferent: 9, friendly: 1 })).toThrow(
      'chi-square',
    );
  });

  it('lets modifiers run past either end', () => {
    expect([-1, 15].map((total) => reactionFor(catalogue, total))).toEqual(['attacking', 'friendly']);
    expect([-1, 15].map((total) => hiringReactionFor(catalogue, total))).toEqual(['ill-will', 'eager']);
  });
});
