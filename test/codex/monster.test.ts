import { describe, expect, it } from 'vitest';
import { monster, read, rules } from './support.ts';

describe('a stat block', () => {
  it.each([
    ['Armour class', '–2 [21]', { ac: -2 }],
    ['Armour class', '[15]', { ac: 4 }],
    ['Armour class', '7 [12] (9 [10] in human form)', { ac: 7, acAlternates: [{ ac: 9, when: 'in human form' }] }],
    ['Armour class', '6 [13], 5 [14], or 4 [15]', { ac: 6, acAlternates: [{ ac: 5 }, { ac: 4 }] }],
    ['Armour class', 'No hit roll required', { ac: null }],
    ['Hit dice', '6+3** (30hp)', { hitDice: { count: 6, die: 8, modifier: 3, asterisks: 2, averageHp: 30 } }],
    ['Hit dice', '1−1', { hitDice: { count: 1, modifier: -1 } }],
    ['Hit dice', '½* (2hp)', { hitDice: { count: 1, die: 4, asterisks: 1 } }],
    ['Hit dice', '1hp', { hitDice: { count: 0, fixedHp: 1 } }],
    ['Hit dice', '7 (8 hp per HD)', { hitDice: { count: 7, fixedHp: 56 } }],
    ['Attacks', 'None', { attacks: [] }],
    ['Attacks', '2 or 4 × weapon (1d6)', { attacks: [[{ count: '2' }], [{ count: '4' }]] }],
    [
      'Attacks',
      '2 × claw (1d3), dragon: 1 × bite (3d4) or 1 × breath (3d6)',
      {
        attacks: [
          [{ name: 'claw' }, { name: 'dragon bite' }],
          [{ name: 'claw' }, { name: 'breath' }],
        ],
      },
    ],
    [
      'Attacks',
      '[2 x claw (1d4 + 1), 1 × bite (3d8)] or breath',
      { attacks: [[{ count: '2', name: 'claw', damage: '1d4+1' }, { name: 'bite' }], [{ name: 'breath' }]] },
    ],
    [
      'Attacks',
      '1 × weapon (1d6+1 or by weapon + 1)',
      { attacks: [[{ damage: '1d6+1', byWeapon: true, weaponModifier: 1 }]] },
    ],
    [
      'Attacks',
      '1 × sting (1d3 + poison + lodged stinger)',
      { attacks: [[{ damage: '1d3', effects: ['poison', 'lodged-stinger'] }]] },
    ],
    ['Attacks', '1 × touch (energy drain)', { attacks: [[{ effects: ['energy-drain'] }]] }],
    ['Attacks', '1 × swarm (2 or 4hp)', { attacks: [[{ damage: '2', damageOptions: ['4'] }]] }],
    [
      'Attacks',
      '1 or 2 × talons or beak (1d4)',
      { attacks: [[{ count: '1d2', name: 'talons or beak', damage: '1d4' }]] },
    ],
    [
      'Movement',
      '90’ (30’) / 240’ flying',
      {
        movement: [
          { perTurn: 90, perRound: 30 },
          { perRound: 80, mode: 'flying' },
        ],
      },
    ],
    ['Saves', 'D11 W12 P14 B16 S15 (Cleric 1)', { saves: { death: 11, spells: 15 }, saveAs: 'Cleric 1' }],
    ['Morale', '6 (8 with king)', { morale: 6, moraleAlternates: [{ score: 8, when: 'with king' }] }],
    ['Alignment', 'Any, usually Lawful', { alignment: { options: ['lawful', 'neutral', 'chaotic'], usual: 'lawful' } }],
    ['XP', '1,100 (queen: 1,250)', { xp: 1100, xpNotes: [{ role: 'queen', xp: 1250 }] }],
    ['Number appearing', '0 (see below)', { numberAppearing: { dungeon: '0', lair: null } }],
    ['Number appearing', '2d4 (1d6 x 10)', { numberAppearing: { dungeon: '2d4', lair: '1d6 × 10' } }],
    ['Treasure', 'U (A)', { treasure: { letters: ['U'], bracketed: ['A'] } }],
    ['Treasure', 'V × 3', { treasure: { letters: ['V'], multiplier: 3 } }],
    ['Treasure', 'E + 5,000gp', { treasure: { letters: ['E'], extraGp: 5000 } }],
    ['Treasure', 'Tusks (see below)', { treasure: { special: ['Tusks'], seeBelow: true } }],
    ['Also called', 'Wolf, Bog; Mire dog', { aliases: ['Wolf, Bog', 'Mire dog'] }],
  ])('reads %s: %s', (label, value, expected) => {
    expect(read(monster({ [label]: value }))).toMatchObject({ faults: [], monsters: [expected] });
  });

  it('derives what it leaves out from its hit dice', () => {
    const saves = { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 };
    expect(read(monster({ 'Hit dice': '6+3*' })).monsters).toMatchObject([
      { thac0: 13, saves, xp: 650, plural: 'Bog wolves' },
    ]);
  });

  it('reads the same when typed by hand and saved on Windows', () => {
    const clean = monster({ Movement: "90' (30')" }, `## Dread\n\nIt hates fire.\n\n${rules('flavour: true')}`);
    const typed = clean.replace('Armour class', 'ARMOR CLASS').replace('1 × bite (1d6)', '1 X Bite (1D6)');
    const saved = `\uFEFF\n${typed.replaceAll("'", '’')}`.replaceAll('\n', ' \r\n');
    expect(read(saved).monsters).toEqual(read(clean).monsters);
    expect(read(clean).monsters[0]?.abilities).toEqual([
      { name: 'Dread', text: 'It hates fire.', rules: { flavour: true } },
    ]);
  });

  it('has every fault reported at once, each at its line', () => {
    const text = monster({ Attacks: '1 × bite (1d)', Moarle: '7', Morale: '14' }, rules('regenration: {}'));
    expect(read(text)).toMatchObject({
      monsters: [],
      faults: [
        { line: 7, message: expect.stringContaining('“1d” is not dice') },
        { line: 8, suggestion: 'Did you mean “Morale”?' },
        { line: 9, message: expect.stringContaining('2 to 12') },
        { line: 12, message: expect.stringContaining('regeneration') },
      ],
    });
  });

  it('reads the same when pasted from a terminal, with its colour codes and padding', () => {
    const text = monster({}, '## Howl\n\nIt carries.');
    expect(read(text.replace('## Howl', '\u001b[32m## Howl\u001b[0m\0'))).toEqual(read(text));
  });

  it('is told which required fields it lacks', () => {
    const messages = read('# Blob\n\n- **Hit dice:** 2').faults.map(({ message }) => message);
    expect(messages).toEqual(['Blob has no Armour class field.', 'Blob has no Attacks field.']);
  });
});
