import { describe, expect, test } from 'vitest';
import { foes } from '../../src/crawl/battle/ranks.ts';
import { hitDiceOf, xpOf } from '../../src/crawl/stats.ts';
import { hasInfravision } from '../../src/crawl/time/light.ts';
import { Arena } from '../support/arena.ts';
import { highest, lowest, repeating } from '../support/loaded-dice.ts';
import { attacksBy, walkInOn } from './support.ts';

function band(monster: string, count: number): Arena {
  const game = new Arena({ ana: { wields: ['sword'] } });
  game.dice.spawn = lowest;
  return game.spawn(monster, { count });
}

describe('a leader', () => {
  test.each([
    ['orc', 2, 'Orc leader', 1, 8, 10],
    ['orc', 25, 'Orc chieftain', 4, 15, 75],
    ['gnoll', 20, 'Gnoll leader', 3, 16, 35],
    ['gnome', 20, 'Gnome leader', 2, 11, 20],
    ['gnome', 25, 'Gnome chieftain', 4, 18, 75],
    ['goblin', 25, 'Goblin king', 3, 15, 35],
    ['hobgoblin', 12, 'Hobgoblin king', 5, 22, 175],
    ['kobold', 25, 'Kobold chieftain', 2, 9, 20],
    ['kobold', 25, 'Kobold bodyguard', 1, 6, 15],
    ['werewolf', 5, 'Werewolf leader', 5, 30, 300],
    ['merman', 10, 'Merman leader', 2, 2, 20],
    ['halfling-monster', 30, 'Halfling guard 1', 2, 2, 20],
    ['neanderthal-caveman', 20, 'Neanderthal elder 1', 6, 6, 275],
  ])('comes with %s × %i and no fewer: the %s', (monster, count, name, hitDice, hp, xp) => {
    const game = band(monster, count);
    const [{ play }, leader] = [game.view(), game.creature(name)];
    expect([hitDiceOf(play, leader).count, leader.hp, xpOf(play, leader)]).toEqual([hitDice, hp, xp]);
    expect(band(monster, count - 1).foes.map((foe) => foe.name)).not.toContain(name);
  });

  test('of orcs deals +1 damage', () => {
    expect(attacksBy(band('orc', 2).endure(), 'foes').map(({ harm }) => harm?.amount)).toEqual([1, 2]);
  });

  test.each([
    ['orc', 2, 8],
    ['goblin', 25, 9],
    ['hobgoblin', 12, 10],
    ['kobold', 25, 8],
    ['gnome', 20, 10],
    ['dwarf-monster', 20, 10],
    ['elf-monster', 15, 10],
  ])('holds %s × %i at morale %i for as long as it stands', (monster, count, morale) => {
    const holds = (fallen: RegExp) => {
      const game = band(monster, count + 1).savesPass();
      game.arrange(({ play }) => {
        for (const foe of foes(play)) if (fallen.test(foe.name)) foe.hp = 0;
      });
      game.dice.morale = repeating(4, morale - 4);
      return game.endure().all('morale')[0]?.held;
    };
    expect([holds(/^\w+ 1$/), holds(/leader|king|chieftain/)]).toEqual([true, false]);
  });

  test.each([
    ['acolyte', 4, ['cleric 2']],
    ['bandit', 5, ['cleric 2']],
    ['medium', 2, ['magic-user 3']],
    ['dwarf-monster', 20, ['dwarf 3']],
    ['elf-monster', 15, ['elf 2']],
    ['halfling-monster', 30, ['halfling 2']],
    ['noble', 1, ['fighter 2', 'fighter 1']],
    ['brigand', 40, ['fighter 2', 'fighter 2', 'fighter 4']],
    ['buccaneer', 30, ['fighter 4']],
    ['pirate', 50, ['fighter 4', 'fighter 5']],
    ['nomad', 40, ['fighter 2', 'fighter 4']],
    ['merchant', 1, ['fighter 1', 'fighter 1', 'fighter 1', 'fighter 1', 'fighter 5']],
  ])('with a class joins %s × %i', (monster, count, classes) => {
    const joined = band(monster, count).foes.flatMap((foe) =>
      foe.kind === 'character' ? `${foe.classId} ${foe.level}` : [],
    );
    expect(joined).toEqual(classes);
  });

  test('who is a priest has a spell', () => {
    expect(band('acolyte', 4).foes.at(-1)?.memorised).toHaveLength(1);
  });
});

describe('an escort', () => {
  const met = (monster: string, meeting: Parameters<typeof walkInOn>[1]) =>
    walkInOn(monster, meeting)
      .result.all('met')[0]
      ?.foes.slice(1)
      .map(({ name, count }) => `${count} ${name}`);

  test.each([
    ['stone-giant', ['1 Cave bear']],
    ['frost-giant', ['3 Polar bear']],
    ['cloud-giant', ['3 Giant hawk']],
    ['storm-giant', ['2 Griffon']],
  ])('guards the lair of a %s', (monster, guards) => {
    expect(met(monster, { hoard: true, spawn: lowest })).toEqual(guards);
    expect(met(monster, { spawn: lowest })).toEqual([]);
  });

  test('of hellhounds serves a fire giant that has no hydra', () => {
    expect(met('fire-giant', { hoard: true, spawn: highest })?.[0]).toMatch(/^18 Hellhound/);
  });

  test('of an ogre may come with each twenty orcs', () => {
    expect(met('orc', { count: 20, spawn: lowest })).toEqual(['1 Ogre']);
  });
});

describe('on meeting', () => {
  const stanceOf = (monster: string, meeting = {}) => walkInOn(monster, meeting).result.all('stance')[0]?.stance;

  test.each([
    ['minotaur', 'attacking'],
    ['troglodyte', 'attacking'],
    ['zombie', 'attacking'],
    ['gargoyle', 'hostile'],
  ])('a %s is %s, whatever the dice', (monster, stance) => {
    expect(stanceOf(monster)).toBe(stance);
  });

  test('goblins attack a dwarf on sight', () => {
    expect([stanceOf('goblin'), stanceOf('goblin', { class: 'dwarf' })]).toEqual(['friendly', 'attacking']);
  });

  test('a dragon always gives the party time to speak', () => {
    expect(stanceOf('red-dragon', { encounter: 1, spawn: highest })).toBe('hostile');
  });

  test('a werebear reacts at +1', () => {
    expect(stanceOf('werebear', { encounter: 4 })).toBe('indifferent');
  });

  test.each([
    ['bugbear', 3],
    ['bandit', 3],
    ['kobold', 3],
    ['gargoyle', 3],
    ['devil-swine', 3],
    ['troglodyte', 4],
    ['wererat', 4],
    ['weretiger', 4],
    ['shadow', 5],
    ['invisible-stalker-monster', 5],
    ['pixie', 6],
  ])('a %s surprises on up to %i', (monster, most) => {
    const surprises = (encounter: number) =>
      walkInOn(monster, { encounter, spawn: lowest }).result.all('met')[0]?.surprised === 'party';
    expect([surprises(most), surprises(most + 1)]).toEqual([true, most === 6]);
  });
});

test.each([
  ['invisible-stalker-monster', 'outlasted'],
  ['amber-golem', 'caught'],
  ['minotaur', 'lost-them'],
])('a party that dodges out of sight of a %s finds that the chase ends: %s', (monster, outcome) => {
  const game = new Arena({ ana: {} }).spawn(monster, { distance: 100 });
  game.dice.encounter = lowest;
  expect(game.do('ana', 'flee').all('chase')).toMatchObject([{ outcome }]);
});

test('an amber golem finds the invisible', () => {
  const game = band('amber-golem', 1);
  game.arrange(({ table }) => table.game.effects.push({ kind: 'invisible', on: game.character('ana').id }));
  expect(attacksBy(game.endure(), 'foes')).toHaveLength(3);
});

test.each([
  ['goblin', true],
  ['gnome', true],
  ['kobold', true],
  ['bandit', false],
])('whether a %s sees in the dark: %s', (monster, sees) => {
  const { play } = band(monster, 1).view();
  expect(foes(play).map((foe) => hasInfravision(play, foe))).toEqual([sees]);
});
