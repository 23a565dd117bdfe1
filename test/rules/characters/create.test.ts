import { describe, expect, it } from 'vitest';
import { catalogueOf } from '../../../src/rules/catalogue/catalogue.ts';
import { createCharacter, rollName } from '../../../src/rules/characters/create.ts';
import { mayUse } from '../../../src/rules/characters/gear.ts';
import { outfit } from '../../../src/rules/characters/outfit.ts';
import { type Character, characterSchema } from '../../../src/rules/creature.ts';
import { catalogue } from '../../support/catalogue.ts';
import { highest, lowest, repeating } from '../../support/loaded-dice.ts';
import { CLASSES, make, makerOf, scoresOf } from './support.ts';

const GOLD_ROLLS = Array.from({ length: 16 }, (_, index) => 30 + 10 * index);
const ESSENTIALS = ['torch', 'tinder-box', 'rations-standard', 'waterskin'];
const carried = ({ items }: Character) => items.map(({ item }) => item);
const equipped = ({ items }: Character) => items.filter((stack) => stack.equipped).map(({ item }) => item);
const wealth = ({ items, purse }: Character) =>
  items.reduce((sum, { item, count }) => {
    const { cost = Number.NaN, bundle } = catalogue.items.get(item);
    return sum + (cost * count) / bundle;
  }, purse);

describe('a new character', () => {
  it.each(CLASSES)('%s is whole, and the same for the same dice', (classId) => {
    const character = make(classId);
    expect(characterSchema.parse(character)).toEqual(make(classId));
    expect(character).toMatchObject({ level: 1, xp: 0, hp: character.maxHp, loot: {} });
  });

  it('adds CON to the hit die, and has at least 1 hit point', () => {
    expect(make('fighter', { con: 16 }, makerOf(repeating(5))).hp).toBe(7);
    expect(make('fighter', { con: 3 }, makerOf(repeating(2))).hp).toBe(1);
  });

  it.each([
    [false, 5],
    [true, 6],
  ])('with CON 18 and hp_reroll_at_first_level %s, dice of 2, 1, 2, 3 give %i hit points', (reroll, hp) => {
    const maker = makerOf(repeating(2, 1, 2, 3), { hp_reroll_at_first_level: reroll });
    expect(make('fighter', { con: 18 }, maker).hp).toBe(hp);
  });

  it('is raised to the requirements of the class, leaving the scores given alone', () => {
    const scores = scoresOf({ con: 4, dex: 12, str: 3 });
    const halfling = createCharacter(makerOf(), { id: 'pc', name: 'Hob', classId: 'halfling', scores });
    expect(halfling.scores).toEqual({ ...scores, con: 9 });
    expect(scores.con).toBe(4);
  });

  it('speaks the tongues of the class, and different ones for high INT', () => {
    const native = ['Common', 'Dwarvish', 'Gnomish', 'Goblin', 'Kobold'];
    expect(make('dwarf').languages).toEqual(native);
    const learned = make('dwarf', { int: 18 }, makerOf(repeating(8, 4, 4, 4))).languages;
    expect(learned).toEqual([...native, 'Elvish', 'Gargoyle', 'Gnoll']);
  });

  it('has 3d6 × 10 gold, in gear and purse', () => {
    expect([lowest, highest].map((dice) => wealth(make('fighter', {}, makerOf(dice))))).toEqual([30, 180]);
  });

  it('can be named by the dice', () => {
    expect(rollName(catalogue, repeating(1))).toBe('Adda');
  });
});

describe('starting gear', () => {
  it.each(CLASSES)('for a %s is legal, paid for and fit to play with, whatever the gold', (classId) => {
    const trade = { cleric: ['holy-symbol'], thief: ['thieves-tools'] }[classId] ?? [];
    const character = make(classId);
    for (const gold of GOLD_ROLLS) {
      outfit(catalogue, character, gold);
      expect(character.purse).toBeGreaterThanOrEqual(0);
      expect(wealth(character)).toBe(gold);
      expect(character.items.filter((stack) => !mayUse(catalogue, character, stack))).toEqual([]);
      // The tools of a trade cost 25 gp, so the very poorest go without them rather than without a light and a meal.
      expect(carried(character)).toEqual(expect.arrayContaining([...ESSENTIALS, ...(gold > 30 ? trade : [])]));
      expect(equipped(character).filter((id) => catalogue.items.get(id).qualities.includes('melee'))).toHaveLength(1);
      for (const [ammunition] of carried(character).map((id) => catalogue.items.get(id).ammunition)) {
        if (ammunition) expect(carried(character)).toContain(ammunition);
      }
    }
  });

  it('has light and food even if the class’s own packs forget them', () => {
    const model = catalogue.classes.get('fighter');
    const packs = [['leather', 'sword'], ['sword']];
    const levels = model.levels.map((row) => ({ ...row, features: { packs } }));
    const homebrew = catalogueOf({ classes: [{ ...model, levels }] }, catalogue);
    const character = make('fighter');
    outfit(homebrew, character, 30);
    expect(carried(character)).toEqual(['sword', ...ESSENTIALS]);
  });

  it('comes by the bundle, with armour on and the bow put away', () => {
    const fighter = make('fighter', {}, makerOf(highest));
    expect(equipped(fighter)).toEqual(['plate-mail', 'shield', 'sword']);
    expect(fighter.items).toContainEqual({ item: 'arrows', count: 20 });
    expect(fighter.items).toContainEqual({ item: 'oil-flask', count: 3 });
  });

  it.each([
    ['fighter', 30, ['sword', 'shield'], 'tinder-box'],
    ['fighter', 100, ['sword', 'plate-mail', 'shield'], 'oil-flask'],
    ['cleric', 60, ['mace', 'leather'], 'holy-symbol'],
    ['thief', 180, ['sword', 'leather'], 'thieves-tools'],
    ['magic-user', 180, ['dagger'], 'rations-standard'],
  ])('is improvised for a class like the %s with no packs and %i gp', (like, gold, arms, sundry) => {
    const model = catalogue.classes.get(like);
    const levels = model.levels.map((row) => ({ ...row, features: { ...row.features, packs: undefined } }));
    const homebrew = catalogueOf({ classes: [{ ...model, id: 'homebrew', levels }] }, catalogue);
    const character = make('homebrew', {}, { ...makerOf(), catalogue: homebrew });
    outfit(homebrew, character, gold);
    expect(equipped(character)).toEqual(arms);
    expect(carried(character)).toContain(sundry);
    expect(wealth(character)).toBe(gold);
  });
});
