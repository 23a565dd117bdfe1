import { describe, expect, test } from 'vitest';
import { floorHere } from '../../../src/crawl/explore/whereabouts.ts';
import { adjusted } from '../../../src/crawl/powers/powers-of.ts';
import { characterSheet } from '../../../src/crawl/views/sheet-view.ts';
import { Arena, type Hero, rolling } from '../../support/arena.ts';
import { highest, lowest } from '../../support/loaded-dice.ts';
import { afterUsing, damageDealt, followers, hurt, stackOf, waitTurns } from './support.ts';

const sheet = (game: Arena, user = 'ana') => characterSheet(game.view().play, game.character(user));

describe('strength', () => {
  test('gauntlets of ogre power give STR 18', () => {
    expect(damageDealt(afterUsing('gauntlets-of-ogre-power', { wields: ['sword'] }))).toBe(4);
  });

  test.each([
    [false, 16],
    [true, 8],
  ])('a girdle hits as 8 HD and deals 2d8, or double (variable damage: %s)', (variable_weapon_damage, damage) => {
    const game = new Arena(
      { ana: { wields: ['dagger', 'girdle-of-giant-strength'] } },
      { ruleset: { variable_weapon_damage } },
    );
    game.dice.combat = rolling(20, 8);
    expect([sheet(game).thac0, damageDealt(game)]).toEqual([12, damage]);
  });

  test('a potion adds nothing to a girdle', () => {
    expect(damageDealt(afterUsing('potion-of-giant-strength', { wields: ['sword', 'girdle-of-giant-strength'] }))).toBe(
      2,
    );
  });
});

test.each([
  ['bag-of-holding', 10_000, 600, 11_000],
  ['gauntlets-of-ogre-power', 1400, 400, 2600],
])('with %s, %i coins weigh %i, and %i can be carried', (item, coins, load, most) => {
  const game = new Arena({ ana: { wields: [item] } }, { ruleset: { encumbrance: 'detailed' } });
  const take = (gp: number) =>
    game.arrange(({ play }) => Object.assign(floorHere(play), { coins: { gp } })).do('ana', 'take');
  take(coins);
  expect(sheet(game).load).toBe(load);
  take(5000);
  expect(game.character('ana').loot.gp).toBe(most);
});

describe('travel', () => {
  test('boots of speed run for 12 hours, and then their wearer hobbles', () => {
    const game = afterUsing('boots-of-speed');
    expect(sheet(game).speed).toBe(240);
    game.do('ana', 'rest', { length: 'night' });
    game.do('ana', 'rest', { length: 'night' });
    expect(sheet(game).speed).toBe(60);
  });

  test('boots of travelling never tire', () => {
    const game = new Arena({ ana: { wields: ['boots-of-travelling-and-leaping'] }, bo: {} }).arrange(
      ({ table: { game } }) => {
        game.habits.rest = false;
        game.expedition.turnsUnrested = 6;
      },
    );
    game.do('ana', 'search');
    expect([sheet(game).conditions, sheet(game, 'bo').conditions]).toEqual([[], ['weary']]);
  });

  test.each([
    ['broom-of-flying', 'one', [240, 120, 120]],
    ['broom-of-flying', 'two', [180, 180, 120]],
    ['flying-carpet', 'one', [300, 120, 120]],
    ['flying-carpet', 'three', [180, 180, 180]],
  ])('%s flies with %s', (item, choice, speeds) => {
    const game = new Arena({ ana: { carries: [item] }, bo: {}, cy: {} });
    game.do('ana', 'use', { item, choice });
    expect(['ana', 'bo', 'cy'].map((user) => sheet(game, user).speed)).toEqual(speeds);
    expect(sheet(game).conditions).toEqual(['flying']);
  });
});

describe('rings', () => {
  test("protection, 5' radius, covers the wearer's rank", () => {
    const game = new Arena({ ana: {}, bo: { wields: ['ring-of-protection-5-radius'] } }).spawn('orc');
    const plain = new Arena({ ana: {}, bo: {} }).spawn('orc');
    const [warded, bare] = [game, plain].map((one) => one.endure().all('attack')[0]);
    expect(warded).toMatchObject({ target: { name: 'Ana' }, roll: { needs: (bare?.roll?.needs ?? 0) + 1 } });
  });

  test('regeneration mends a point a round', () => {
    const game = hurt(new Arena({ ana: { wields: ['ring-of-regeneration'] } }), 10);
    waitTurns(game, 1);
    expect(game.character('ana').hp).toBe(70);
  });

  test('invisibility works once a turn', () => {
    const item = 'ring-of-invisibility';
    const game = afterUsing(item);
    expect(sheet(game).conditions).toEqual(['invisible']);
    expect(game.try('ana', 'use', { item }).refusal?.code).toBe('recharging');
    waitTurns(game, 2);
    expect(game.try('ana', 'use', { item }).refusal).toBeUndefined();
  });

  test('spell turning sends a magic missile back, for a charge', () => {
    const item = 'ring-of-spell-turning';
    const game = new Arena({ ana: { wields: [{ item, charges: 2 }] } }).spawn('medium', { hp: 20, distance: 60 });
    game.arrange(({ table }) =>
      Object.assign(table.game.encounter?.groups[0]?.members[0] ?? {}, { memorised: [{ spell: 'magic-missile' }] }),
    );
    game.endure();
    expect([game.character('ana').hp, game.foe.hp, stackOf(game, item).charges]).toEqual([100, 18, 1]);
  });

  test('spell storing casts a spell, and takes back only that one', () => {
    const [item, spell] = ['ring-of-spell-storing', 'cure-light-wounds'];
    const ring = { item, spells: [spell], whenFull: [spell] };
    const game = hurt(
      new Arena({ ana: { carries: [ring] }, bo: { class: 'cleric', level: 3, spells: [spell, spell] } }),
      10,
    );
    game.do('ana', 'cast', { spell: 'cure light wounds', target: 'me' });
    expect([game.character('ana').hp, stackOf(game, item).spells]).toEqual([12, []]);
    game.do('ana', 'give', { item, to: 'Bo' });
    game.do('bo', 'use', { item, power: 'refill' });
    game.do('bo', 'use', { item, power: 'refill' });
    expect([stackOf(game, item, 'bo').spells, game.character('bo').memorised]).toEqual([[spell], [{ spell }]]);
  });
});

describe.each(['ring-of-wishes', 'sword-plus-1-wishes'])('%s', (item) => {
  const wisher = () => new Arena({ ana: { carries: [{ item, charges: 2 }] }, bo: {} });

  test('spends nothing until a wish is chosen', () => {
    const game = hurt(wisher(), 1);
    game.do('ana', 'use', { item });
    game.do('ana', 'use', { item, choice: 'health' });
    expect([game.character('bo').hp, stackOf(game, item).charges]).toEqual([100, 1]);
  });

  test('raises the dead', () => {
    const game = wisher().arrange(({ table }) => Object.assign(table.game.party[1] ?? {}, { hp: 0 }));
    game.do('ana', 'use', { item, choice: 'life' });
    expect(game.creature('Bo').hp).toBe(1);
    expect(game.effectsOn(game.creature('Bo'))).toEqual([]);
  });

  test('turns stone back to flesh', () => {
    const game = wisher();
    game.do('gm', 'condition', { condition: 'petrified', target: 'Bo' });
    game.do('ana', 'use', { item, choice: 'purity' });
    expect(game.effectsOn(game.creature('Bo'))).toEqual([]);
  });

  test('routs every foe', () => {
    const game = wisher().spawn('ogre', { count: 3, distance: 60 });
    game.round('ana', 'use', { item, choice: 'deliverance' });
    expect(game.foes).toEqual([]);
  });
});

describe('summoning', () => {
  test.each([
    ['ring-of-djinni-summoning', 'djinni-lesser'],
    ['efreeti-bottle', 'efreeti-lesser'],
    ['elemental-summoning-device-air', 'air-elemental-intermediate'],
    ['elemental-summoning-device-earth', 'earth-elemental-intermediate'],
    ['elemental-summoning-device-fire', 'fire-elemental-intermediate'],
    ['elemental-summoning-device-water', 'water-elemental-intermediate'],
  ])('%s calls one %s a day', (item, monster) => {
    const game = afterUsing(item);
    expect(followers(game)).toEqual([monster]);
    expect(game.try('ana', 'use', { item }).refusal?.code).toMatch(/recharging|used-up-today/);
  });

  test('the bottle is empty once its efreeti is slain', () => {
    const game = afterUsing('efreeti-bottle').arrange(({ table: { game } }) => {
      game.effects.push({
        kind: 'doomed',
        on: game.party[0]?.id ?? '',
        until: game.clock + 1,
        casterLevel: 1,
        after: [{ kill: 'death' }],
      });
    });
    waitTurns(game, 1);
    expect(stackOf(game, 'efreeti-bottle').charges).toBe(0);
  });
});

test('a horn of blasting deals 2d6 and deafens, once a turn', () => {
  const item = 'horn-of-blasting';
  const game = new Arena({ ana: { carries: [item] } }).spawn('ogre', { hp: 20, distance: 100 });
  game.round('ana', 'use', { item });
  expect([game.foe.hp, game.effectsOn(game.foe)]).toEqual([18, ['deaf']]);
  expect(game.try('ana', 'use', { item }).refusal?.code).toBe('recharging');
});

test.each([
  ['orc', 0],
  ['ogre', 1],
])('a mirror of life trapping shown to an %s leaves %i', (monster, left) => {
  const game = new Arena({ ana: { carries: ['mirror-of-life-trapping'] } }).spawn(monster);
  game.round('ana', 'use', { item: 'mirror' });
  expect(game.foes).toHaveLength(left);
});

test.each([
  [highest, 100],
  [lowest, 99],
])('an elven cloak is noticed only on a 1', (die, hp) => {
  const game = new Arena({ ana: { wields: ['elven-cloak-and-boots'] } }).spawn('ogre');
  Object.assign(game.dice, { hidden: die });
  game.endure();
  expect(game.character('ana').hp).toBe(hp);
  expect(adjusted(game.view().play, game.character('ana'), 'surprises', 2)).toBe(3);
});

describe('a scroll', () => {
  const blows = (game: Arena) =>
    game
      .endure()
      .all('attack')
      .filter(({ foe }) => foe).length;

  test.each(['spell-scroll-1', 'spell-scroll-2', 'spell-scroll-3', 'spell-scroll-5', 'spell-scroll-7'])(
    '%s loses a spell as it is cast',
    (item) => {
      const reader: Hero = { class: 'cleric', carries: [{ item, spells: ['cure-light-wounds'] }] };
      const game = hurt(new Arena({ ana: reader }), 10);
      game.do('ana', 'cast', { spell: 'cure light wounds' });
      expect(game.character('ana')).toMatchObject({ hp: 12, items: [] });
    },
  );

  test.each([
    ['scroll-of-protection-from-undead', 'skeleton', 1],
    ['scroll-of-protection-from-lycanthropes', 'wereboar', 2],
    ['scroll-of-protection-from-elementals', 'earth-elemental-lesser', 0],
    ['scroll-of-protection-from-undead', 'orc', 3],
  ])('%s, on the lowest dice, lets through of three %s: %i', (item, monster, count) => {
    const game = afterUsing(item).spawn(monster, { count: 3 });
    // A werebeast spends its first round calling for help.
    game.endure();
    expect(blows(game)).toBe(count);
  });

  test('of protection fails when someone inside strikes', () => {
    const game = afterUsing('scroll-of-protection-from-undead', {}, { bo: {} }).spawn('skeleton', { hp: 20 });
    game.round('bo', 'attack');
    expect(blows(game)).toBe(1);
  });

  test('of protection from magic stops spells both ways', () => {
    const game = afterUsing('scroll-of-protection-from-magic', { class: 'magic-user', spells: ['sleep'] }).spawn(
      'medium',
      { distance: 60 },
    );
    game.arrange(({ table }) =>
      Object.assign(table.game.encounter?.groups[0]?.members[0] ?? {}, { memorised: [{ spell: 'magic-missile' }] }),
    );
    expect(game.endure().all('unaffected')).toHaveLength(1);
    expect(game.character('ana').hp).toBe(100);
    expect(game.try('ana', 'cast', { spell: 'sleep' }).refusal?.code).toBe('cannot-act');
  });
});
