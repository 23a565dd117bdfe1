import { describe, expect, it } from 'vitest';
import type { Stack } from '../../../src/rules/belongings.ts';
import { answersTo, equip, mayUse } from '../../../src/rules/characters/gear.ts';
import { loadOf, speedUnderLoad } from '../../../src/rules/characters/load.ts';
import { DEFAULT_RULESET, type Ruleset } from '../../../src/rules/ruleset.ts';
import { CLASSES, make, one, withMagic } from './support.ts';

const catalogue = withMagic(
  { id: 'blade', kind: 'weapon' },
  { id: 'harness', kind: 'armour' },
  { id: 'band', kind: 'ring' },
  { id: 'cloak', kind: 'wonder' },
  { id: 'draught', kind: 'potion', weight: 10 },
  { id: 'switch', kind: 'wand', usableBy: 'arcane' },
  { id: 'crook', kind: 'staff', usableBy: 'divine' },
  { id: 'stave', kind: 'staff', usableBy: 'casters' },
  { id: 'page', kind: 'scroll', usableBy: 'arcane' },
);
const allBut = (...barred: string[]) => CLASSES.filter((id) => !barred.includes(id));

describe('who may use what', () => {
  it.each([
    [one('mace'), allBut('magic-user')],
    [one('sling'), allBut('magic-user')],
    [one('sword'), allBut('cleric', 'magic-user')],
    [one('silver-dagger'), allBut('cleric')],
    [one('long-bow'), ['elf', 'fighter', 'thief']],
    [one('two-handed-sword'), ['elf', 'fighter', 'thief']],
    [one('leather'), allBut('magic-user')],
    [one('chainmail'), allBut('magic-user', 'thief')],
    [one('shield'), allBut('magic-user', 'thief')],
    [one('torch'), CLASSES],
    [one('oil-flask'), CLASSES],
    [one('holy-water'), CLASSES],
    [one('blade', { base: 'dagger' }), allBut('cleric')],
    [one('harness', { base: 'leather' }), allBut('magic-user')],
    [one('switch'), ['elf', 'magic-user']],
    [one('crook'), ['cleric']],
    [one('stave', { base: 'staff' }), ['cleric', 'elf', 'magic-user']],
    [one('page'), ['elf', 'magic-user']],
  ])('%j', (stack, users) => {
    expect(CLASSES.filter((id) => mayUse(catalogue, make(id), stack))).toEqual(users);
  });

  it('anyone may try an unidentified wand or staff, though it answers only to its own kind', () => {
    const unknown = ['switch', 'crook'].map((id) => ({ ...one(id), unidentified: true as const }));
    expect(unknown.map((stack) => mayUse(catalogue, make('cleric'), stack))).toEqual([true, true]);
    expect(unknown.map((stack) => answersTo(catalogue, make('cleric'), stack))).toEqual([false, true]);
  });

  it('a 10th-level thief reads arcane scrolls, but waves no wands', () => {
    const thief = { ...make('thief'), level: 10 };
    expect(['page', 'switch'].map((id) => mayUse(catalogue, thief, one(id)))).toEqual([true, false]);
  });
});

describe('equipping', () => {
  it.each([
    ['plate-mail', ['leather', 'shield'], ['leather']],
    ['mace', ['sword', 'shield'], ['sword']],
    ['torch', ['sword', 'shield'], ['sword']],
    ['short-bow', ['leather', 'sword', 'shield'], ['sword', 'shield']],
    ['shield', ['battle-axe'], ['battle-axe']],
    ['shield', ['shield', 'sword'], ['shield']],
    ['band', ['band'], []],
    ['band', ['band', 'band'], ['band']],
    ['cloak', ['cloak', 'leather'], []],
  ])('%s over %j puts away %j', (item, worn, putAway) => {
    const stack = one(item);
    const fighter = { ...make('fighter'), items: [...worn.map((id) => one(id, { equipped: true })), stack] };
    expect(equip(catalogue, fighter, stack)).toEqual(putAway.map((id) => one(id)));
    expect(stack.equipped).toBe(true);
    expect(equip(catalogue, fighter, stack)).toEqual([]);
  });
});

describe('encumbrance', () => {
  const burdened = (encumbrance: Ruleset['encumbrance'], gp: number, ...items: Stack[]) =>
    [catalogue, { ...DEFAULT_RULESET, encumbrance }, { ...make('fighter'), purse: 9999, loot: { gp }, items }] as const;
  const kit = [
    ...['chainmail', 'shield', 'sword', 'rope', 'lantern', 'draught', 'gem', 'jewellery'].map((id) => one(id)),
    one('arrows', { count: 20 }),
    one('dagger', { count: 2 }),
  ];

  it.each([
    ['none', 0],
    ['basic', 100 + 10 + 1 + 10],
    ['detailed', 100 + 10 + 1 + 10 + (400 + 100 + 60 + 2 * 10) + 80],
  ] as const)('%s weighs a full kit and 100 coins at %i', (system, load) => {
    expect(loadOf(...burdened(system, 100, ...kit))).toBe(load);
  });

  it('halves enchanted armour, once it is known to be', () => {
    expect(loadOf(...burdened('detailed', 0, one('harness', { base: 'plate-mail' })))).toBe(250);
    expect(loadOf(...burdened('detailed', 0, one('harness', { base: 'plate-mail', unidentified: true })))).toBe(500);
  });

  it('none: nothing slows anyone', () => {
    expect(speedUnderLoad(...burdened('none', 5000, one('plate-mail', { equipped: true })))).toBe(120);
  });

  it.each([
    [one('plate-mail'), [120, 90, 90, 0]],
    [one('leather', { equipped: true }), [90, 60, 60, 0]],
    [one('chainmail', { equipped: true }), [60, 30, 30, 0]],
    [one('harness', { base: 'plate-mail', equipped: true }), [60, 30, 30, 0]],
  ])('basic: %j with 399, 400, 1,600 and 1,601 coins moves at %j', (armour, speeds) => {
    expect([399, 400, 1600, 1601].map((gp) => speedUnderLoad(...burdened('basic', gp, armour)))).toEqual(speeds);
  });

  it('detailed: speed falls past 400, 600, 800 and 1,600 coins', () => {
    const speeds = [400, 401, 600, 601, 800, 801, 1600, 1601].map((gp) => speedUnderLoad(...burdened('detailed', gp)));
    expect(speeds).toEqual([120, 90, 90, 60, 60, 30, 30, 0]);
  });
});
