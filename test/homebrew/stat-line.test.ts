import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { examine } from '../../src/importers/submission.ts';
import { InputError } from '../../src/input-error.ts';
import { FRESH_SERVER, pasted, questionOf, routinesOf } from './support.ts';

const STALKER =
  'Reed Stalker: AC 5 [14], HD 4+1* (19hp), Att 2 × hook (1d4), 1 × beak (1d8), THAC0 15 [+4], MV 150’ (50’), SV D10 W11 P12 B13 S14 (4), ML 9 (6 in daylight), AL Chaotic, XP 1,200, NA 1d4 (2d4), TT C';

describe('a stat line', () => {
  it('gives every figure that it prints, and derives none', () => {
    const { monster, derived, defaulted } = pasted(STALKER);
    expect(monster).toMatchObject({
      name: 'Reed Stalker',
      ac: 5,
      hitDice: { count: 4, modifier: 1, asterisks: 1, averageHp: 19 },
      thac0: 15,
      movement: [{ perTurn: 150, perRound: 50 }],
      saves: { death: 10, spells: 14 },
      morale: 9,
      moraleAlternates: [{ score: 6, when: 'in daylight' }],
      xp: 1200,
      numberAppearing: { dungeon: '1d4', lair: '2d4' },
      treasure: { letters: ['C'] },
    });
    expect(routinesOf(monster)).toEqual(['2 hook 1d4, 1 beak 1d8']);
    expect([derived, defaulted]).toEqual([[], []]);
  });

  it('reads the same wherever a PDF breaks it', () => {
    const { monster } = pasted(STALKER);
    for (const { index } of STALKER.matchAll(/ /g)) {
      const broken = `${STALKER.slice(0, index)}\r\n${STALKER.slice(index + 1)}`;
      expect(pasted(broken).monster, broken).toEqual(monster);
    }
  });

  it.each([
    ['bold labels', STALKER.replace(/\b(AC|HD|Att|THAC0|MV|SV|ML|AL|XP|NA|TT)\b/g, '**$1**')],
    ['a label to a line', STALKER.replace(/,? (AC|HD|Att|THAC0|MV|SV|ML|AL|XP|NA|TT) /g, '\n$1: ')],
    ['no commas', STALKER.replace(/, (?=[A-Z])/g, ' ')],
    ['semicolons', STALKER.replace(/, (?=[A-Z])/g, '; ')],
    ['brackets round it', `${STALKER.replace(': ', ' (')}).`],
    ['long labels', STALKER.replace('AC', 'Armor Class').replace('HD', 'Hit Dice').replace('SV', 'Saving Throws')],
  ])('reads the same with %s', (_, line) => expect(pasted(line).monster).toEqual(pasted(STALKER).monster));

  it('derives THAC0, saves and XP, and says what is only a default', () => {
    const { monster, derived, defaulted } = pasted('Mire calf: AC −1 [20], HD 3, Att 1 x butt (2d4)');
    expect(monster).toMatchObject({ ac: -1, thac0: 17, xp: 35, saves: { death: 12 } });
    expect(derived).toEqual(['THAC0', 'Saves', 'XP']);
    expect(defaulted).toEqual(['Movement', 'Morale', 'Alignment', 'Number appearing', 'Treasure']);
  });

  it('takes a leading count for those in the room', () => {
    const { monster } = pasted('5 Marsh Effigies: AC 8 [11], HD 1 (5hp each), Att 1 x rake (1d6)');
    expect(monster).toMatchObject({
      name: 'Marsh Effigy',
      plural: 'Marsh Effigies',
      numberAppearing: { dungeon: '1' },
    });
  });

  it('converts Basic Fantasy', () => {
    const { monster } = pasted(
      "Weir Crab: AC 16 (13), HD 2, #At 2 claws/1 bite, Dam 1d4/1d4/1d8, Mv 30' Swim 20', Sv F4, Ml 8",
    );
    expect(monster).toMatchObject({ ac: 4, acAlternates: [{ ac: 7 }], saves: { death: 10, spells: 14 } });
    expect(monster.movement).toEqual([
      { perTurn: 90, perRound: 30 },
      { perTurn: 60, perRound: 20, mode: 'swimming' },
    ]);
    expect(routinesOf(monster)).toEqual(['2 claw 1d4, 1 bite 1d8']);
  });

  it('keeps “by weapon” as damage', () => {
    const { monster } = pasted("Toll man: AC 13, HD 1, #At 1 weapon, Dam 1d8 or by weapon, Mv 30'");
    expect(monster.attacks).toMatchObject([[{ damage: '1d8', byWeapon: true, effects: [] }]]);
  });

  it('reads the ranges of older modules as dice', () => {
    const { monster } = pasted("Toll Ogre (AC 6, HD 2, hp 9, #AT 2, D 2-8/2-7, MV 90' (30'), Save F2, ML 8, AL C)");
    expect(monster).toMatchObject({ ac: 6, hitDice: { averageHp: 9 }, alignment: { options: ['chaotic'] } });
    expect(routinesOf(monster)).toEqual(['1 attack 2d4, 1 attack 1d6+1']);
  });

  it.each([
    ['descending', 8],
    ['ascending', 11],
    ['basic-fantasy', 12],
  ])('asks which way a bare AC runs: %s', (dialect, ac) => {
    const line = 'Lurker: AC 8, HD 3, Dam 1d8';
    expect(questionOf(line)?.prompt).toMatch(/descending or ascending/);
    expect(pasted(line, { dialect }).monster.ac).toBe(ac);
  });

  it.each([
    ['AC 4 [15], HD 2, Att 1 × bite (1d6)', 'name', 'Lurker'],
    ['Lurker: AC 4 [15], HD 2', 'attacks', '1 × bite (1d6)'],
    ['Lurker: AC 4 [15], Att 1 × bite (1d6)', 'hitDice', '2'],
    ['Lurker: AC 4 [15], HD 2, Att 1 × bite (1d6), ML 70', 'morale', '7'],
    ['Lurker: AC 4 [15], HD 2, Att 1 × bite (1d6), ML 7 regenerates', 'morale', '7'],
    ['Lurker: AC 4 [15], HD 2, #At 3, Dam 1d4/1d6', 'attacks', '3 × claw (1d4)'],
    ['Lurker: AC 4 [15], HD 2 to 4, Att 1 × bite (1d6)', 'size', '3'],
  ])('asks rather than guess: %s', (line, topic, answer) => {
    expect(questionOf(line)?.topic).toBe(topic);
    expect(pasted(line, { [topic]: answer }).monster.name).toBe('Lurker');
  });

  it('ties each rider to the attacks that carry it, and leaves the rest to the referee', () => {
    const { monster } = pasted(
      'Lurker: AC 4 [15], HD 2, Att [2 × claw (1d3 + paralysis), 1 × sting (1 + poison), 1 × bite (1d4 + mange)] or breath. Undead. Hates bells.',
    );
    expect(monster.abilities.map(({ name, rules }) => [name, rules])).toEqual([
      ['Paralysis', { onHit: expect.objectContaining({ with: ['claw'], keys: 'paralysis' }) }],
      ['Poison', { onHit: expect.objectContaining({ with: ['sting'], keys: 'poison' }) }],
      ['Mange', undefined],
      ['Breath', undefined],
      ['Undead', { immuneTo: expect.arrayContaining(['sleep']) }],
      ['Special', undefined],
    ]);
  });

  it('does not take a shipped name', () => {
    expect(pasted('Goblin: AC 2 [17], HD 2, Att 1 × bite (1d6)').monster.id).toBe('goblin-homebrew');
  });

  it('refuses two monsters, or none', () => {
    expect(() => pasted(`${STALKER}\n${STALKER}`)).toThrow(/more than one monster/);
    expect(() => pasted('A large dog')).toThrow(/no AC or HD/);
  });

  it('never fails in any other way, however it is mangled', () => {
    const cut = fc.nat(STALKER.length);
    const noise = fc.string({ unit: fc.constantFrom(...'()[]/*-+,.\n\\`#"019d x') });
    const property = fc.property(cut, fc.nat(12), noise, (at, length, inserted) => {
      try {
        examine({ line: STALKER.slice(0, at) + inserted + STALKER.slice(at + length), answers: {} }, FRESH_SERVER);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
