import { describe, expect, it } from 'vitest';
import { AutoPlayer } from '../../src/forecast/player/auto-player.ts';
import { sightOf } from '../../src/forecast/player/sight.ts';
import { must } from '../adventure/support.ts';
import { TestGame } from '../support/table.ts';

const COMPANY = { ana: 'fighter', bo: 'fighter' };

function firstMove(game: TestGame) {
  const [move] = new AutoPlayer(COMPANY).moves(sightOf(game.view(), Object.keys(COMPANY)));
  return must(move);
}

function facing(monster: string): TestGame {
  const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
  game.do('ana', 'go', { where: 'dungeon' });
  game.do('gm', 'spawn', { monster, distance: 5, stance: 'attacking' });
  return game;
}

describe('the automatic player', () => {
  it('fights while it is strong, and flees once it is not', () => {
    const game = facing('orc');
    expect(firstMove(game).command).toEqual({ type: 'attack', options: { target: 'Orc' } });
    game.arrange(({ table }) => {
      for (const member of table.game.party) Object.assign(member, { hp: 1, maxHp: 8 });
    });
    expect(firstMove(game).command.type).toBe('flee');
  });

  it('burns a troll that is down', () => {
    const game = facing('troll').arrange(({ table }) => {
      const troll = must(table.game.encounter?.groups[0]?.members[0]);
      Object.assign(troll, { hp: 0, wounds: { lasting: 0, hurtAt: 0, risesAt: 12 } });
    });
    const weapon = expect.stringMatching(/torch|oil/i);
    expect(firstMove(game).command).toEqual({ type: 'attack', options: { target: 'Troll', weapon } });
  });

  it('replaces its dead in town', () => {
    const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
    game.arrange(({ table }) => Object.assign(must(table.game.party.find(({ name }) => name === 'Bo')), { hp: 0 }));
    expect(firstMove(game)).toEqual({ user: 'bo', command: { type: 'join', options: { class: 'fighter' } } });
  });
});
