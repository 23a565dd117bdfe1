import { describe, expect, it } from 'vitest';
import { labelOf, lookUp, referenceTo, suggest } from '../../src/codex/search.ts';
import { everything } from '../../src/codex/search-filters.ts';
import { catalogue } from '../support/catalogue.ts';

const ids = (query: string) => lookUp(catalogue, query).map(({ entry }) => entry.id);

describe('looking up', () => {
  it.each([
    ['TROLL', 'troll'],
    ['trlol', 'troll'],
    ['sword', 'sword'],
    ['swrod', 'sword'],
    ['fireball', 'fire-ball'],
    ['firebull', 'fire-ball'],
    ['cure lite wonds', 'cure-light-wounds'],
    ['magic misile', 'magic-missile'],
    ['doppelganger', 'doppelganger'],
    ['giant centipede', 'centipede-giant'],
    ['cause light wounds', 'cure-light-wounds'],
    ['sword_plus_1', 'sword-plus-1'],
    ['Sword +1', 'sword-plus-1'],
    ['sleep spell', 'sleep'],
  ])('%s finds %s alone', (query, id) => expect(ids(query)).toEqual([id]));

  it('offers every name that a word could be the start of, shortest first', () => {
    expect(ids('firebal')).toEqual(['fire-ball', 'wand-of-fire-balls']);
  });

  it('offers a choice between entries of one name', () => {
    expect(ids('light')).toEqual(['light-c', 'light-mu']);
  });

  it.each(['', '???', 'zzzzqqqq', 'x'.repeat(5000)])('finds nothing for nonsense', (query) => {
    expect(ids(query)).toEqual([]);
  });

  it('answers a question about spells, however it is put', () => {
    expect(ids('cleric spells level 2')).toHaveLength(8);
    expect(ids('2nd-level cleric spells')).toEqual(ids('cleric spells level 2'));
    expect(ids('second level cleric')).toEqual(ids('cleric spells level 2'));
    expect(ids('elf spells')).toHaveLength(72);
    expect(ids('elf spells')).toEqual(ids('magic user spells'));
  });

  it('answers a question about monsters or items', () => {
    expect(ids('undead hd 3-5')).toEqual(['mummy', 'wight', 'wraith']);
    expect(ids('potions')).toContain('potion-of-healing');
    expect(ids('magic weapons')).not.toContain('sword');
    expect(ids('undead hd 30')).toEqual([]);
  });
});

describe('autocomplete', () => {
  it('puts the exact name first, forgives typos and keeps to the kinds asked for', () => {
    expect(suggest(catalogue, 'sword')[0]?.name).toBe('Sword');
    expect(suggest(catalogue, 'gobiln')[0]?.name).toBe('Goblin');
    expect(suggest(catalogue, 'dw', ['classes'])).toEqual([{ name: 'Dwarf (class)', value: 'class:dwarf' }]);
  });

  it('offers at most 25, and tells namesakes apart', () => {
    expect(suggest(catalogue, '')).toHaveLength(25);
    const names = suggest(catalogue, 'light').map(({ name }) => name);
    expect(names.slice(0, 2)).toEqual(['Light (cleric spell)', 'Light (magic-user spell)']);
  });

  it('gives every entry a value that finds it alone, and a label that finds it', () => {
    for (const found of everything(catalogue)) {
      expect(lookUp(catalogue, referenceTo(found))).toEqual([found]);
      expect(lookUp(catalogue, labelOf(catalogue, found)).map(referenceTo)).toContain(referenceTo(found));
    }
  });
});
