// Reads the SRD with none of the product's readers, so that a slip in a file or in a reader shows as a difference.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import type { MonsterTemplate } from '../../src/rules/catalogue/monster.ts';
import { catalogue } from '../support/catalogue.ts';

const REFERENCE = packagePath('../shared/reference');
const present = existsSync(REFERENCE);
if (!present) console.warn('Skipping the check of figures: ../shared/reference is absent.');

/** Where we differ on purpose: our figure, and why. */
const DELIBERATE: Record<string, Record<string, [ours: unknown, reason: string]>> = {
  'bone-golem': {
    attacks: [['2 × 1d6', '4 × 1d6'], 'No die gives “2 or 4”, so each count is a routine.'],
    routines: [2, 'The same.'],
  },
  chimera: {
    attacks: [
      ['2 × 1d3', '1 × 2d4', '1 × 2d4', '1 × 3d4', '2 × 1d3', '1 × 2d4', '1 × 2d4', '1 × 3d6'],
      'Breath replaces only the dragon head’s bite, so the other attacks are in both routines.',
    ],
  },
  minotaur: {
    attacks: [['1 × 1d6', '1 × 1d6', '1 × 1d6+2'], 'Its bite is printed with no damage. We give it that of its gore.'],
  },
};

const slug = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
const numbers = (text = '') => (text.replace(/(?<=\d),(?=\d{3})/g, '').match(/(?<![\d’])-?\d+|\d+/g) ?? []).map(Number);
const unbracketed = (text = '') => text.replace(/\[[+-]?\d+\]/g, '');
const tight = (text = '') => text.replaceAll(' ', '');

function page(name: string) {
  return readFileSync(`${REFERENCE}/srd/${name}`, 'utf8').replace(/\[([^\]]*)\]\(\/srd[^"]*"[^"]*"\)/g, '$1');
}

function rowsOf(text: string) {
  const lines = text.split('\n').filter((line) => line.startsWith('|') && !line.startsWith('| ---'));
  return lines.map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

/** The rows beneath the heading row that starts with these cells. */
function tableOf(name: string, ...headings: string[]) {
  const text = page(name);
  return rowsOf(text.slice(text.indexOf(`| ${headings.join(' | ')} |`)).split('\n\n')[0] ?? '').slice(1);
}

function listed(kind: string) {
  const section = readFileSync(`${REFERENCE}/osrlib-ids.txt`, 'utf8').split(`## ${kind}\n`)[1]?.split('\n\n')[0] ?? '';
  return section
    .trim()
    .split('\n')
    .map((line) => ({ id: line.split('\t')[0]?.replaceAll('_', '-') ?? '', name: line.split('\t')[1] ?? '' }));
}

function compare(id: string, ours: object, printed: object) {
  const differences = Object.entries(DELIBERATE[id] ?? {});
  for (const [figure, [value]] of differences)
    expect.soft(Reflect.get(printed, figure), `${id} ${figure}`).not.toEqual(value);
  expect
    .soft(ours, id)
    .toEqual({ ...printed, ...Object.fromEntries(differences.map(([figure, [value]]) => [figure, value])) });
}

type Block = Record<string, string | undefined>;

function statBlocks() {
  const blocks = new Map<string, Block>();
  for (const name of readdirSync(`${REFERENCE}/srd`)) {
    for (const section of page(name).split(/^#+ /m)) {
      const block = Object.fromEntries(rowsOf(section));
      if (block['Hit Dice'] && block.Morale) blocks.set(slug(section.split('\n')[0] ?? ''), block);
    }
  }
  return blocks;
}

/** Saves of monsters by hit dice, for the blocks that print “By HD”. */
function savesAt(dice: number) {
  const bands = [
    [3, 12, 13, 14, 15, 16],
    [6, 10, 11, 12, 13, 14],
    [9, 8, 9, 10, 10, 12],
    [12, 6, 7, 8, 8, 10],
    [15, 4, 5, 6, 5, 8],
    [18, 2, 3, 4, 3, 6],
  ];
  return bands.find(([most = 0]) => dice <= most)?.slice(1);
}

/** One creature's figures from a block that may print several sizes. `size` is what its name has in brackets. */
function printedFigures(block: Block, size?: string) {
  const hitDice = block['Hit Dice'] ?? '';
  const [smallest = 0] = numbers(hitDice);
  const rank = ['Lesser', 'Intermediate', 'Greater'].indexOf(size ?? '');
  const at = size === undefined ? 0 : rank >= 0 ? rank : Number(size) - smallest;
  const own = <Value>(values: Value[]) => values[Math.min(at, values.length - 1)];
  const [dice = '', points = ''] = hitDice.split(' (');
  const count = size === undefined ? smallest : rank >= 0 ? (own(numbers(dice)) ?? 0) : Number(size);
  const hp = points.includes('per') ? 8 * count : own(numbers(points || dice));
  const acs = numbers(unbracketed(block['Armour Class']));
  const attacks = (block.Attacks ?? '')
    .replace('5 to 12', String(count))
    .replace('1d6 per **HD**', `${count}d6`)
    .replace(/\d+d\d+( \/ \d+d\d+)+/, (sizes) => own(sizes.split(' / ')) ?? '');
  const byDice = count <= 8 ? 20 - count : 12 - Math.ceil((count - 9) / 2);
  const xp = numbers(block.XP);
  return {
    ac: size === undefined ? acs : [own(acs)],
    hitDice: (size === undefined ? tight(dice) : count + dice.replace(/[^*]/g, '')).replace('1/2', '½'),
    hp,
    attacks: [
      ...attacks.matchAll(/(\d+ or )?(\d+) × [^(,\]]*(?:\((\d+(?:d\d+)?(?: ?[-+×] ?\d+(?:d\d+)?)*)?[^)]*\))?/g),
    ].map(([, least, times, damage]) => `${least ?? ''}${times} × ${tight(damage)}`),
    routines: attacks === 'None' ? 0 : attacks.replace(/\([^)]*\)/g, '()').split(/[)\]] or /).length,
    weaponModifier: numbers(tight(/by weapon([^)]*)/.exec(attacks)?.[1]))[0] ?? 0,
    thac0: block.THAC0?.startsWith('By') ? byDice : own(numbers(unbracketed(block.THAC0))),
    movement: numbers(block.Movement),
    saves: /^D/.test(block['Saving Throws'] ?? '') ? numbers(block['Saving Throws']).slice(0, 5) : savesAt(count),
    morale: numbers(block.Morale),
    alignment: block.Alignment?.startsWith('Any')
      ? 'chaotic,lawful,neutral'
      : block.Alignment?.toLowerCase().split(' or ').sort().join(),
    xp: size === undefined ? xp : [own(xp)],
    numberAppearing: tight(block['Number Appearing']),
    treasure: block['Treasure Type']?.replace(/None|[ ,]|\(see below\)/g, '').toUpperCase(),
  };
}

function ourFigures(monster: MonsterTemplate) {
  const { count, die, modifier, asterisks, averageHp, fixedHp } = monster.hitDice;
  const dice = count === 0 ? `${fixedHp}hp` : die === 4 ? '½' : count;
  const { letters, bracketed, special, extraGp, multiplier } = monster.treasure;
  const { dungeon, lair } = monster.numberAppearing;
  const attacks = monster.attacks.flat();
  return {
    ac: monster.ac === null ? [] : [monster.ac, ...monster.acAlternates.map(({ ac }) => ac)],
    hitDice: `${dice}${modifier > 0 ? '+' : ''}${modifier || ''}${'*'.repeat(asterisks)}`,
    hp: fixedHp ?? averageHp,
    // The SRD gives no count for a dragon's breath or for magic.
    attacks: attacks
      .filter(({ name, damage, effects }) => !/^(breath|magic)$/.test(name) || damage || effects.length > 0)
      .map(({ count, damage }) => `${count.replace('1d2', '1 or 2')} × ${tight(damage)}`),
    routines: monster.attacks.length,
    weaponModifier: attacks.find(({ byWeapon }) => byWeapon)?.weaponModifier ?? 0,
    thac0: monster.thac0,
    movement: monster.movement.flatMap(({ perTurn, perRound }) => [perTurn, perRound]),
    saves: inOrder(monster.saves),
    morale: monster.morale === null ? [] : [monster.morale, ...monster.moraleAlternates.map(({ score }) => score)],
    alignment: monster.alignment.options.toSorted().join(),
    xp: [monster.xp, ...monster.xpNotes.map(({ xp }) => xp)],
    numberAppearing: tight(`${dungeon ?? 'see below'} (${lair ?? 'see below'})`),
    treasure: [
      [...letters, ...special, ...(extraGp ? [`${extraGp}gp`] : [])].join('+'),
      multiplier > 1 ? `×${multiplier}` : '',
      bracketed.length > 0 ? `(${bracketed})` : '',
    ]
      .join('')
      .toUpperCase(),
  };
}

function inOrder({ death, wands, paralysis, breath, spells }: MonsterTemplate['saves']) {
  return [death, wands, paralysis, breath, spells];
}

describe.skipIf(!present)('our figures and the SRD’s', () => {
  it.each([
    ['monsters', 233, catalogue.monsters],
    ['equipment', 51, catalogue.items],
    ['magic_items', 185, catalogue.items], // The powers of sentient swords are listed too.
    ['spells', 106, catalogue.spells],
  ])('cover all the %s', (kind, count, shelf) => {
    expect(listed(kind)).toHaveLength(count);
    expect(listed(kind).filter(({ id }) => !shelf.find(id))).toEqual([]);
  });

  it('agree in every stat block', () => {
    const blocks = statBlocks();
    const unused = new Set(blocks.values());
    for (const { id, name } of listed('monsters')) {
      const [, creature = name, size] = blocks.has(slug(name)) ? [] : (/^(.*) \((.*)\)$/.exec(name) ?? []);
      const block = blocks.get(slug(creature));
      const monster = catalogue.monsters.find(id);
      expect.soft(block && monster, `${id} is in both`).toBeDefined();
      if (!block || !monster) continue;
      unused.delete(block);
      compare(id, ourFigures(monster), printedFigures(block, size));
    }
    expect([...unused]).toEqual([]);
  });

  it.each(['Cleric', 'Dwarf', 'Elf', 'Fighter', 'Halfling', 'Magic_User', 'Thief'])('agree for the %s', (name) => {
    const ours = catalogue.classes.get(name.toLowerCase().replace('_', '-'));
    const head: Block = Object.fromEntries(rowsOf(page(`${name}.md`)));
    const levels = ours.levels.map(({ xp, hitDice, thac0, saves, spellSlots }, index) => [
      index + 1,
      xp,
      hitDice.count,
      ours.hitDie,
      ...(hitDice.flat ? [hitDice.flat] : []),
      thac0,
      ...inOrder(saves),
      ...spellSlots,
    ]);
    expect(levels).toEqual(tableOf(`${name}.md`, 'Level', 'XP').map((row) => numbers(unbracketed(row.join(' ')))));
    expect(ours.primeRequisites.toSorted()).toEqual(head['Prime requisite']?.toLowerCase().split(' and '));
    const requirements = Object.entries(ours.requirements).map(([score, least]) => `${score.toUpperCase()} ${least}`);
    expect(requirements.sort()).toEqual(head.Requirements?.match(/[A-Z]{3} \d+/g) ?? []);
  });

  it('agree on the thief’s skills', () => {
    const ours = catalogue.classes
      .get('thief')
      .levels.map(({ features: { skills, listen } }) => [
        skills?.climb,
        skills?.treasureTraps,
        listen,
        skills?.hide,
        skills?.moveSilently,
        skills?.openLocks,
        skills?.pickPockets,
      ]);
    expect(ours).toEqual(
      tableOf('Thief.md', 'Level', 'CS').map((row) => row.slice(1).map((cell) => numbers(cell).at(-1))),
    );
  });

  it('agree on every spell’s level, list and reversed form', () => {
    const printed = readdirSync(`${REFERENCE}/srd`).flatMap((file) => {
      const [, title = '', level, list = ''] = /^# (.*)\s+\*(\d)\w\w Level (\S+) Spell\*/.exec(page(file)) ?? [];
      const reversed = /^#+ Reversed: (.*)/m.exec(page(file))?.[1] ?? '';
      return level ? `${slug(title.replace(/ \(.*/, ''))} ${list.toLowerCase()} ${level} ${slug(reversed)}` : [];
    });
    const ours = catalogue.spells.all.map(
      ({ name, classes, level, reversed }) => `${slug(name)} ${classes[0]} ${level} ${slug(reversed?.name ?? '')}`,
    );
    expect(ours.sort()).toEqual(printed.sort());
  });

  it('agree on weapons, armour and gear', () => {
    const ids = new Map(listed('equipment').map(({ id, name }) => [name, id]));
    ids.set('Oil (flask), burning', 'oil-flask').set('Torch', 'torch');
    const item = (name = '') => catalogue.items.get(ids.get(name) ?? name);
    const equipment = 'Weapons_and_Armour.md';
    for (const [name, cost, weight, damage, qualities = ''] of tableOf(equipment, 'Weapon', 'Cost (gp)')) {
      const ours = item(name);
      const added = ['silver', 'fire', 'holy'];
      compare(
        ours.id,
        {
          cost: ours.cost,
          weight: ours.weight,
          damage: ours.damage,
          ranges: ours.ranges ?? [],
          qualities: ours.qualities.filter((one) => !added.includes(one)).sort(),
        },
        {
          cost: numbers(cost)[0],
          weight: numbers(weight)[0] ?? 0,
          damage,
          ranges: numbers(qualities).filter((_, at) => at % 2),
          qualities: qualities
            .toLowerCase()
            .replace(/ \(.*\)| weapon/g, '')
            .split(', ')
            .sort(),
        },
      );
    }
    for (const [name, ac, cost, weight] of tableOf(equipment, 'Armour', 'AC')) {
      const ours = item(name);
      expect
        .soft([ours.ac, ours.cost, ours.weight], name)
        .toEqual([name === 'Shield' ? undefined : numbers(ac)[0], Number(cost), Number(weight)]);
    }
    for (const [name = '', cost] of [
      ...tableOf(equipment, 'Ammunition'),
      ...tableOf('Adventuring_Gear.md', 'Item', 'Cost (gp)'),
    ]) {
      const bundle = /(\d+)(?: days)?\)$/.exec(name)?.[1];
      expect
        .soft(item(name), name)
        .toMatchObject({ cost: numbers(cost)[0] ?? 0, ...(bundle && { bundle: Number(bundle) }) });
    }
  });
});
