import { describe, expect, it } from 'vitest';
import { partyGold } from '../../../src/crawl/things/money.ts';
import { TestGame } from '../../support/table.ts';
import { change, countOf, raid, set, setOut, vault } from './support.ts';

function shopper(purse: number, game = new TestGame()): TestGame {
  game.join('ana', 'fighter');
  set(game, 'Ana', { purse, items: [] });
  return game;
}

describe('buying', () => {
  it('is by the bundle, from the buyer’s own purse', () => {
    const game = shopper(10);
    game.do('ana', 'buy', { item: 'torches', count: 2 });
    expect(game.character('ana')).toMatchObject({ purse: 8, items: [{ item: 'torch', count: 12 }] });
  });

  it('touches party funds only when asked to', () => {
    const game = shopper(4).join('bo', 'fighter');
    set(game, 'Bo', { purse: 20 });
    expect(game.try('ana', 'buy', { item: 'lantern' }).refusal).toMatchObject({ code: 'too-poor', partyCanPay: true });
    game.do('ana', 'buy', { item: 'lantern', pool: true });
    expect([game.character('ana').purse, game.character('bo').purse]).toEqual([0, 14]);
    expect(game.try('ana', 'buy', { item: 'plate', pool: true }).refusal).toMatchObject({ price: 60, has: 14 });
  });

  it('puts on better armour, and packs worse', () => {
    const game = shopper(120);
    for (const item of ['chainmail', 'plate mail', 'leather']) game.do('ana', 'buy', { item });
    expect(game.character('ana').items.filter(({ equipped }) => equipped)).toMatchObject([{ item: 'plate-mail' }]);
  });

  it('finds no magic for sale, and no shop in the dungeon', () => {
    const game = shopper(9000);
    expect(game.try('ana', 'buy', { item: 'potion of healing' }).refusal?.code).toBe('no-such');
    setOut(game);
    expect(game.try('ana', 'buy', { item: 'torch' }).refusal?.code).toBe('not-in-town');
  });
});

describe('selling', () => {
  it('gets full price for gems, which the party divides', () => {
    const game = vault('{ items: [{ item: gem, count: 3, value: 100 }, { item: jewellery, value: 701 }] }');
    shopper(0, game).join('bo', 'fighter');
    set(game, 'Bo', { purse: 0 });
    expect(raid(game).buttons).toContain('Sell treasure (1,001 gp)');
    game.do('bo', 'sell', { item: 'all treasure' });
    expect([game.character('ana').purse, game.character('bo').purse].sort()).toEqual([500, 501]);
  });

  it('gets half price for gear, and keeps what would fetch nothing', () => {
    const game = shopper(61);
    game.do('ana', 'buy', { item: 'plate' });
    game.do('ana', 'buy', { item: 'torch' });
    game.do('ana', 'sell', { item: 'plate' });
    expect(game.try('ana', 'sell', { item: 'torch' }).refusal?.code).toBe('worthless');
    expect(game.character('ana')).toMatchObject({ purse: 30, items: [{ item: 'torch', count: 6 }] });
  });

  it('finds no market for magic', () => {
    const game = shopper(0);
    game.do('gm', 'grant', { item: 'sword-plus-1' });
    expect(game.try('ana', 'sell', { item: 'sword' }).refusal?.code).toBe('no-market');
  });

  it('does not give away that an untried sword is magic', () => {
    const [plain, magic] = [shopper(0), shopper(0)];
    set(plain, 'Ana', { items: [{ item: 'sword', count: 1 }] });
    set(magic, 'Ana', { items: [{ item: 'sword-plus-1', base: 'sword', count: 1, unidentified: true }] });
    expect(magic.do('ana', 'sell', { item: 'sword' }).text).toBe(plain.do('ana', 'sell', { item: 'sword' }).text);
  });
});

describe('dividing coins', () => {
  it('loses none: odd gold goes to the front, and small change waits for the next haul', () => {
    const game = shopper(0, vault('{ coins: { gp: 10, sp: 15, cp: 7 } }')).join('bo', 'fighter');
    set(game, 'Bo', { purse: 0 });
    raid(game);
    expect(game.state.party).toMatchObject([
      { purse: 6, loot: {} },
      { purse: 5, loot: {} },
    ]);
    expect(game.state.town.kitty).toBe(57);
  });
});

describe('restocking', () => {
  it('buys light, food, water, a tinder box and ammunition in one go', () => {
    const game = shopper(40);
    expect(game.do('ana', 'buy', { item: 'short bow' }).buttons).toContain('Restock (15 gp)');
    const { buttons } = game.do('ana', 'restock');
    const ana = game.character('ana');
    const bought = ['torch', 'rations-standard', 'waterskin', 'tinder-box', 'arrows'].map((id) => countOf(ana, id));
    expect([ana.purse, ...bought]).toEqual([0, 6, 7, 1, 1, 20]);
    expect(buttons.join()).not.toContain('Restock');
    expect(game.try('ana', 'restock').refusal?.code).toBe('well-stocked');
  });

  it('counts oil as light only with a lantern', () => {
    const game = shopper(100);
    game.do('ana', 'buy', { item: 'oil', count: 2 });
    game.do('ana', 'buy', { item: 'lantern' });
    game.do('ana', 'restock');
    expect(countOf(game.character('ana'), 'torch')).toBe(0);
    change(game, 'Ana', (ana) => Object.assign(ana, { items: ana.items.filter(({ item }) => item !== 'lantern') }));
    game.do('ana', 'restock');
    expect(countOf(game.character('ana'), 'torch')).toBe(6);
  });

  it('gives a penniless party light and food, but no arrows', () => {
    const game = shopper(25);
    game.do('ana', 'buy', { item: 'short bow' });
    expect(game.do('ana', 'restock').text).toContain('does not stretch to 20 arrows');
    const ana = game.character('ana');
    expect([countOf(ana, 'torch'), countOf(ana, 'rations-standard'), countOf(ana, 'arrows')]).toEqual([6, 7, 0]);
    expect(partyGold(game.view().play)).toBe(0);
  });
});
