import { expect, test } from 'vitest';
import { Arena } from '../../support/arena.ts';

test('any player can have the overloaded put down just enough to move, the meanest coins first', () => {
  const game = new Arena({ ana: {}, bo: {} });
  game.arrange(({ table }) => Object.assign(table.game.party[0] ?? {}, { loot: { gp: 1500, sp: 150, cp: 20 } }));
  expect(game.try('bo', 'go', { where: 'town' }).refusal?.code).toBe('overloaded');
  game.do('bo', 'lighten');
  expect(game.character('ana').loot).toEqual({ gp: 1500, sp: 100 });
  expect(game.try('bo', 'lighten').refusal?.code).toBe('not-overloaded');
  expect(game.do('bo', 'go', { where: 'town' }).all('came-home')).toHaveLength(1);
});

test('when a magical light dies with its bearer, the party lights a torch', () => {
  const game = new Arena({ ana: { hp: 1 }, bo: { carries: ['torch', 'tinder-box'] } }).spawn('ogre');
  game.arrange(({ table }) => {
    table.game.effects = [{ kind: 'light', on: game.character('ana').id }];
  });
  expect(game.endure().all('lit')).toHaveLength(1);
});
