import { describe, expect, it } from 'vitest';
import { fold, matching, toId } from '../../src/rules/names.ts';

describe('names', () => {
  it.each([
    ['  Giant   RAT\r\n', 'giant rat'],
    ['Doppelgänger', 'doppelganger'],
    ['Thieves’ tools', 'thieves tools'],
    ["thieves' tools", 'thieves tools'],
    ['\ufeffTwo-handed_sword', 'two handed sword'],
    ['Sword +1', 'sword +1'],
    ['sword+1', 'sword +1'],
    ['sword + 1', 'sword +1'],
    ['Ведьма', 'ведьма'],
  ])('%j folds to %j', (name, folded) => {
    expect(fold(name)).toBe(folded);
  });

  it('become ids that are their own id', () => {
    expect(['Giant_Rat', 'Giant Rat', 'giant-rat'].map(toId)).toEqual(['giant-rat', 'giant-rat', 'giant-rat']);
  });
});

describe('matching what was typed', () => {
  const things = [['Sword'], ['Short sword'], ['Short bow'], ['Sword +1'], ['Flask of oil', 'burning oil'], ['Bowl']];
  const meant = (typed: string) => matching(typed, things, (names) => names).map(([name]) => name);

  it.each([
    ['an exact name beats those that contain it', 'SWORD', ['Sword']],
    ['a whole word beats the start of one', 'bow', ['Short bow']],
    ['words come in any order', 'sword short', ['Short sword']],
    ['the starts of words will do', 'sh sw', ['Short sword']],
    ['any of its names will do', 'burning oil', ['Flask of oil']],
    ['a bonus needs no space', 'sword+1', ['Sword +1']],
    ['a tie gives them all', 'short', ['Short sword', 'Short bow']],
    ['the middle of a word means nothing', 'word', []],
    ['nor does punctuation alone', ' ?! ', []],
  ])('%s', (_, typed, expected) => {
    expect(meant(typed)).toEqual(expected);
  });
});
