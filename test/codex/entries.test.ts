import { describe, expect, it } from 'vitest';
import { automationOf } from '../../src/codex/automation.ts';
import { characterClass, entry, monster, read, rules, spell } from './support.ts';

describe('a spell', () => {
  it.each([
    ['*1st-level evocation* (Sorcerer,Wizard)', { level: 1, school: 'evocation', classes: ['sorcerer', 'wizard'] }],
    ['*Necromancy cantrip* (Warlock)', { level: 0, school: 'necromancy', classes: ['warlock'] }],
    ['_3rd level divination (ritual)_ (Bard)', { level: 3, classes: ['bard'], fields: { Ritual: 'Yes' } }],
    ['*Level 9 illusion* [Cleric (Trickery), Magic-User]', { level: 9, classes: ['cleric', 'magic-user'] }],
    ['*2nd-level abjuration*', { level: 2, classes: [] }],
  ])('reads the line %s', (line, expected) => {
    expect(read(spell('Spark', line))).toMatchObject({
      faults: [],
      spells: [{ ...expected, description: 'Sparks fly.' }],
    });
  });

  it('keeps its fields, the whole of a long text, and bold labels inside that text', () => {
    const text = `${'Sparks fly. '.repeat(500)}Done.\n\n- **Red:** It burns.`;
    const [spark] = read(spell('Spark', '*1st-level evocation*', text).replaceAll('\n', '\r\n')).spells;
    expect(spark?.fields).toEqual({ 'Casting Time': '1 action', Range: '30 feet' });
    expect(spark?.description).toBe(text);
  });

  it('has a reversed form', () => {
    const [spark] = read(spell('Spark', '*1st-level arcane*', 'On.\n\n##### Reversed: Snuff\n\nOff.')).spells;
    expect(spark).toMatchObject({ abilities: [], reversed: { name: 'Snuff', text: 'Off.' } });
  });

  it('needs a level', () => {
    expect(read(spell('Spark', '*evocation*')).faults).toMatchObject([{ line: 1, message: 'Spark has no level.' }]);
  });
});

describe('an item', () => {
  it('reads a weapon, with ammunition by link or by name', () => {
    const fields = { Kind: 'Weapon', Cost: '5 sp', Damage: '1D4', Qualities: 'Missile, Two handed' };
    const text = entry('Stone bow', {
      ...fields,
      Ranges: '5’–20’ / 21’–40’ / 41’–60’',
      Ammunition: '[Shot, round](sling-stones.md) or Arrows',
    });
    expect(read(text).items).toMatchObject([
      {
        magic: false,
        cost: 0.5,
        damage: '1d4',
        qualities: ['missile', 'two-handed'],
        ranges: [20, 40, 60],
        ammunition: ['sling-stones', 'arrows'],
      },
    ]);
  });

  it('is magic and weighs what its kind says', () => {
    expect(read(entry('Staff of Moths', { Kind: 'Staff' })).items).toMatchObject([
      { magic: true, weight: 40, plural: 'Staves of Moths' },
    ]);
    expect(read(entry('Ale', { Cost: '1' })).items).toMatchObject([{ kind: 'gear', magic: false, weight: 0 }]);
  });

  it('is refused for a base that does not exist', () => {
    expect(read(entry('Fang', { Kind: 'Magic weapon', Base: 'Daggger' }))).toMatchObject({
      items: [],
      faults: [{ line: 6, message: 'There is no item “daggger”.', suggestion: 'Did you mean “dagger”?' }],
    });
  });
});

describe('a class', () => {
  it.each([
    [{ Requirements: 'CON 9, Dexterity 9' }, { requirements: { con: 9, dex: 9 } }],
    [
      { Armour: 'None', Weapons: 'Dagger' },
      { armour: [], weapons: { only: ['dagger'], except: [] } },
    ],
    [
      { Armor: 'Leather', Weapons: 'Blunt' },
      { armour: ['leather'], weapons: { only: ['blunt'] } },
    ],
    [{ Weapons: 'Any except long bow, two-handed sword' }, { weapons: { except: ['long-bow', 'two-handed-sword'] } }],
  ])('reads %j', (fields, expected) => {
    expect(read(characterClass(fields))).toMatchObject({ faults: [], classes: [expected] });
  });

  it('gathers features level by level', () => {
    const gifts = `## Ears\n\n${rules('- { level: 3, listen: 4 }\n- { listen: 2 }')}\n## Eyes\n\n${rules('level: 2\ninfravision: 60')}`;
    expect(read(characterClass({}, gifts)).classes[0]?.levels).toMatchObject([
      { xp: 0, spellSlots: [], features: { listen: 2 } },
      { xp: 1800, spellSlots: [1], features: { listen: 2, infravision: 60 } },
      { hitDice: { count: 2, flat: 1 }, thac0: 17, spellSlots: [2, 1], features: { listen: 4, infravision: 60 } },
    ]);
  });

  it('is refused for an unknown feature or a level it never reaches', () => {
    expect(read(characterClass({}, rules('- { infravison: 60 }\n- { level: 4, listen: 3 }'))).faults).toMatchObject([
      { line: 9, suggestion: 'Did you mean “infravision”?' },
      { line: 10, message: 'The class never reaches level 4.' },
    ]);
  });
});

describe('a table', () => {
  const table = (cell: string) => `# Marsh\n\nRoll.\n\n| d2 | Who comes |\n|-|-|\n| 1–2 | ${cell} |\n`;

  it('turns links into ids', () => {
    expect(read(table('Two [trolls](../monsters/Troll.md)')).tables).toMatchObject([
      {
        description: 'Roll.',
        rows: [{ d2: { text: '1–2', ids: [] }, 'who-comes': { text: 'Two trolls', ids: ['troll'] } }],
      },
    ]);
  });

  it('is refused for a link to no entry', () => {
    expect(read(table('[Troll](trol.md)')).faults).toMatchObject([{ line: 7, suggestion: 'Did you mean “troll”?' }]);
  });

  it('must have the columns of the rule that reads it', () => {
    const { faults } = read(table('Nobody'), 'tables/encounters-marsh.md');
    expect(faults[0]?.message).toMatch(/has no column/);
  });

  it('must have one row for each face of its die', () => {
    const rows = ['1–2', '4–5', '5–6'].map((faces) => `| ${faces} | [Troll](troll.md) | 1 |`);
    const text = ['# Marsh', '', '| d6 | Monster | Number |', '|-|-|-|', ...rows].join('\n');
    expect(read(text, 'tables/encounters-marsh.md')).toMatchObject({
      tables: [],
      faults: [
        { line: 6, message: 'No row is for a roll of 3.' },
        { line: 7, message: 'An earlier row already reaches 5.' },
      ],
    });
  });
});

describe('automation', () => {
  const automated = `## A\n\n${rules('fears: { damage: [fire], morale: 8 }')}\n`;
  const flavour = `## B\n\n${rules('flavour: true')}\n`;
  const manual = '## C\n\nAsk the referee.\n\n';

  it.each([
    ['full', 'no abilities', ''],
    ['full', 'only automated and flavour abilities', automated + flavour],
    ['partial', 'one left to the referee', automated + manual],
    [
      'partial',
      'a block that leaves part to the referee',
      `## D\n\n${rules('fears: { damage: [fire], morale: 8 }\nreferee: It howls.')}`,
    ],
    ['none', 'nothing that acts', flavour + manual],
  ])('is %s for a monster with %s', (automation, _, abilities) => {
    expect(read(monster({}, abilities)).monsters.map(automationOf)).toEqual([automation]);
  });

  it('is none for a spell or a magic item with no block, and full for plain gear', () => {
    expect(read(spell('Spark', '*1st-level arcane*')).spells.map(automationOf)).toEqual(['none']);
    expect(read(entry('Fizz', { Kind: 'Potion' })).items.map(automationOf)).toEqual(['none']);
    expect(read(entry('Ale', { Kind: 'Gear' })).items.map(automationOf)).toEqual(['full']);
  });
});
