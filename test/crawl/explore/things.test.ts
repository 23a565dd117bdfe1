import { describe, expect, it } from 'vitest';
import { packChoices } from '../../../src/crawl/things/pack.ts';
import { characterSheet } from '../../../src/crawl/views/sheet-view.ts';
import { some } from '../../../src/render/words.ts';
import { catalogue } from '../../support/catalogue.ts';
import { lowest } from '../../support/loaded-dice.ts';
import { type DelveOptions, delve, level } from './support.ts';

const PAIR = { party: { ana: 'magic-user', bo: 'fighter' } };
const hoard = (treasure: string, options: DelveOptions = PAIR) =>
  delve(level('|1@ A 2 |', { 1: `treasure: { ${treasure} }` }), options);

describe('taking', () => {
  it('shares coins equally, in a turn', () => {
    const game = hoard('coins: { gp: 100 }');
    expect(game.do('ana', 'take').text).toContain('Ana and Bo each take 50 gp.');
    expect([game.character('ana').loot, game.character('bo').loot, game.state.clock]).toEqual([
      { gp: 50 },
      { gp: 50 },
      60,
    ]);
  });

  it('balances gems by price', () => {
    const game = hoard('items: [{ item: gem, value: 100 }, { item: gem, count: 2, value: 50 }]');
    game.do('ana', 'take');
    expect([game.carried('ana', 'gem'), game.carried('bo', 'gem')]).toEqual([1, 2]);
  });

  it('gives an item to someone who can use it, unless it is asked for by name', () => {
    const [shared, asked] = [hoard('items: [sword]'), hoard('items: [sword]')];
    shared.do('ana', 'take');
    asked.do('ana', 'take', { item: 'sword' });
    expect([shared.carried('bo', 'sword'), asked.carried('ana', 'sword')]).toEqual([1, 1]);
  });

  it('one item is free, and only one player gets it', () => {
    const game = hoard('items: [{ item: gem, value: 100 }]');
    game.do('ana', 'take', { item: 'gem' });
    expect([game.state.clock, game.try('bo', 'take', { item: 'gem' }).refusal?.code]).toEqual([0, 'nothing-to-take']);
  });

  it('leaves the copper when it cannot all be carried, says so, and stops offering it', () => {
    const { text, buttons } = hoard('coins: { cp: 1000, gp: 3000 }').do('ana', 'take');
    expect(text).toContain('**Here:** 800 cp.');
    expect(buttons).not.toContain('Take');
  });

  it('puts gold before plain armour under detailed encumbrance', () => {
    const game = hoard('coins: { gp: 1500 }, items: [plate-mail]', { ruleset: { encumbrance: 'detailed' } });
    expect(game.do('ana', 'take').text).toContain('**Here:** a suit of plate mail.');
  });

  it('has no limit without encumbrance', () => {
    const game = hoard('coins: { cp: 9000 }', { ruleset: { encumbrance: 'none' } });
    game.do('ana', 'take');
    expect(game.character('ana').loot).toEqual({ cp: 9000 });
  });

  it('does not name a magic item', () => {
    const { text } = hoard('items: [sword-plus-1-plus-3-vs-undead]').do('ana', 'take');
    expect(text).toContain('takes a sword.');
  });
});

describe('found arms', () => {
  const finding = (item: string, own: Record<string, number>) => {
    const game = hoard(`items: [${item}]`, {}).carry('ana', own);
    game.do('ana', 'take');
    return game;
  };
  const labels = (game) => packChoices(game.view('ana').play, game.character('ana')).map(({ label }) => label);

  it.each([
    ['sword', 'sword-plus-1'],
    ['sword', 'sword-minus-1-cursed'],
    ['shield', 'shield-plus-1'],
    ['arrows', 'arrows-plus-1'],
  ])('plain %s and %s look alike beside one’s own', (plain, magic) => {
    const [one, other] = [plain, magic].map((item) => {
      const game = finding(`{ item: ${item}, count: 2 }`, { [plain]: 1 });
      const { name } = catalogue.items.get(plain);
      const before = [labels(game), characterSheet(game.view('ana').play, game.character('ana'))];
      const replies = ['use', 'equip', 'drop'].map((command) => {
        const { text, buttons, refusal } = game.try('ana', command, { item: `${name} 2`, count: 1 });
        return { text, buttons, refusal };
      });
      expect(replies.at(-1)?.refusal).toBeUndefined();
      return [before, replies, game.do('ana', 'take').text, labels(game)];
    });
    expect(one).toEqual(other);
  });

  it('are counted together in a post, and answer to their other names', () => {
    const game = hoard('items: [sword, sword-plus-1, sword, plate-mail]', {});
    expect(game.do('ana', 'take', { item: 'platemail' }).text).toContain('**Here:** 3 swords.');
  });

  it.each(['sword', 'sword-plus-1'])('a found %s is the one drawn when it is named', (item) => {
    const game = finding(item, { sword: 1 });
    game.dice.combat = lowest;
    game.do('gm', 'spawn', { monster: 'goblin', stance: 'attacking' });
    game.do('ana', 'attack', { weapon: 'sword 2' });
    expect(
      game
        .character('ana')
        .items.slice(-2)
        .map(({ equipped }) => !!equipped),
    ).toEqual([false, true]);
  });

  it('prove plain without remark, and are shot before silver', () => {
    const game = finding('{ item: arrows, count: 5 }', { 'short-bow': 1, 'silver-tipped-arrow': 2 });
    game.dice.combat = lowest;
    game.do('gm', 'spawn', { monster: 'goblin', stance: 'indifferent' });
    game.arrange(({ table }) => {
      for (const group of table.game.encounter?.groups ?? []) group.distance = 100;
    });
    expect(game.do('ana', 'attack', { weapon: 'short bow' }).all('identified')).toEqual([]);
    expect(game.character('ana').items).toContainEqual({ item: 'arrows', count: 4 });
  });
});

describe('packs', () => {
  it('what is dropped stays where it was left, through a trip to town', () => {
    const game = delve(level('|1@ A 2 |'));
    game.go('east');
    game.do('ana', 'drop', { item: 'torch', count: 2 });
    for (const where of ['town', 'dungeon']) game.go(where);
    expect(game.go('east').text).toContain('**Here:** 2 torches.');
  });

  it('a spot in a passage where something was dropped can be walked back to', () => {
    const game = delve(level('|1@ : .   . |'));
    game.go('east');
    game.do('ana', 'drop', { item: 'torch' });
    game.go('1');
    expect(game.around.landmarks).toEqual([{ label: 'Passage (J1)', unexplored: false, putOff: false }]);
  });

  it('nobody is given more than they can carry', () => {
    const game = hoard('coins: { gp: 3200 }');
    game.do('ana', 'take');
    expect(game.try('ana', 'give', { item: 'gold', count: 1 }).refusal?.code).toBe('cannot-carry');
  });

  it('the dead’s are open to all, and the living’s are not', () => {
    const game = delve(level('|1@ |'), PAIR);
    expect(game.try('bo', 'give', { item: 'torch', from: 'Ana' }).refusal?.code).toBe('no-such');
    game.alter('ana', (ana) => Object.assign(ana, { hp: 0 })).do('bo', 'give', { item: 'torch', from: 'Ana' });
    expect(game.carried('bo', 'torch')).toBe(5);
  });

  it('armour is for the classes that can wear it, and not for changing in a fight', () => {
    const game = delve(level('|1@ |'), PAIR).carry('ana', { chainmail: 1 }).carry('bo', { chainmail: 1 });
    expect(game.try('ana', 'equip', { item: 'chainmail' }).refusal?.code).toBe('cannot-use');
    expect(game.do('bo', 'equip', { item: 'chainmail' }).text).toContain('a suit of chainmail (AC 5');
    game.do('gm', 'spawn', { monster: 'goblin', stance: 'attacking' });
    expect(game.try('bo', 'equip', { item: 'chainmail', off: true }).refusal?.code).toBe('in-battle');
  });
});

it.each([
  ['leather', 'a suit of leather armour'],
  ['wolfsbane', 'a bunch of wolfsbane'],
  ['oil-flask', 'a flask of oil'],
  ['iron-spikes', 'an iron spike'],
])('one %s is “%s”', (id, words) => {
  expect(some({ ...catalogue.items.get(id), count: 1 })).toBe(words);
});
