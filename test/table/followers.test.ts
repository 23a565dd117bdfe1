import { describe, expect, it } from 'vitest';
import { Arena, type Hero } from '../support/arena.ts';

/** Ana plays a fighter, and nobody plays Bo. */
function withCompanion(bo: Hero): Arena {
  return new Arena({ ana: { wields: ['sword'] }, bo }).arrange(({ table }) => {
    delete table.seats.bo;
    table.standing = { [table.seats.ana.character]: table.standing[table.seats.ana.character] };
  });
}

const CLERIC = { class: 'cleric', level: 2, spells: ['cure-light-wounds'], carries: ['holy-symbol'] };

describe('a companion', () => {
  it('keeps a cure until someone needs it, and never reverses it', () => {
    const game = withCompanion(CLERIC).spawn('ogre', { hp: 100 });
    expect(game.do('ana', 'attack').all('feat')).toEqual([]);
    game.do('gm', 'damage', { amount: '60', target: 'Ana' });
    expect(game.do('ana', 'attack').all('feat')).toMatchObject([{ name: 'Cure Light Wounds' }]);
  });

  it('has spells prepared by a player', () => {
    const game = withCompanion(CLERIC);
    game.do('ana', 'prepare', { spells: 'detect magic', for: 'Bo' });
    expect(game.creature('Bo')).toMatchObject({ prepared: [{ spell: expect.stringContaining('detect-magic') }] });
  });

  it.each([
    ['turn', {}, CLERIC],
    ['hide', {}, { class: 'thief' }],
    ['attack', { weapon: 'oil' }, { carries: ['oil-flask'] }],
  ] as const)('takes the order to %s %j that the player’s own character cannot', (type, options, bo) => {
    const game = withCompanion(bo as Hero).spawn('skeleton');
    expect(game.do('ana', type, options).all('ordered')).toMatchObject([{ who: { name: 'Bo' }, order: type }]);
  });
});

it('nobody prepares the spells of another player’s character', () => {
  const game = new Arena({ ana: {}, bo: CLERIC });
  expect(game.try('ana', 'prepare', { spells: 'detect magic', for: 'Bo' }).refusal?.code).toBe('no-such');
});
