import { describe, expect, it } from 'vitest';
import { TestGame } from '../support/table.ts';

function withPotion(bearer: string, stack = {}) {
  return new TestGame()
    .join('ana', 'fighter')
    .join('bo', 'fighter')
    .arrange(({ play }) => {
      play.game.party
        .find(({ name }) => name === bearer)
        ?.items.push({ item: 'potion-of-healing', count: 1, ...stack });
    });
}

const hasPotion = (game: TestGame, name: string) => JSON.stringify(game.creature(name)).includes('potion-of-healing');

describe('a potion of healing, with nobody hurt', () => {
  it('is kept, unless its drinker is named', () => {
    const game = withPotion('Ana');
    expect(game.try('ana', 'use', { item: 'potion' }).refusal).toEqual({ code: 'unhurt', name: 'Ana' });
    game.do('ana', 'use', { item: 'potion', target: 'Ana' });
    expect(hasPotion(game, 'Ana')).toBe(false);
  });

  it('is drunk if it is a mystery, since a refusal would say what it is', () => {
    const game = withPotion('Ana', { unidentified: true });
    game.do('ana', 'use', { item: 'potion' });
    expect(hasPotion(game, 'Ana')).toBe(false);
  });
});

describe('what another carries', () => {
  it("is not for the using while they are a player's", () => {
    expect(withPotion('Bo').try('ana', 'use', { item: 'potion' }).refusal?.code).toBe('no-such');
  });

  it('is offered and used once they are a follower', () => {
    const game = withPotion('Bo').arrange(({ table }) => {
      delete table.seats.bo;
      delete table.players.bo;
    });
    expect(game.try('ana', 'use', { ask: true }).refusal).toMatchObject({ options: ['Potion of healing (Bo)'] });
    expect(game.do('ana', 'use', { item: 'potion', target: 'Bo' }).text).toContain('Bo uses the potion of healing');
    expect(hasPotion(game, 'Bo')).toBe(false);
  });
});
