import { describe, expect, it } from 'vitest';
import { encounterTable, rollEncounter } from '../../../src/rules/tables/encounters.ts';
import { catalogue } from '../../support/catalogue.ts';
import { highest, loadedDice } from '../../support/loaded-dice.ts';
import { catalogueWith, tableOf } from './support.ts';

describe('the order of the draws', () => {
  it('rolls the row, then its number', () => {
    const dice = loadedDice(6, 3, 4);
    expect(rollEncounter(catalogue, dice, 1)).toEqual({ monsters: [{ monster: 'goblin', count: 7 }] });
    expect(dice.rolled).toEqual([20, 4, 4]);
  });

  it('rolls nothing for a fixed number', () => {
    expect(rollEncounter(catalogue, loadedDice(7), 2)).toEqual({ monsters: [{ monster: 'grey-ooze', count: 1 }] });
  });

  it('rolls a hydra’s hit dice once', () => {
    const dice = loadedDice(13, 3);
    expect(rollEncounter(catalogue, dice, 8)).toEqual({ monsters: [{ monster: 'hydra-11', count: 1 }] });
    expect(dice.rolled).toEqual([20, 4]);
  });

  it('picks each veteran’s level, and groups those alike', () => {
    const dice = loadedDice(19, 1, 2, 3, 1, 3);
    expect(rollEncounter(catalogue, dice, 2).monsters).toEqual([
      { monster: 'veteran-3', count: 2 },
      { monster: 'veteran-1', count: 1 },
    ]);
    expect(dice.rolled).toEqual([20, 4, 4, 3, 3, 3]);
  });

  it('stops at the kind and number of an NPC party', () => {
    expect(rollEncounter(catalogue, loadedDice(2, 1), 3)).toEqual({
      monsters: [],
      npcParty: { kind: 'basic', count: 5 },
    });
    expect(rollEncounter(catalogue, loadedDice(6, 6), 4).npcParty).toEqual({ kind: 'expert', count: 9 });
  });
});

it('has a table for every depth', () => {
  const lastRows = [1, 2, 3, 4, 5, 6, 7, 8, 50].map(
    (depth) => rollEncounter(catalogue, highest, depth).monsters[0]?.monster,
  );
  expect(lastRows.join(' ')).toBe('normal-wolf zombie wight wraith wraith warp-beast warp-beast vampire-9 vampire-9');
});

describe('an author’s table', () => {
  const crypt = (die: string, ...rows: string[][]) => tableOf('crypt', [die, 'Monster', 'Number', 'Variant'], ...rows);

  it.each(['d6', '1D6', 'Roll'])('is rolled with the die of its highest result, under the heading %s', (heading) => {
    const own = catalogueWith(crypt(heading, ['1-5', '[goblin]', '2'], ['6', '[troll]', '1d4 - 3']));
    const dice = loadedDice(6, 1);
    expect(rollEncounter(own, dice, 1, 'crypt').monsters).toEqual([{ monster: 'troll', count: 1 }]);
    expect(dice.rolled).toEqual([6, 4]);
  });

  it('reads 00 as 100', () => {
    const own = catalogueWith(crypt('d%', ['01–95', '[goblin]', '2'], ['96–00', '[troll]', '1']));
    expect(rollEncounter(own, loadedDice(100), 1, 'crypt').monsters).toEqual([{ monster: 'troll', count: 1 }]);
  });

  it('refuses a monster that the catalogue lacks', () => {
    const own = catalogueWith(crypt('d1', ['1', '[snark]', '1']));
    expect(() => rollEncounter(own, highest, 1, 'crypt')).toThrow('no monster “snark”');
  });

  it.each([
    [['1', 'Goblin', '1'], 'expected a link to a monster'],
    [['6 or more', '[goblin]', '1'], 'expected die results'],
    [['1', '[goblin]', 'a few'], 'is not dice'],
    [['1', '[goblin]', '1d6 × 1,000'], 'at most 1,000'],
    [['1', '[hydra-5] or [hydra-6]', '1', '1d4+4'], 'one result for each monster'],
    [['1', '[hydra-5] or [hydra-6]', '1', 'heads'], 'is not dice'],
  ])('finds fault with the row %j', (row, message) => {
    const { error } = encounterTable.row.safeParse(crypt('d6', row).rows[0]);
    expect(error?.issues.map((issue) => issue.message)).toEqual([expect.stringContaining(message)]);
  });

  it('finds die results that have no row, or two', () => {
    const table = crypt('d6', ['1–2', '[orc]', '1'], ['4–5', '[orc]', '1'], ['5–6', '[orc]', '1']);
    expect(encounterTable.problems(table)).toEqual([
      { index: 1, message: 'No row is for a roll of 3.' },
      { index: 2, message: 'An earlier row already reaches 5.' },
    ]);
    expect(encounterTable.problems(crypt('d6'))).toEqual([{ index: 0, message: 'The table has no row to roll.' }]);
  });
});
