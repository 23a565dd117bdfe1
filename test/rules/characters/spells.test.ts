import { describe, expect, it } from 'vitest';
import { Shelf } from '../../../src/rules/catalogue/catalogue.ts';
import type { Rules } from '../../../src/rules/catalogue/entry.ts';
import { gainLevel } from '../../../src/rules/characters/advance.ts';
import { createCharacter } from '../../../src/rules/characters/create.ts';
import { fillSlots, spellList, withinSlots } from '../../../src/rules/characters/spells.ts';
import { catalogue } from '../../support/catalogue.ts';
import { make, makerOf, scoresOf } from './support.ts';

const choosing = (classId: string, spell: string) =>
  createCharacter(makerOf(), { id: 'pc', name: 'Ilse', classId, scores: scoresOf(), spell });

describe('a spell book', () => {
  it('starts with the spell chosen, ready to cast', () => {
    const ready = [{ spell: 'sleep' }];
    expect(choosing('elf', 'sleep')).toMatchObject({ spellBook: ['sleep'], prepared: ready, memorised: ready });
  });

  it('cannot start with a spell of another level or list, and is only for arcane casters', () => {
    expect(() => choosing('elf', 'web')).toThrow('Elf cannot start with the spell “web”');
    expect(() => choosing('elf', 'cure-light-wounds')).toThrow('cannot start');
    expect(choosing('cleric', 'sleep')).toMatchObject({ spellBook: [], memorised: [] });
  });

  it.each<[string, Record<string, Rules | undefined>]>([
    ['acts', { bare: undefined, judged: { referee: true }, idle: { flavour: true }, acts: { steps: [] } }],
    ['bare', { bare: undefined, judged: { referee: true } }],
  ])('is always rolled the most useful kind of spell there is: %s', (best, blocks) => {
    const spells = Object.entries(blocks).map(([id, rules]) => ({ ...catalogue.spells.get('sleep'), id, rules }));
    const maker = { ...makerOf(), catalogue: { ...catalogue, spells: new Shelf('spell', spells) } };
    const rolled = Array.from({ length: 20 }, () => make('magic-user', {}, maker).spellBook).flat();
    expect(new Set(rolled)).toEqual(new Set([best]));
  });

  it('gains a different spell with each slot, to be memorised after sleep', () => {
    const maker = makerOf();
    const mage = choosing('magic-user', 'sleep');
    const learned = Array.from({ length: 13 }, () => gainLevel(maker, mage).learned).flat();
    expect(mage.spellBook).toEqual(['sleep', ...learned]);
    expect(new Set(mage.spellBook).size).toBe(4 + 4 + 4 + 4 + 3 + 3);
    expect(mage.spellBook).toEqual(expect.arrayContaining(mage.prepared.map(({ spell }) => spell)));
    expect(withinSlots(catalogue, mage, mage.prepared)).toEqual(mage.prepared);
    expect(mage.memorised).toEqual([{ spell: 'sleep' }]);
  });
});

describe('preparing spells', () => {
  const elf = () => ({ ...choosing('elf', 'sleep'), level: 2, spellBook: ['sleep', 'light-mu', 'web'] });

  it('a cleric has none at 1st level, then all eight of the first level', () => {
    const counts = [1, 2].map((level) => spellList(catalogue, { ...make('cleric'), level }).length);
    expect(counts).toEqual([0, 8]);
    expect(spellList(catalogue, make('fighter'))).toEqual([]);
  });

  it.each([
    ['the same spell twice', [{ spell: 'sleep' }, { spell: 'sleep' }], true],
    ['a reversed spell and an empty slot', [{ spell: 'light-mu', reversed: true as const }], true],
    ['more than the slots', [{ spell: 'sleep' }, { spell: 'sleep' }, { spell: 'sleep' }], false],
    ['a spell above their level', [{ spell: 'web' }], false],
  ])('a 2nd-level elf preparing %s', (_, spells, fits) => {
    expect(withinSlots(catalogue, elf(), spells).length === spells.length).toBe(fits);
  });

  it('an elf has only the spells in their book to choose from', () => {
    const ids = spellList(catalogue, elf()).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(['sleep', 'light-mu']));
    expect(ids).not.toContain('magic-missile');
  });

  it('filling the slots keeps what was chosen', () => {
    const cleric = { ...make('cleric'), level: 4, prepared: [{ spell: 'cure-light-wounds' }] };
    fillSlots(makerOf(), cleric);
    expect(cleric.prepared[0]).toEqual({ spell: 'cure-light-wounds' });
    expect(cleric.prepared.map(({ spell }) => catalogue.spells.get(spell).level)).toEqual([1, 1, 2]);
  });
});
