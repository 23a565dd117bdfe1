import { describe, expect, test } from 'vitest';
import { battle, party } from './support.ts';

describe('leaving', () => {
  test("keeps the party's key with the party, and the character for its player", () => {
    const game = party(['ana', 'bo']);
    const before = game.character('ana');
    game.do('gm', 'grant', { item: 'tin key', to: 'Ana' });
    game.do('ana', 'leave');
    expect(game.state.party).toMatchObject([
      { name: 'Bo', items: expect.arrayContaining([{ item: 'tin-key', count: 1 }]) },
    ]);
    game.do('ana', 'come-back');
    expect(game.character('ana')).toEqual(before);
  });

  test('is no cure', () => {
    const game = party(['ana', 'bo']);
    game.do('gm', 'condition', { condition: 'blind', target: 'Ana', turns: 2 });
    game.do('ana', 'leave');
    game.do('bo', 'rest', { turns: 6 });
    game.do('ana', 'come-back');
    expect(game.effectsOn(game.character('ana'))).toContain('blind');
  });

  test('twice loses nobody: the earlier character comes back as a companion', () => {
    const game = party(['ana', 'bo']);
    game.do('ana', 'leave');
    game.do('ana', 'join', { name: 'Second', class: 'fighter' });
    game.do('ana', 'leave');
    game.do('ana', 'come-back');
    expect(game.character('ana').name).toBe('Second');
    expect(game.state.party.map(({ name }) => name).sort()).toEqual(['Ana', 'Bo', 'Second']);
    expect(game.view().table.players.ana?.others).toEqual([]);
  });

  test('in the grip of a monster does not leave one held once it is gone', () => {
    const game = battle(['ana', 'bo']);
    game.arrange(({ table: { game } }) => {
      const [on = '', heldBy] = [
        game.party.find(({ name }) => name === 'Ana')?.id,
        game.encounter?.groups[0]?.members[0]?.id,
      ];
      game.effects.push({ kind: 'swallowed', on, heldBy });
    });
    game.do('ana', 'leave');
    game.do('gm', 'dismiss');
    game.do('ana', 'come-back');
    expect(game.effectsOn(game.character('ana'))).toEqual([]);
  });

  test('lets a round go ahead that was waiting only for the leaver', () => {
    const game = battle(['ana', 'bo']);
    game.do('ana', 'attack');
    expect(game.do('bo', 'leave').all('round')).not.toHaveLength(0);
  });

  test('by the last player leaves the key on the floor for whoever comes next', () => {
    const game = battle(['ana']);
    game.do('gm', 'grant', { item: 'tin key' });
    game.do('ana', 'leave');
    game.join('bo', 'fighter');
    expect(game.do('bo', 'take').text).toContain('tin key');
  });
});

describe('the host', () => {
  test('can close joining to newcomers, but not to those who have only left', () => {
    const game = party(['ana', 'bo']);
    game.do('gm', 'settings', { joining: false });
    game.do('bo', 'leave');
    expect(game.try('cy', 'join').refusal?.code).toBe('joining-closed');
    expect(game.try('bo', 'come-back').refusal).toBeUndefined();
  });

  test('can remove a player, who cannot come back while joining is closed', () => {
    const game = party(['ana', 'bo']);
    expect(game.try('ana', 'remove', { player: 'bo' }).refusal?.code).toBe('host-only');
    game.do('gm', 'settings', { joining: false });
    game.do('gm', 'remove', { player: 'bo' });
    expect(game.try('bo', 'come-back').refusal?.code).toBe('joining-closed');
  });
});

describe('several characters', () => {
  test("take the host's leave", () => {
    expect(party(['ana']).try('ana', 'join').refusal?.code).toBe('already-seated');
  });

  test('are given their orders in turn', () => {
    const game = battle(['ana']);
    game.do('gm', 'settings', { charactersEach: 2 });
    game.do('ana', 'join', { name: 'Tam', class: 'fighter' });
    expect(game.do('ana', 'hold').text).toContain('Tam will hold');
    expect(game.do('ana', 'attack').all('attack')[0]?.who.name).toBe('Ana');
  });

  test('still have one vote', () => {
    const game = party(['ana', 'bo']);
    game.do('gm', 'settings', { charactersEach: 2 });
    game.do('ana', 'join');
    game.do('ana', 'go', { where: 'town' });
    expect(game.do('bo', 'vote', { agree: false }).all('proposal-dropped')).toHaveLength(1);
  });
});

describe('after a death', () => {
  const bereaved = () => {
    const game = battle(['ana', 'bo']);
    return game.arrange(({ table }) => {
      const [ana, bo] = ['Ana', 'Bo'].map((name) => table.game.party.find((member) => member.name === name));
      if (ana?.kind !== 'character' || bo?.kind !== 'character') throw new Error('Nobody joined.');
      ana.hp = 0;
      table.game.town.mourned = [ana.id];
      table.game.party.push({
        ...bo,
        id: 'hireling',
        name: 'Wat',
        retainer: { employer: bo.id, loyalty: 12, fee: 1, share: 0.5 },
      });
    });
  };

  test('a player can take over a retainer, and gives its order that round', () => {
    const game = bereaved();
    expect(game.do('bo', 'roll', { dice: 'd6' }).buttons).toContain('Take over a companion');
    game.do('ana', 'play-as');
    expect(game.character('ana').retainer).toBeUndefined();
    expect(game.do('ana', 'attack').text).toContain('Wat will attack');
  });

  test('or roll anew in the middle of the fight', () => {
    const game = bereaved();
    game.do('ana', 'join', { name: 'Ida' });
    expect(game.do('ana', 'attack').text).toContain('Ida will attack');
  });
});

test('after a wipe a new party can enter the same dungeon, and finds the old one’s things', () => {
  const game = battle(['ana']);
  game.arrange(({ table }) => Object.assign(table.game.party[0] ?? {}, { hp: 1 }));
  expect(game.do('ana', 'attack').all('wiped-out')).toHaveLength(1);
  game.do('ana', 'join', { name: 'Ida' });
  expect(game.do('ana', 'go', { where: 'dungeon' }).text).toMatch(/ogre/i);
});
