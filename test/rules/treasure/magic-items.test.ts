import { describe, expect, it } from 'vitest';
import { stackSchema } from '../../../src/rules/belongings.ts';
import { freshStream } from '../../../src/rules/dice/stream.ts';
import { MAGIC_ITEM_TYPES } from '../../../src/rules/tables/magic-items.ts';
import { makeStack, rollMagicItem } from '../../../src/rules/treasure/magic-items.ts';
import { catalogue } from '../../support/catalogue.ts';
import { expectOdds } from '../../support/chi-square.ts';
import { highest, loadedDice, lowest } from '../../support/loaded-dice.ts';

function sample<T>(length: number, rollOne: (stream: ReturnType<typeof freshStream>) => T): T[] {
  const stream = freshStream('magic', 'items');
  return Array.from({ length }, () => rollOne(stream));
}

function typeOf(id = ''): string {
  const { kind } = catalogue.items.get(id);
  const types = { shield: 'armour', rod: 'wand', staff: 'wand', map: 'scroll', ammunition: 'weapon' };
  return id.startsWith('sword-') ? 'sword' : ({ [kind]: kind, ...types }[kind] ?? kind);
}

describe('the magic item tables', () => {
  it('can give every magic item but the powers of swords, always unidentified', () => {
    const stacks = MAGIC_ITEM_TYPES.flatMap((type) =>
      sample(1500, (stream) => rollMagicItem(catalogue, stream, { type, depth: 4 })).flat(),
    );
    const findable = catalogue.items.all.filter(({ magic, kind }) => magic && kind !== 'sword-power');
    expect(new Set(stacks.map(({ item }) => item))).toEqual(new Set(findable.map(({ id }) => id)));
    expect(stacks.filter((stack) => !stack.unidentified || !stackSchema.safeParse(stack).success)).toEqual([]);
  });

  it.each([
    [3, { armour: 10, wonder: 5, potion: 25, ring: 5, wand: 5, scroll: 20, sword: 20, weapon: 10 }],
    [4, { armour: 10, wonder: 5, potion: 20, ring: 5, wand: 5, scroll: 30, sword: 20, weapon: 5 }],
  ])('give each type at the odds for level %i', (depth, odds) => {
    expectOdds(
      sample(5000, (stream) => typeOf(rollMagicItem(catalogue, stream, { depth })[0]?.item)),
      odds,
    );
  });

  it('keep the odds of the types allowed', () => {
    const request = { type: ['sword', 'armour', 'weapon'], depth: 4 } as const;
    expectOdds(
      sample(3000, (stream) => typeOf(rollMagicItem(catalogue, stream, request)[0]?.item)),
      { sword: 20, armour: 10, weapon: 5 },
    );
  });

  it('give armour of a rolled type, with its shield', () => {
    const dice = loadedDice(2, 7);
    expect(rollMagicItem(catalogue, dice, { type: 'armour', depth: 1 })).toEqual([
      { item: 'armour-plus-1', count: 1, base: 'plate-mail', unidentified: true },
      { item: 'shield-plus-1', count: 1, base: 'shield', unidentified: true },
    ]);
    expect(dice.rolled).toEqual([4, 8]);
  });

  it('overrule an item’s own number and charges', () => {
    const first = (type: 'weapon' | 'ring', depth: number, ...faces: number[]) =>
      rollMagicItem(catalogue, loadedDice(...faces, 1), { type, depth })[0];
    expect(first('weapon', 1, 1)).toMatchObject({ item: 'arrows-plus-1', count: 10 });
    expect(first('weapon', 4, 3, 6, 6)).toMatchObject({ item: 'arrows-plus-1', count: 12 });
    expect(first('ring', 4, 98, 3)).toMatchObject({ item: 'ring-of-wishes', charges: 4 });
  });

  it('put no spell above third level on a Basic scroll', () => {
    const scrolls = sample(500, (stream) => rollMagicItem(catalogue, stream, { type: 'scroll', depth: 1 })).flat();
    const levels = scrolls.flatMap(({ spells = [] }) => spells.map((id) => catalogue.spells.get(id).level));
    expectOdds(levels, { 1: 3, 2: 2, 3: 1 });
  });
});

describe('a new stack', () => {
  it('is plain for an ordinary item', () => {
    expect(makeStack(catalogue, loadedDice(), 'torch', 6)).toEqual({ item: 'torch', count: 6 });
  });

  it('has a wand’s 2d10 charges', () => {
    expect([lowest, highest].map((dice) => makeStack(catalogue, dice, 'wand-of-cold').charges)).toEqual([2, 20]);
  });

  it('rolls a quantity only when none is asked for', () => {
    expect(makeStack(catalogue, highest, 'arrows-plus-2').count).toBe(6);
    expect(makeStack(catalogue, highest, 'arrows-plus-2', 2).count).toBe(2);
  });

  it('prices jewellery at 3d6 × 100 gp, and gems by their table', () => {
    // The first die picks the table's only row.
    const jewel = makeStack(catalogue, loadedDice(1, 1, 2, 4), 'jewellery');
    expect(jewel).toEqual({ item: 'jewellery', count: 1, value: 700, unscored: true });
    const gems = sample(4000, (stream) => makeStack(catalogue, stream, 'gem').value ?? 0);
    expectOdds(gems, { 10: 4, 50: 5, 100: 6, 500: 4, 1000: 1 });
  });

  it.each([1, 2, 3, 5, 7])('fills a scroll of %i with spells of one list, divine one time in four', (count) => {
    const scrolls = sample(400, (stream) => makeStack(catalogue, stream, `spell-scroll-${count}`).spells ?? []);
    expect(new Set(scrolls.map(({ length }) => length))).toEqual(new Set([count]));
    const listOf = (ids: string[]) =>
      ['cleric', 'magic-user'].find((list) => ids.every((id) => catalogue.spells.get(id).classes.includes(list)));
    expectOdds(
      scrolls.map((ids) => listOf(ids) ?? 'mixed'),
      { cleric: 1, 'magic-user': 3 },
    );
  });

  it('fills a ring of spell storing with 1d6 spells', () => {
    expect(makeStack(catalogue, highest, 'ring-of-spell-storing').spells).toHaveLength(6);
  });
});
