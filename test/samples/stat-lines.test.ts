import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import type { MonsterTemplate } from '../../src/rules/catalogue/monster.ts';
import { fold } from '../../src/rules/names.ts';
import { pasted, questionOf, routinesOf } from '../homebrew/support.ts';
import { catalogue } from '../support/catalogue.ts';

const SHARED = packagePath('../shared');

const LABELS = {
  'Armour Class': 'AC',
  'Hit Dice': 'HD',
  Attacks: 'Att',
  THAC0: 'THAC0',
  Movement: 'MV',
  'Saving Throws': 'SV',
  Morale: 'ML',
  Alignment: 'AL',
  XP: 'XP',
  'Number Appearing': 'NA',
  'Treasure Type': 'TT',
};

function srdLines() {
  return readdirSync(`${SHARED}/reference/srd`).flatMap((file) => {
    const page = readFileSync(`${SHARED}/reference/srd/${file}`, 'utf8').replace(
      /\[([^\]]*)\]\(\/srd[^"]*"[^"]*"\)/g,
      '$1',
    );
    return page.split(/^#+ /m).flatMap((section) => {
      const cells = Object.entries(LABELS).map(([row, label]) => [
        label,
        new RegExp(`^\\| ${row} \\| (.*) \\|$`, 'm').exec(section)?.[1],
      ]);
      const name = section.split('\n')[0] ?? '';
      return cells.every(([, cell]) => cell)
        ? { name, line: `${name}: ${cells.map((pair) => pair.join(' ')).join(', ')}` }
        : [];
    });
  });
}

/** The shipped figures, which `figures.test.ts` holds to the SRD by a reader of its own. */
function figures(monster: MonsterTemplate) {
  const { ac, hitDice, thac0, saves, morale, xp, numberAppearing, alignment, movement, treasure } = monster;
  return {
    ...{ ac, thac0, saves, morale, xp, numberAppearing, alignment: alignment.options.toSorted() },
    hitDice: [hitDice.count, hitDice.die, hitDice.modifier, hitDice.asterisks, hitDice.fixedHp ?? hitDice.averageHp],
    movement: movement.map(({ perTurn, perRound }) => [perTurn, perRound]),
    treasure: [treasure.letters, treasure.bracketed, treasure.multiplier, treasure.extraGp],
    attacks: monster.attacks.map((routine) => routine.map(({ count, damage }) => [count, damage])),
  };
}

describe.skipIf(!existsSync(`${SHARED}/formats.md`))('stat lines', () => {
  const example = (start: string) =>
    new RegExp(`\`(${start}[^\`]*)\``).exec(readFileSync(`${SHARED}/formats.md`, 'utf8'))?.[1] ?? '';

  it('of the five sample grammars give the right monster or question', () => {
    expect(figures(pasted(example('Troll:')).monster)).toEqual(figures(catalogue.monsters.get('troll')));
    expect(pasted(example('Troll:')).monster.moraleAlternates).toEqual([{ score: 8, when: 'fear of fire' }]);

    const sentries = pasted(example('7 Bone'));
    expect(sentries.monster).toMatchObject({ name: 'Bone Sentry', ac: 7, hitDice: { count: 1, averageHp: 4 }, xp: 10 });
    expect(sentries.defaulted).toEqual(['Number appearing', 'Treasure']);

    const warden = pasted(example('Iron Warden')).monster;
    expect(warden).toMatchObject({ ac: -2, hitDice: { count: 11, asterisks: 2 }, xp: 2700 });
    expect(routinesOf(warden)).toEqual(['2 fist 2d8', '1 breath']);

    const raider = pasted(example('Ditch Raider')).monster;
    expect(raider).toMatchObject({
      ac: 6,
      acAlternates: [{ ac: 9 }],
      hitDice: { modifier: -1 },
      saves: { death: 12 },
      morale: 7,
    });
    expect(raider.movement.map(({ perRound }) => perRound)).toEqual([20, 30]);
    expect(raider.attacks).toMatchObject([[{ count: '1', damage: '1d6', byWeapon: true }]]);

    expect(questionOf(example('Thing:'))?.prompt).toMatch(/descending or ascending/);
  });

  it('of every SRD monster, at every size, give its figures', () => {
    const met = new Set<string>();
    for (const { name, line } of srdLines()) {
      const question = questionOf(line);
      expect.soft(question?.topic ?? 'size', line).toBe('size');
      if (question && !question.options) continue;
      const namesakes = catalogue.monsters.all.filter((one) =>
        [one.name, ...one.aliases].some((own) =>
          [own, own.replace(/ \(.*/, '')].map(fold).includes(fold(name.replace(' (Monster)', ''))),
        ),
      );
      for (const { value: size } of question?.options ?? [{ value: undefined }]) {
        const { monster } = pasted(line, size ? { size } : {});
        const shipped = namesakes.find(({ hitDice }) => hitDice.count === monster.hitDice.count);
        met.add(shipped?.id ?? '');
        const expected = shipped && figures(shipped);
        // Its bite is printed with no damage. The shipped entry rules on that, and a stat line leaves it to the referee.
        if (name === 'Minotaur') expected?.attacks[0]?.splice(1, 1, ['1', undefined]);
        expect.soft(figures(monster), line).toEqual(expected);
      }
    }
    expect(catalogue.monsters.all.map(({ id }) => id).filter((id) => !met.has(id))).toEqual([]);
  });
});
