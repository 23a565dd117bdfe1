import { describe, expect, it } from 'vitest';
import type { GameEvent } from '../../src/crawl/events.ts';
import { fit } from '../../src/render/fit.ts';
import { post } from '../../src/render/post.ts';
import { refusal } from '../../src/render/refusals/refusal.ts';
import { narrate } from '../../src/render/story/narrate.ts';
import { container, things } from '../../src/render/words.ts';
import { tableView } from '../../src/table/view.ts';
import { TestGame } from '../support/table.ts';

const ilse = { name: 'Ilse', kind: 'character' };
const bram = { name: 'Bram', kind: 'character' };
const troll = { name: 'Troll', kind: 'monster' };
const round = (number) => ({ type: 'round', number });
const blow = (who, rest) => ({ type: 'attack', who, target: troll, weapon: 'Sword', foe: false, ...rest });
const missed = (die, needs) => ({ roll: { die, bonus: 0, needs, passed: false } });
const told = (...events) => narrate(events as GameEvent[]).source;

function inTheArena(options = {}) {
  const game = new TestGame(options).join('ana', 'fighter').join('bo', 'fighter');
  game.do('ana', 'go', { where: 'dungeon' });
  return game;
}

describe('the story', () => {
  const out = { type: 'light-out', source: 'Torch' };
  const lit = (spare) => ({ type: 'lit', who: ilse, source: 'Torch', spare });
  const opened = { type: 'opened', who: ilse, what: 'east door' };

  it('keeps upkeep to one line of small print', () => {
    expect(told(opened, { type: 'walked', feet: 40 }, out, lit(3))).toBe(
      "Ilse opens the east door.\n-# The party walks 40'. The torch gutters out. Ilse lights a torch (3 spare).",
    );
  });

  it('gives full size to the last torch, to darkness, and to upkeep that is all the news', () => {
    expect(told(opened, lit(0))).not.toContain('-#');
    expect(told(opened, out)).not.toContain('-#');
    expect(told(lit(3))).not.toContain('-#');
  });

  it("gives the party's misses one line, with every die", () => {
    expect(told(round(1), blow(ilse, missed(3, 13)), blow(bram, missed(9, 15)))).toBe(
      '**Round 1**\nIlse and Bram miss the troll (d20: 3, 9; needs 13 or 15).',
    );
  });

  it('gives two tests of morale one line', () => {
    const test = (roll, held) => ({ type: 'morale', who: troll, roll, held });
    expect(told(round(1), test(5, true), test(11, false))).toBe(
      '**Round 1**\nThe troll breaks and runs (morale 2d6: 5, then 11).',
    );
  });

  it('sums rounds of the same blow on a helpless foe', () => {
    const burns = [1, 2, 3, 4].flatMap((amount) => [round(amount), blow(ilse, { weapon: 'Torch', harm: { amount } })]);
    expect(told(...burns)).toMatch(
      /\n\n\*\*Rounds 2–4\*\*\nIlse hits the troll 3 times, for \*\*9\*\* in all \(torch\)\.$/,
    );
  });

  it('does not name a weapon that is only “weapon”', () => {
    const swing = blow(troll, { target: ilse, foe: true, weapon: 'weapon', ...missed(3, 13) });
    expect(told(swing)).toBe('The troll misses Ilse (d20: 3, needs 13).');
  });

  it('gives a container its article, and counts like things together', () => {
    expect(['urn', "miller's box", 'chest 2'].map(container)).toEqual(['an urn', "the miller's box", 'chest 2']);
    const gems = [100, 50, 100].map((value) => ({ name: 'Gem', plural: 'Gems', count: 1, value }));
    expect(things({ coins: {}, items: gems }).source).toBe('2 gems (100 gp each) and a gem (50 gp)');
  });
});

describe('a post', () => {
  it('counts those just met once, and gives no exits while they bar the way', () => {
    const { text } = inTheArena().do('gm', 'spawn', { monster: 'goblin', count: '3' });
    expect(text.match(/3 goblins/g)).toHaveLength(1);
    expect(text).not.toContain('Exits');
  });

  it('gives the exits on arriving, and not again after a fruitless search', () => {
    const game = new TestGame().join('ana', 'fighter');
    expect(game.do('ana', 'go', { where: 'dungeon' }).text).toContain('**Exits:**');
    game.arrange(({ play }) => {
      play.game.effects = play.game.effects.map((effect) => ({ ...effect, until: 10_000 }));
    });
    expect(game.do('ana', 'search').text).not.toContain('Exits');
  });

  it('names whom the round waits for', () => {
    const game = inTheArena();
    game.do('gm', 'spawn', { monster: 'goblin' });
    expect(game.do('ana', 'attack', { target: 'goblin' }).text).toContain('⏳ Waiting for **Bo**.');
  });

  it('says a proposal or a pause once', () => {
    const game = new TestGame({ pace: true }).join('ana', 'fighter').join('bo', 'fighter');
    expect(game.do('ana', 'go', { where: 'dungeon' }).text.match(/go to the dungeon/g)).toHaveLength(1);
    const paused = game.do('gm', 'pause');
    expect(paused.text.match(/paused/gi)).toHaveLength(1);
    expect(paused.buttons).toEqual(['Host: resume']);
  });

  it('offers fire first against a troll that is down', () => {
    const game = inTheArena();
    game.do('gm', 'spawn', { monster: 'troll', distance: 5 });
    expect(game.do('ana', 'attack', { target: 'troll' }).buttons[0]).toBe('Attack troll');
    expect(game.do('gm', 'damage', { amount: '200', target: 'troll' }).buttons[0]).toMatch(/^Burn with/);
  });

  it('offers fire against one that is down outside a fight', () => {
    const game = inTheArena();
    game.do('gm', 'spawn', { monster: 'troll', distance: 5 });
    expect(game.do('gm', 'damage', { amount: '200', target: 'troll' }).buttons[0]).toMatch(/^Burn with/);
  });

  it('of a wipe is not titled after the town', () => {
    expect(post([{ type: 'wiped-out' }], tableView(new TestGame().view())).title).toBe('The end of the party');
  });
});

it.each([21, 45, 60])('a choice among %i offers as many as one message holds', (count) => {
  const options = Array.from({ length: count }, (_, index) => `spell ${index}`);
  const asked = { command: 'pick-spell' };
  const pages = fit(
    refusal({ code: 'ambiguous', what: 'spell', option: 'spell', options }, { asked, byReferee: false }),
  );
  expect(pages).toHaveLength(1);
  expect(
    pages.flatMap(({ buttonRows, menus }) => [...buttonRows.flat(), ...menus.flatMap(({ entries }) => entries)]),
  ).toHaveLength(Math.min(count, 45));
});
