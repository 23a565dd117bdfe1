import { describe, expect, it } from 'vitest';
import { applicants } from '../../../src/crawl/town/hire.ts';
import { DAY } from '../../../src/rules/time.ts';
import { loadedDice, lowest, repeating } from '../../support/loaded-dice.ts';
import { TestGame } from '../../support/table.ts';
import { change, countOf, goHome, hireOne, kill, nextApplicant, raid, set, setOut, vault } from './support.ts';

function offer(game: TestGame, dice: number[], terms?: 'mean' | 'lavish') {
  game.dice.town = loadedDice(...dice);
  return game.do('ana', 'hire', { applicant: nextApplicant(game), offer: terms }).all('offer-made')[0];
}

const names = (game: TestGame) => game.state.party.map(({ name }) => name);

describe('hiring', () => {
  it('rolls again on 6 to 8, and signs on at 9 with the loyalty that charisma gives', () => {
    const game = new TestGame().join('ana', 'fighter');
    expect(offer(game, [3, 3, 4, 4, 4, 5])).toMatchObject({ rolls: [6, 8, 9], reaction: 'accepted' });
    expect(game.state.party).toContainEqual(
      expect.objectContaining({ retainer: { employer: game.character('ana').id, loyalty: 7, fee: 1, share: 0.5 } }),
    );
  });

  it('adds charisma and generosity, and a 12 brings +1 loyalty', () => {
    const game = new TestGame().join('ana', 'fighter', { cha: 18 });
    const name = nextApplicant(game);
    expect(offer(game, [4, 4], 'lavish')).toMatchObject({ bonus: 4, reaction: 'eager' });
    expect(game.creature(name)).toMatchObject({ retainer: { loyalty: 11, share: 1 } });
  });

  it('gives each applicant one offer, and ill will costs 1 on the next', () => {
    const game = new TestGame().join('ana', 'fighter');
    const applicant = nextApplicant(game);
    expect(offer(game, [1, 2], 'mean')?.reaction).toBe('ill-will');
    expect(game.try('ana', 'hire', { applicant }).refusal?.code).toBe('no-such');
    expect(offer(game, [3, 3])).toMatchObject({ bonus: -1, reaction: 'refused' });
  });

  it('is limited by charisma, until someone is dismissed', () => {
    const game = new TestGame().join('ana', 'fighter', { cha: 3 });
    offer(game, [6, 6]);
    expect(game.try('ana', 'hire', { applicant: nextApplicant(game) }).refusal).toMatchObject({ most: 1 });
    game.do('ana', 'dismiss-retainer');
    expect(offer(game, [6, 6])?.reaction).toBe('accepted');
  });

  it('finds nobody who will serve a lower level', () => {
    const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
    set(game, 'Bo', { level: 14 });
    const veteran = applicants(game.view().play).find(({ value }) => value.level > 1);
    expect(game.try('ana', 'hire', { applicant: veteran?.label ?? '' }).refusal?.code).toBe('outranked');
  });
});

describe('a retainer', () => {
  it('takes a half share: 250 gp of 2,750 beside five characters', () => {
    const game = vault('{ coins: { gp: 2750 } }');
    for (const user of ['ana', 'bo', 'cy', 'di', 'ed']) game.join(user, 'fighter');
    const name = hireOne(game);
    const payments = raid(game).all('loot-divided')[0]?.payments ?? [];
    expect(payments.map(({ gold }) => gold)).toEqual([500, 500, 500, 500, 500, 250]);
    expect(payments.at(-1)?.name).toBe(name);
  });

  it('gets wages and a share out of the gems when they are sold, even after quitting', () => {
    const game = vault('{ items: [{ item: gem, count: 3, value: 100 }] }').join('ana', 'fighter');
    const name = hireOne(game);
    set(game, 'Ana', { purse: 0 });
    game.dice.town = repeating(4);
    expect(raid(game).text).toContain(`${name} **has had enough**`);
    expect([names(game), countOf(game.character('ana'), 'gem')]).toEqual([['Ana'], 3]);
    game.do('ana', 'sell', { item: 'all treasure' });
    expect(game.character('ana').purse).toBe(199);
  });

  it('is paid for each day away, and loses loyalty if not', () => {
    const game = new TestGame().join('ana', 'fighter');
    const name = hireOne(game, 'generous');
    set(game, 'Ana', { purse: 7 });
    setOut(game);
    game.arrange(({ table }) => Object.assign(table.game, { clock: table.game.clock + 2.5 * DAY }));
    goHome(game);
    expect(game.character('ana').purse).toBe(1);
    setOut(game);
    goHome(game);
    expect(game.creature(name)).toMatchObject({ retainer: { loyalty: 6 } });
  });

  it('stays after an adventure on a roll equal to their loyalty, and rolls nothing after a stroll', () => {
    const game = vault('{ coins: { gp: 10 } }').join('ana', 'fighter');
    hireOne(game);
    set(game, 'Ana', { purse: 2 });
    setOut(game);
    expect(goHome(game).all('loyalty')).toEqual([]);
    game.dice.town = repeating(3, 4);
    expect(raid(game).all('loyalty')).toMatchObject([{ roll: 7, held: true }]);
  });

  it.each([
    [3, 3],
    [4, 2],
  ])('checks loyalty once on seeing a companion killed (dice of %i leave a party of %i)', (face, size) => {
    const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
    hireOne(game);
    setOut(game);
    game.do('gm', 'spawn', { monster: 'skeleton', distance: 5 });
    Object.assign(game.dice, { combat: lowest, town: repeating(face) });
    kill(game, 'Bo');
    expect(game.do('ana', 'attack').all('loyalty')).toMatchObject([{ occasion: 'peril' }]);
    expect(game.do('ana', 'attack').all('loyalty')).toEqual([]);
    expect(names(game)).toHaveLength(size);
  });

  it('leaves when their employer is buried, handing back any magic', () => {
    const game = new TestGame().join('ana', 'fighter').join('bo', 'fighter');
    change(game, hireOne(game), ({ items }) => items.push({ item: 'potion-of-healing', count: 1 }));
    kill(game, 'Ana');
    game.do('ana', 'temple', { service: 'burial' });
    expect([names(game), countOf(game.character('bo'), 'potion-of-healing')]).toEqual([['Bo'], 1]);
  });
});
