import { describe, expect, it } from 'vitest';
import { awardXp, drainLevel, gainLevel } from '../../../src/rules/characters/advance.ts';
import { classLevel, featuresOf } from '../../../src/rules/characters/class-level.ts';
import type { Character } from '../../../src/rules/creature.ts';
import { catalogue } from '../../support/catalogue.ts';
import { highest, lowest, repeating } from '../../support/loaded-dice.ts';
import { make, makerOf } from './support.ts';

/** XP is in hundreds. Each band is a THAC0 and five saves, and lasts `every` levels. Slots are a digit a spell level. */
const PROGRESSIONS = {
  cleric: {
    ...{ die: 6, pastNinth: 1, every: 4 },
    xp: [0, 15, 30, 60, 120, 250, 500, 1000, 2000, 3000, 4000, 5000, 6000, 7000],
    bands: ['19 11 12 14 16 15', '17 9 10 12 14 12', '14 6 7 9 11 9', '12 3 5 7 8 7'],
    slots: ' 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554',
  },
  dwarf: {
    ...{ die: 8, pastNinth: 3, every: 3, slots: '' },
    xp: [0, 22, 44, 88, 170, 350, 700, 1400, 2700, 4000, 5300, 6600],
    bands: ['19 8 9 10 13 12', '17 6 7 8 10 10', '14 4 5 6 7 8', '12 2 3 4 4 6'],
  },
  elf: {
    ...{ die: 6, pastNinth: 2, every: 3 },
    xp: [0, 40, 80, 160, 320, 640, 1200, 2500, 4000, 6000],
    bands: ['19 12 13 13 15 15', '17 10 11 11 13 12', '14 8 9 9 10 10', '12 6 7 8 8 8'],
    slots: '1 2 21 22 221 222 3221 3322 33321 33332',
  },
  fighter: {
    ...{ die: 8, pastNinth: 2, every: 3, slots: '' },
    xp: [0, 20, 40, 80, 160, 320, 640, 1200, 2400, 3600, 4800, 6000, 7200, 8400],
    bands: ['19 12 13 14 15 16', '17 10 11 12 13 14', '14 8 9 10 10 12', '12 6 7 8 8 10', '10 4 5 6 5 8'],
  },
  halfling: {
    ...{ die: 6, pastNinth: 0, every: 3, slots: '' },
    xp: [0, 20, 40, 80, 160, 320, 640, 1200],
    bands: ['19 8 9 10 13 12', '17 6 7 8 10 10', '14 4 5 6 7 8'],
  },
  'magic-user': {
    ...{ die: 4, pastNinth: 1, every: 5 },
    xp: [0, 25, 50, 100, 200, 400, 800, 1500, 3000, 4500, 6000, 7500, 9000, 10500],
    bands: ['19 13 14 13 16 15', '17 11 12 11 14 12', '14 8 9 8 11 8'],
    slots: '1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433',
  },
  thief: {
    ...{ die: 4, pastNinth: 2, every: 4, slots: '' },
    xp: [0, 12, 24, 48, 96, 200, 400, 800, 1600, 2800, 4000, 5200, 6400, 7600],
    bands: ['19 13 14 13 16 15', '17 12 13 11 14 13', '14 10 11 9 12 10', '12 8 9 7 10 8'],
  },
};

function figuresOf(character: Character) {
  const { thac0, saves } = classLevel(catalogue, character);
  const levels = character.prepared.map(({ spell }) => catalogue.spells.get(spell).level);
  const slots = [1, 2, 3, 4, 5, 6].map((level) => levels.filter((other) => other === level).length || '').join('');
  const band = [thac0, saves.death, saves.wands, saves.paralysis, saves.breath, saves.spells].join(' ');
  return { level: character.level, xp: character.xp, maxHp: character.maxHp, band, slots };
}

function atLevel(classId: string, level: number, maker = makerOf(highest)) {
  const character = make(classId, {}, maker);
  while (character.level < level) gainLevel(maker, character);
  return character;
}

it.each(Object.entries(PROGRESSIONS))('a %s rises to the top and is drained to nothing', (classId, table) => {
  const maker = makerOf(highest);
  const steps = table.xp.map((hundreds, index) => ({
    level: index + 1,
    xp: hundreds * 100,
    maxHp: Math.min(index + 1, 9) * (table.die + 1) + Math.max(index - 8, 0) * table.pastNinth,
    band: table.bands[Math.floor(index / table.every)],
    slots: table.slots.split(' ')[index] ?? '',
  }));
  const character = make(classId, { con: 13 }, maker);
  for (const step of steps) {
    awardXp(maker, character, step.xp - character.xp);
    expect(figuresOf(character)).toEqual(step);
  }
  expect(awardXp(maker, character, 5_000_000)).toEqual({ base: 5e6, percent: 0, gained: 5e6, capped: false });
  expect(() => gainLevel(maker, character)).toThrow(`its highest is ${steps.length}`);
  for (const step of steps.slice(0, -1).reverse()) {
    expect(drainLevel(maker, character, 'minimum').dead).toBe(false);
    expect(figuresOf(character)).toEqual(step);
  }
  expect(drainLevel(maker, character, 'minimum')).toEqual({ level: 0, hpLost: table.die + 1, dead: true });
  expect(character.hp).toBe(0);
});

describe('experience', () => {
  it('rounds the prime requisite’s share down', () => {
    expect(awardXp(makerOf(), make('fighter', { str: 13 }), 99)).toMatchObject({ percent: 5, gained: 103 });
    expect(awardXp(makerOf(), make('fighter', { str: 8 }), 99)).toMatchObject({ percent: -10, gained: 89 });
  });

  it('is halved for a retainer', () => {
    const retainer = { ...make('fighter'), retainer: { employer: 'pc', loyalty: 7, fee: 1, share: 0.5 } };
    expect(awardXp(makerOf(), retainer, 200)).toEqual({ base: 100, percent: 0, gained: 100, capped: false });
  });

  it('stops 1 short of a second level, award by award', () => {
    const fighter = make('fighter');
    const award = awardXp(makerOf(repeating(5)), fighter, 10_000);
    expect(award).toMatchObject({ gained: 3999, capped: true, levelled: { level: 2, hp: 5, learned: [] } });
    expect(awardXp(makerOf(), fighter, 1)).toMatchObject({ capped: false, levelled: { level: 3 } });
  });

  it('brings at least 1 hit point a level, and heals no wounds', () => {
    const fighter = { ...make('fighter', { con: 3 }), hp: 2, maxHp: 5 };
    gainLevel(makerOf(lowest), fighter);
    expect(fighter).toMatchObject({ hp: 3, maxHp: 6 });
  });

  it('brings a thief new features and keeps the old', () => {
    const at = (level: number) => featuresOf(catalogue, atLevel('thief', level));
    expect(at(1)).toMatchObject({ listen: 2, skills: { climb: 87, openLocks: 15 } });
    expect([at(3).readLanguages, at(4).readLanguages]).toEqual([undefined, 80]);
    expect([at(9).arcaneScrolls, at(10).arcaneScrolls]).toEqual([undefined, 90]);
    expect(at(14)).toMatchObject({ listen: 5, skills: { pickPockets: 125 }, backstab: { bonus: 4, multiplier: 2 } });
  });
});

describe('energy drain', () => {
  it('can leave XP halfway through the new level', () => {
    const fighter = atLevel('fighter', 3);
    expect(drainLevel(makerOf(repeating(5)), fighter, 'halfway')).toEqual({ level: 2, hpLost: 5, dead: false });
    expect(fighter).toMatchObject({ xp: 3000, hp: 19, maxHp: 19 });
  });

  it('never kills while a level remains', () => {
    const fighter = atLevel('fighter', 2, makerOf(lowest));
    expect(drainLevel(makerOf(highest), fighter, 'minimum')).toEqual({ level: 1, hpLost: 1, dead: false });
    expect(fighter).toMatchObject({ hp: 1, maxHp: 1 });
  });

  it('takes the newest spells from memory, and none from the book', () => {
    const elf = atLevel('elf', 2);
    elf.memorised = [{ spell: 'sleep' }, { spell: 'magic-missile' }];
    drainLevel(makerOf(), elf, 'minimum');
    expect(elf.memorised).toEqual([{ spell: 'sleep' }]);
    expect(elf.spellBook).toHaveLength(2);
  });
});
