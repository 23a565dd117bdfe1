import { describe, expect, test } from 'vitest';
import { Arena, rolling } from '../support/arena.ts';
import { highest, repeating } from '../support/loaded-dice.ts';

describe('turning undead', () => {
  const cleric = (level: number) => ({ ana: { class: 'cleric', level, carries: ['holy-symbol'] } });

  test.each([
    [[3, 3], 9],
    [[3, 4], 2],
  ])('a first-level cleric who rolls %j against nine skeletons leaves %i', (dice, left) => {
    const game = new Arena(cleric(1)).spawn('skeleton', { count: 9 });
    game.dice.combat = repeating(...dice);
    game.round('ana', 'turn');
    expect(game.state.encounter?.groups[0]?.members).toHaveLength(left);
  });

  test('a fourth-level cleric destroys skeletons, the weakest undead first', () => {
    const game = new Arena(cleric(4)).spawn('zombie').spawn('skeleton', { count: 2 });
    game.round('ana', 'turn');
    expect(game.foes.map(({ name }) => name)).toEqual(['Zombie']);
  });

  test('at least one is always affected, and a hit does not disrupt it', () => {
    const game = new Arena(cleric(9)).spawn('wight', { count: 2 }).foesFirst();
    game.dice.combat = rolling(20, 1);
    game.round('ana', 'turn');
    expect(game.state.encounter?.groups[0]?.members.filter(({ hp }) => hp > 0)).toHaveLength(1);
  });

  test('takes a holy symbol', () => {
    const game = new Arena({ ana: { class: 'cleric' } }).spawn('skeleton');
    expect(game.try('ana', 'turn').refusal?.code).toBe('needs-holy-symbol');
  });
});

describe('a fire ball', () => {
  const heroes = { ana: {}, bo: {}, cy: {}, di: { class: 'magic-user', level: 5, spells: ['fire-ball'] } };
  const burned = (game: Arena) =>
    game
      .round('di', 'cast')
      .all('harmed')
      .map(({ who }) => who.name);

  test("catches a rank for each 10' across", () => {
    expect(burned(new Arena(heroes).spawn('orc', { count: 20, distance: 60 }))).toHaveLength(4 * 3);
  });

  test.each([
    [true, ['Ogre', 'Ana', 'Bo', 'Cy']],
    [false, ['Ogre']],
  ])('aimed into melee with aoe_friendly_fire %s catches %j', (aoe_friendly_fire, caught) => {
    expect(burned(new Arena(heroes, { ruleset: { aoe_friendly_fire } }).spawn('ogre'))).toEqual(caught);
  });

  test('is not spent on a foe out of range', () => {
    const game = new Arena(heroes).spawn('ogre', { distance: 360 });
    expect(burned(game)).toEqual([]);
    expect(game.character('di').memorised).toHaveLength(1);
  });
});

test('wisdom helps a save against magic, and never one against breath', () => {
  const wise = { ana: { hp: 1000, scores: { wis: 18 } }, bo: { class: 'magic-user', level: 5, spells: ['fire-ball'] } };
  const game = new Arena(wise).spawn('red-dragon');
  const saves = game
    .round('bo', 'cast', { spell: 'fire ball' })
    .all('saved')
    .filter(({ who }) => who.name === 'Ana');
  expect(saves.map(({ against, roll }) => [against, roll?.bonus])).toEqual([
    ['spells', 3],
    ['breath', 0],
  ]);
});

test('of spells only the best bonus and the worst penalty count, and items add on top', () => {
  const game = new Arena({ ana: { wields: ['sword-plus-1'] } }).spawn('ogre');
  game.arrange(({ table }) => {
    for (const attack of [1, 3, -1, -2]) {
      table.game.effects.push({
        kind: `spell${attack}`,
        on: game.character('ana').id,
        casterLevel: 1,
        grants: { bonus: { attack } },
      });
    }
  });
  expect(game.round('ana', 'attack').all('attack')[0]?.roll?.bonus).toBe(3 - 2 + 1);
});

test('a spell on a target it cannot affect is spent all the same', () => {
  const game = new Arena({ ana: { class: 'magic-user', spells: ['sleep'] } }).spawn('troll');
  expect(game.round('ana', 'cast').text).toContain('Nothing seems to happen.');
  expect(game.character('ana').memorised).toEqual([]);
});

test('outside a fight a spell is cast at once, on the worst hurt, and takes a round', () => {
  const game = new Arena({ ana: { class: 'cleric', level: 2, spells: ['cure-light-wounds'] }, bo: {} });
  game.arrange(({ table }) => Object.assign(table.game.party[1] ?? {}, { hp: 50 }));
  const { clock } = game.state;
  game.do('ana', 'cast', { spell: 'cure' });
  expect([game.character('bo').hp, game.state.clock]).toEqual([52, clock + 1]);
});

test('a cleric may reverse a spell in the casting, and a miss wastes the touch', () => {
  const game = new Arena({ ana: { class: 'cleric', level: 2, spells: ['cure-light-wounds'] } }).spawn('ogre', {
    hp: 20,
  });
  game.dice.combat = rolling(1);
  game.round('ana', 'cast', { spell: 'cause light wounds' });
  expect([game.foe.hp, game.character('ana').memorised]).toEqual([20, []]);
});

describe('a scroll', () => {
  const scroll = { item: 'spell-scroll-1', spells: ['fire-ball'] };

  test('works at the lowest level able to cast it, and crumbles', () => {
    const game = new Arena({ ana: { class: 'magic-user', carries: [scroll] } }).spawn('ogre', { hp: 50, distance: 60 });
    game.round('ana', 'cast');
    expect([game.foe.hp, game.character('ana').items]).toEqual([45, []]);
  });

  test('of arcane spells must first be deciphered with read magic', () => {
    const game = new Arena({ ana: { class: 'magic-user', carries: [{ ...scroll, unidentified: true }] } });
    expect(game.do('ana', 'use').all('unreadable')).toHaveLength(1);
    expect(game.try('ana', 'cast').refusal?.code).toBe('no-spell-ready');
    game.do('gm', 'condition', { condition: 'reading magic' });
    expect(game.do('ana', 'use').all('scroll-read')).toMatchObject([{ spells: ['Fire Ball'] }]);
  });

  test('goes wrong for a thief one time in ten', () => {
    const game = new Arena({ ana: { class: 'thief', level: 10, carries: [scroll] } }).spawn('ogre', { distance: 60 });
    game.dice.combat = highest;
    expect(game.round('ana', 'cast').all('miscast')).toHaveLength(1);
  });
});

describe('an unidentified item', () => {
  const wand = { item: 'wand-of-fire-balls', charges: 1, unidentified: true } as const;

  test('is known by its first use, and a wand is dead after its last charge', () => {
    const game = new Arena({ ana: { class: 'magic-user', carries: [wand] } }).spawn('ogre', { hp: 50, distance: 60 });
    expect(game.round('ana', 'use').all('identified')).toMatchObject([{ name: 'Wand of fire balls' }]);
    expect(game.foe.hp).toBe(44);
    expect(game.try('ana', 'use', { item: 'wand' }).refusal?.code).toBe('no-use');
  });

  test('keeps its secret in the wrong hands', () => {
    const game = new Arena({ ana: { carries: [wand] } });
    expect(game.do('ana', 'use').text).toContain('Nothing seems to happen.');
    expect(game.character('ana').items).toMatchObject([wand]);
  });

  test('that is a weapon is known by its first swing', () => {
    const game = new Arena({ ana: { wields: [{ item: 'sword-plus-1', unidentified: true }] } }).spawn('ogre');
    expect(game.round('ana', 'attack').all('identified')).toMatchObject([{ was: 'Sword', name: 'Sword +1' }]);
  });
});

test('one order spends one spell, however many rounds it takes to see the routed off', () => {
  const game = new Arena({ ana: { class: 'magic-user', level: 2, spells: ['magic-missile', 'magic-missile'] } });
  game.spawn('goblin', { count: 3, hp: 1 }).dice.morale = highest;
  expect(game.round('ana', 'cast').all('round').length).toBeGreaterThan(1);
  expect(game.character('ana').memorised).toHaveLength(1);
});
