import { describe, expect, it } from 'vitest';
import { speedOf } from '../../../src/crawl/stats.ts';
import { partyGold } from '../../../src/crawl/things/money.ts';
import { templeView } from '../../../src/crawl/views/counter-views.ts';
import { DAY } from '../../../src/rules/time.ts';
import { highest, lowest } from '../../support/loaded-dice.ts';
import { TestGame } from '../../support/table.ts';
import { change, countOf, kill, set } from './support.ts';

/** Ana has 1,000 gp and so has Bo, who is down to 1 hit point of 30. */
function pilgrims(): TestGame {
  const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
  set(game, 'Ana', { purse: 1000, items: [] });
  set(game, 'Bo', { purse: 1000, hp: 1, maxHp: 30, items: [{ item: 'crowbar', count: 1 }] });
  return game;
}

const spent = (game: TestGame) => 2000 - partyGold(game.view().play);

describe('the temple', () => {
  it.each([
    ['light wounds', 25, 7],
    ['serious wounds', 100, 14],
  ])('treats %s for %i gp, healing up to %i', (service, fee, healed) => {
    const game = pilgrims();
    game.dice.town = highest;
    game.do('ana', 'temple', { service });
    expect([spent(game), game.character('bo').hp]).toEqual([fee, 1 + healed]);
  });

  it.each([
    ['paralysis', 'paralysed', 25],
    ['poison', 'poisoned', 150],
    ['disease', 'diseased', 150],
    ['curse', 'cursed', 200],
    ['petrification', 'petrified', 1000],
  ])('cures %s, even when the sufferer cannot ask', (service, condition, fee) => {
    const game = pilgrims();
    game.do('gm', 'condition', { condition, target: 'Bo' });
    game.do('bo', 'temple', { service });
    expect([spent(game), game.effectsOn(game.character('bo'))]).toEqual([fee, []]);
  });

  it('takes nothing for healing the unhurt', () => {
    const game = pilgrims();
    set(game, 'Bo', { hp: 30 });
    expect(game.try('ana', 'temple', { service: 'light wounds' }).refusal?.code).toBe('no-patient');
  });

  it('does not show a hidden curse, but lifts it if paid on suspicion', () => {
    const [clean, cursed] = [pilgrims(), pilgrims()];
    change(cursed, 'Bo', ({ id }, { game }) => game.effects.push({ kind: 'cursed', on: id, hidden: true }));
    expect(templeView(cursed.view().play)).toEqual(templeView(clean.view().play));
    const lift = (game: TestGame) => game.do('ana', 'temple', { service: 'curse', for: 'Bo' }).text;
    expect(lift(cursed)).toBe(lift(clean));
    expect(cursed.state.effects).toEqual([]);
  });
});

describe('raising the dead', () => {
  it('costs the party 1,500 gp, and leaves fourteen days at 1 hit point and half speed', () => {
    const game = pilgrims();
    kill(game, 'Bo');
    game.do('bo', 'temple', { service: 'raise dead' });
    expect(spent(game)).toBe(1500);
    expect(speedOf(game.view().play, game.character('bo'))).toBe(60);
    expect(game.try('ana', 'temple', { service: 'light wounds' }).refusal?.code).toBe('beyond-healing');

    game.dice.town = lowest;
    for (let day = 0; day < 14; day++) {
      expect(game.effectsOn(game.character('bo'))).toEqual(['convalescent']);
      game.do('ana', 'rest', { length: 'day' });
    }
    expect([game.character('bo').hp, game.effectsOn(game.character('bo'))]).toEqual([1, []]);
    game.do('ana', 'rest', { length: 'day' });
    expect(game.character('bo').hp).toBe(2);
  });

  it('is refused without the money, without a body, or after twelve days', () => {
    const [poor, dust, late] = [pilgrims(), pilgrims(), pilgrims()];
    set(poor, 'Ana', { purse: 499 });
    kill(poor, 'Bo');
    kill(dust, 'Bo', ['disintegration']);
    kill(late, 'Bo');
    late.arrange(({ table }) => Object.assign(table.game, { clock: 12 * DAY + 1 }));
    const reasons = [poor, dust, late].map((game) => game.try('ana', 'temple', { service: 'raise' }).refusal?.code);
    expect(reasons).toEqual(['too-poor', 'no-body', 'dead-too-long']);
  });

  it('is still possible after a long rest, which stops on the last day', () => {
    const game = pilgrims();
    kill(game, 'Bo');
    set(game, 'Ana', { hp: 1, maxHp: 50 });
    game.dice.town = lowest;
    expect(game.do('ana', 'rest', { length: 'healed' }).text).toContain('last day on which the temple can raise Bo');
    expect(game.try('ana', 'temple', { service: 'raise' }).refusal).toBeUndefined();
  });
});

describe('burial', () => {
  it('passes on the pack and the purse', () => {
    const game = pilgrims();
    kill(game, 'Bo');
    game.do('bo', 'temple', { service: 'burial' });
    const ana = game.character('ana');
    expect([game.state.party.length, ana.purse, countOf(ana, 'crowbar')]).toEqual([1, 2000, 1]);
  });

  it('waits on the player, who may want a raising', () => {
    const game = pilgrims();
    kill(game, 'Bo');
    expect(game.try('ana', 'temple', { service: 'burial' }).refusal?.code).toBe('not-yours-to-bury');
  });
});
