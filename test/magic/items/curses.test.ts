import { describe, expect, test } from 'vitest';
import { characterSheet } from '../../../src/crawl/views/sheet-view.ts';
import { Arena, type Hero, rolling } from '../../support/arena.ts';
import { afterUsing, hurt, stackOf, unknown, waitTurns } from './support.ts';

const CLERIC = { class: 'cleric', level: 8, spells: ['remove-curse-c'] };
const sheet = (game: Arena) => characterSheet(game.view().play, game.character('ana'));

describe.each([
  ['sword-minus-1-cursed', -1],
  ['sword-minus-2-cursed', -2],
])('%s', (item, penalty) => {
  const armed = () => new Arena({ ana: { wields: [unknown(item)], carries: ['mace'] }, bo: CLERIC });
  const blooded = () => {
    const game = armed().spawn('orc', { hp: 1 });
    expect(game.round('ana', 'attack').all('attack')[0]?.roll?.bonus).toBe(penalty);
    return game;
  };

  test('can be dropped before its first fight', () => {
    expect(armed().try('ana', 'drop', { item: 'sword' }).refusal).toBeUndefined();
  });

  test('afterwards cannot be dropped, given, put away or swapped', () => {
    const game = blooded();
    const tries = [
      game.try('ana', 'drop', { item }),
      game.try('ana', 'give', { item, to: 'Bo' }),
      game.try('ana', 'equip', { item, off: true }),
      game.try('ana', 'equip', { item: 'mace' }),
    ];
    expect(tries.map(({ refusal }) => refusal?.code)).toEqual(['stuck', 'stuck', 'stuck', 'stuck']);
    expect(game.spawn('orc').try('ana', 'attack', { weapon: 'mace' }).refusal).toBeDefined();
  });

  test('lets go for remove curse', () => {
    const game = blooded();
    game.do('bo', 'cast', { spell: 'remove curse' });
    expect(game.try('ana', 'drop', { item }).refusal).toBeUndefined();
  });

  test('cannot be sold, and lets go at the temple', () => {
    const game = blooded().arrange(({ table: { game } }) => {
      game.position = undefined;
      for (const member of game.party) Object.assign(member, { purse: 200 });
    });
    expect(game.try('ana', 'sell', { item }).refusal?.code).toBe('stuck');
    game.do('ana', 'temple', { service: 'curse' });
    expect(stackOf(game, item).stuck).toBeUndefined();
  });
});

test('a ring of weakness leaves STR 3, and more rings do not push it off', () => {
  const game = afterUsing('ring-of-weakness', { carries: ['ring-of-protection', 'ring-of-regeneration'] });
  for (const item of ['ring-of-protection', 'ring-of-regeneration']) game.do('ana', 'equip', { item });
  expect(sheet(game).scores.str).toBe(3);
  expect(game.spawn('ogre').round('ana', 'attack').all('attack')[0]?.roll?.bonus).toBe(-3);
});

test('a helm of alignment changing turns its wearer until the curse is lifted', () => {
  const game = new Arena({ ana: { carries: [unknown('helm-of-alignment-changing')] }, bo: CLERIC });
  const { alignment } = game.character('ana');
  game.do('ana', 'equip', { item: 'helm' });
  expect(game.character('ana').alignment).not.toBe(alignment);
  game.do('bo', 'cast', { spell: 'remove curse' });
  expect(game.character('ana').alignment).toBe(alignment);
});

describe('a cursed scroll', () => {
  const read = (face: number, hero: Hero = {}) => {
    const game = new Arena({
      ana: { level: 3, ...hero, carries: [unknown('cursed-scroll'), ...(hero.carries ?? [])] },
      bo: CLERIC,
    });
    game.dice.combat = rolling(1, face);
    game.do('ana', 'use', { item: 'scroll' });
    return game;
  };

  test('makes a frog, which cannot fight', () => {
    expect(read(1).spawn('orc').round('ana', 'attack').all('hindered')).toHaveLength(1);
  });

  test('brings one monster, which attacks', () => {
    expect(read(2).state.encounter).toMatchObject({ stance: 'attacking', groups: [{ distance: 5 }] });
  });

  test('takes a magic item', () => {
    expect(read(3, { carries: ['sword', 'mace-plus-1'] }).character('ana').items).toMatchObject([{ item: 'sword' }]);
  });

  test('drains a level', () => {
    expect(read(4).character('ana')).toMatchObject({ level: 2, xp: 3000 });
  });

  test('rolls the prime requisite again until it is lifted', () => {
    const game = read(5);
    expect(game.character('ana').scores.str).toBe(15);
    game.do('bo', 'cast', { spell: 'remove curse' });
    expect(game.character('ana').scores.str).toBe(11);
  });

  test('halves healing', () => {
    const game = hurt(read(6, { carries: ['potion-of-healing'] }), 10);
    game.do('ana', 'use', { item: 'potion' });
    expect(game.character('ana').hp).toBe(13);
  });

  test('is swallowed by a scarab, for a charge', () => {
    const game = read(4, { wields: [{ item: 'scarab-of-protection', charges: 2 }] });
    expect([game.character('ana').level, stackOf(game, 'scarab-of-protection').charges]).toEqual([3, 1]);
  });
});

describe('an impostor', () => {
  const tried = (item: string, looks: string) => {
    const game = new Arena({ ana: { carries: [unknown(item)] } });
    return { game, text: game.do('ana', 'use', { item: looks }).text };
  };

  test.each([
    ['ring-of-delusion', 'ring-of-fire-resistance', 'ring'],
    ['bag-of-devouring', 'bag-of-holding', 'bag'],
    ['potion-of-delusion', 'potion-of-fire-resistance', 'potion'],
  ])('%s looks just like %s', (fake, real, looks) => {
    const [deluded, lucky] = [tried(fake, looks), tried(real, looks)];
    expect(deluded.text).toBe(lucky.text);
    expect(sheet(deluded.game)).toEqual(sheet(lucky.game));
  });

  test.each([
    ['ring-of-fire-resistance', 'ring', 100],
    ['potion-of-fire-resistance', 'potion', 100],
    ['ring-of-delusion', 'ring', 99],
    ['potion-of-delusion', 'potion', 99],
  ])('%s (a %s) leaves %i of 100 hit points after an ordinary flame', (item, looks, hp) => {
    const { game } = tried(item, looks);
    game.arrange(({ table: { game } }) => {
      const after = [{ damage: { dice: '1', keys: 'fire' } }];
      game.effects.push({ kind: 'doused', on: game.party[0]?.id ?? '', until: game.clock + 1, after });
    });
    waitTurns(game, 1);
    expect(game.character('ana').hp).toBe(hp);
    expect(game.character('ana').items.some(({ truly }) => truly)).toBe(false);
  });

  test('a bag of devouring eats the loot in 7 to 12 turns, and is then known', () => {
    const { game } = tried('bag-of-devouring', 'bag');
    game.arrange(({ table }) => Object.assign(table.game.party[0] ?? {}, { loot: { gp: 500 } }));
    waitTurns(game, 6);
    expect(game.character('ana').loot).toEqual({ gp: 500 });
    waitTurns(game, 7);
    expect(game.character('ana').loot).toEqual({});
    expect(sheet(game).gear[0]?.name).toBe('Bag of devouring');
  });
});

test('better armour from a shop goes on over an unknown magic suit, as it would over a plain one', () => {
  const game = new Arena({ ana: { wields: [{ ...unknown('armour-plus-1'), base: 'leather' }] } });
  game.arrange(({ table: { game } }) => {
    game.position = undefined;
    Object.assign(game.party[0] ?? {}, { purse: 100 });
  });
  game.do('ana', 'buy', { item: 'chainmail' });
  expect(stackOf(game, 'chainmail').equipped).toBe(true);
});
