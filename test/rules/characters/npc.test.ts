import { describe, expect, it } from 'vitest';
import { baseOf, mayUse } from '../../../src/rules/characters/gear.ts';
import { buildNpc, rollNpcParty } from '../../../src/rules/characters/npc.ts';
import { meetsRequirements } from '../../../src/rules/characters/scores.ts';
import { type Character, characterSchema } from '../../../src/rules/creature.ts';
import { nextId } from '../../../src/rules/ids.ts';
import { catalogue } from '../../support/catalogue.ts';
import { lowest } from '../../support/loaded-dice.ts';
import { makerOf, scoresOf } from './support.ts';

function party(kind: 'basic' | 'expert', count: number) {
  const counters = {};
  return rollNpcParty(makerOf(), kind, count, () => nextId(counters, 'npc'));
}

const magicOf = ({ items }: Character) => items.filter(({ item }) => catalogue.items.get(item).magic);

describe('an NPC', () => {
  it('is built level by level, well equipped, with spells ready', () => {
    const plan = { id: 'npc', classId: 'elf', level: 3, name: 'Sefa', alignment: 'chaotic' as const };
    const elf = buildNpc(makerOf(lowest), { ...plan, scores: scoresOf({ con: 16 }) });
    expect(elf).toMatchObject({ ...plan, xp: 8000, hp: 9, maxHp: 9 });
    expect(elf.items).toContainEqual({ item: 'plate-mail', count: 1, equipped: true });
    expect(elf.memorised).toHaveLength(3);
  });

  it('qualifies for the class whatever the dice, and stops at its highest level', () => {
    const halfling = buildNpc(makerOf(lowest), { id: 'npc', classId: 'halfling', level: 20 });
    expect(meetsRequirements(catalogue.classes.get('halfling'), halfling.scores)).toBe(true);
    expect(halfling.level).toBe(8);
  });
});

describe('a party of adventurers', () => {
  it('of the basic kind has levels 1 to 3, one alignment, no two names alike and no magic', () => {
    const members = party('basic', 60);
    expect(new Set(members.map(({ level }) => level))).toEqual(new Set([1, 2, 3]));
    expect(new Set(members.map(({ alignment }) => alignment)).size).toBe(1);
    expect(new Set(members.map(({ name }) => name)).size).toBe(60);
    expect(members.flatMap(magicOf)).toEqual([]);
  });

  const experts = party('expert', 500);

  it.each([
    ['cleric', 4, 9],
    ['dwarf', 7, 12],
    ['elf', 3, 8],
    ['fighter', 4, 11],
    ['halfling', 3, 8],
    ['magic-user', 4, 9],
    ['thief', 5, 10],
  ])('of experts has %s levels from %i to %i', (id, least, most) => {
    const levels = experts.filter(({ classId }) => classId === id).map(({ level }) => level);
    expect([Math.min(...levels), Math.max(...levels)]).toEqual([least, most]);
  });

  it('of experts has a 5% chance a level at each kind of magic item', () => {
    const withPotion = experts.filter((npc) => npc.items.some((stack) => baseOf(catalogue, stack).kind === 'potion'));
    const expected = experts.reduce((sum, { level }) => sum + 0.05 * level, 0);
    expect(Math.abs(withPotion.length - expected)).toBeLessThan(3 * Math.sqrt(expected));
  });

  it('of experts carries only what it can use, and keeps a melee weapon in hand', () => {
    for (const npc of experts) {
      expect(characterSchema.parse(npc)).toEqual(npc);
      expect(npc.items.filter((stack) => !mayUse(catalogue, npc, stack))).toEqual([]);
      const held = npc.items.filter((stack) => stack.equipped && baseOf(catalogue, stack).qualities.includes('melee'));
      expect(held).toHaveLength(1);
    }
  });
});
