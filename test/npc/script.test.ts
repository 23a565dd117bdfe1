import { describe, expect, it } from 'vitest';
import { playScript } from '../../src/codex/npc/script.ts';
import { catalogue } from '../support/catalogue.ts';
import { SALLOW, scripted } from './support.ts';

describe('a script', () => {
  it.each([
    ['a byte order mark and CRLF', `\ufeff${SALLOW.replaceAll('\n', '\r\n')}`],
    ['semicolons', SALLOW.replaceAll(',', '; ')],
    ['tabs', SALLOW.replaceAll(',', '\t')],
    ['capitals', SALLOW.toUpperCase().replace('MOTHER SALLOW', 'Mother Sallow')],
    ['a spreadsheet’s padding', `,,,\n${SALLOW.replaceAll('\n', ',,,\n')}`],
    ['comments and blank lines', `# The villain\n\n${SALLOW.replaceAll('\n', '\n\n')}`],
    ['no Yes', SALLOW.replaceAll(',Yes', '')],
    ['bare scores', SALLOW.replace('Ability Scores,Hand,', '')],
  ])('reads the same with %s', (_, text) => {
    expect(scripted(text).npc).toEqual(scripted(SALLOW).npc);
  });

  it('has its own seed, unless another is given', () => {
    const file = { name: 'a.txt', text: `Seed, 7\n${SALLOW}` };
    expect(playScript(catalogue, file, { otherwise: '1' }).seed).toBe('7');
    expect(playScript(catalogue, file, { given: '2', otherwise: '1' }).seed).toBe('2');
  });

  it.each([
    ['Clerc', /:1: .*“Clerc”.*Did you mean “Cleric”/],
    [
      '# Notes\n\nCleric\nCleric, Hold person',
      /:4: .*Hold Person is a level 2 spell, and this slot is for one of level 1/,
    ],
    ['Cleric\nCleric, detect', /:2: .*could be “Detect Evil” or “Detect Magic”/],
    ['Cleric\nThief', /:2: .*keeps one class/],
    ['Cleric, Yes', /:1: .*no line follows/],
    ['Cleric, No\nCleric', /:1: .*more lines follow/],
    ['Halfling\n'.repeat(9), /:8: .*Halfling class stops at level 8/],
    ['Fighter\nFighter, Sleep', /:2: .*no question left for “Sleep”/],
    ['Cleric, Hand, 13, 11', /:1: .*six scores.*are 13, 11\./],
    ['Cleric, 19, 9, 9, 9, 9, 9', /:1: .*“19”.*from 3 to 18/],
    ['Dwarf, 9, 9, 9, 9, 8, 9', /:1: .*needs CON 9/],
    ['Cleric, No, Weapon, Sword', /:1: .*Cleric class cannot use Sword/],
    ['Cleric, No, Magic item, Wand of cold', /:1: .*cannot use Wand of cold/],
    ['Fighter, No, Magic item, Ring of weakness', /:1: .*nobody would keep it/],
    [`Cleric, Name, ${'a'.repeat(33)}`, /:1: .*at most 32/],
    ['Cleric\nCleric, "Light', /:2: .*quotation mark/],
    ['Cleric, Name, \ufffdlodie', /:1: .*UTF-8/],
    ['\n', /:1: .*no answers/],
  ])('names the line and the cause in %j', (text, fault) => {
    expect(() => scripted(text)).toThrow(new RegExp(`^villain.txt${fault.source}`));
  });
});
