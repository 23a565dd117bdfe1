import { describe, expect, it } from 'vitest';
import { settle } from '../../../src/crawl/battle/fight.ts';
import { checkWipe } from '../../../src/crawl/encounter/end.ts';
import { meetOccupants, meetWanderers } from '../../../src/crawl/encounter/meet.ts';
import { advanceClock } from '../../../src/crawl/time/clock.ts';
import { restTurn } from '../../../src/crawl/time/turns.ts';
import { HOUR, TURN } from '../../../src/rules/time.ts';
import { must } from '../../adventure/support.ts';
import { expectOdds } from '../../support/chi-square.ts';
import { highest, lowest, repeating } from '../../support/loaded-dice.ts';
import { type Delve, type DelveOptions, delve, level, monsters, twoRooms } from './support.ts';

/** Walks in on the occupants of a second room, 10' away, with nobody surprised. */
function meet(key: string, options?: DelveOptions): Delve {
  const game = delve(twoRooms('', key), options);
  game.dice.encounter = repeating(3);
  game.go('east');
  return game;
}

function rolling(game: Delve, ...faces: number[]): Delve {
  game.dice.encounter = repeating(...faces);
  return game;
}

const stance = (game: Delve) => game.state.encounter?.stance;
const slay = (game: Delve) =>
  game.arrange(({ play }) => {
    const encounter = must(play.game.encounter);
    for (const foe of encounter.groups.flatMap(({ members }) => members)) foe.hp = 0;
    settle(play, encounter);
  });

describe('meeting', () => {
  it.each([
    [1, 20],
    [6, 40],
  ])('happens at 2d6 × 10 feet or the longest view: two %is in a 50-foot hall give %i', (face, distance) => {
    const game = rolling(delve(level('|1@ A 2   .   .   .   . |', { 2: monsters('goblin', 'friendly') })), face);
    expect(game.go('east').all('met')[0]?.foes).toMatchObject([{ distance }]);
  });

  it.each([
    ['D', 'foes'],
    ['A', undefined],
  ])('through “%s” with a light leaves surprised: %s', (edge, surprised) => {
    const game = rolling(delve(level(`|1@ ${edge} 2 |`, { 2: monsters('goblin', 'friendly') })), 3, 3, 3, 2);
    expect(game.go('east').all('met')[0]?.surprised).toBe(surprised);
  });

  it('gives ambushers one free round', () => {
    const game = rolling(delve(twoRooms('', monsters('goblin', 'attacking'))), 3, 3, 2, 3);
    game.go('east');
    expect([game.state.encounter?.round, game.state.encounter?.surprised]).toEqual([2, undefined]);
  });

  it('follows the odds of the reaction table', () => {
    const { play } = delve(twoRooms('')).view();
    const stances = Array.from({ length: 1500 }, () => {
      for (const member of play.game.party) member.hp = 50;
      play.game.encounter = undefined;
      meetOccupants(play, { monsters: [{ monster: 'goblin', count: '1' }], hoard: false }, false);
      return must(play.told.map(({ event }) => event).findLast((event) => event.type === 'stance')).stance;
    });
    expectOdds(stances, { attacking: 1, hostile: 9, uncertain: 16, indifferent: 9, friendly: 1 });
  });

  it('the mindless is always a fight', () => {
    expect(stance(meet(monsters('skeleton')))).toBe('attacking');
  });

  it('takes at least a turn', () => {
    expect(slay(meet(monsters('goblin'))).state.clock).toBe(5 + TURN);
  });
});

describe('a reaction', () => {
  it('that is hostile bars the way, and turns to blows if the party waits', () => {
    const game = meet(monsters('goblin', 'hostile'));
    expect(game.try('ana', 'go', { where: 'west' }).refusal?.code).toBe('foes-bar-the-way');
    game.do('ana', 'hold');
    expect(stance(game)).toBe('attacking');
  });

  it('that is uncertain is rolled again', () => {
    const game = rolling(meet(monsters('goblin', 'uncertain')), 5);
    game.do('ana', 'hold');
    expect(stance(game)).toBe('indifferent');
  });

  it.each([
    ['indifferent', 'guarded'],
    ['friendly', undefined],
  ])('that is %s answers taking with: %s', (mood, code) => {
    const game = meet(`${monsters('goblin', mood)}\ntreasure: { coins: { gp: 7 } }`);
    expect(game.try('ana', 'take').refusal?.code).toBe(code);
  });

  it('that is peaceful is not soured by talk', () => {
    const game = rolling(meet(monsters('goblin', 'indifferent')), 1);
    game.do('ana', 'parley');
    expect(stance(game)).toBe('indifferent');
  });
});

describe('parley', () => {
  const rich = (monster: string, mood = 'uncertain') =>
    meet(monsters(monster, mood, 2)).alter('ana', (ana) => Object.assign(ana, { purse: 30 }));
  const bonus = (game: Delve, offer = {}) => game.do('ana', 'parley', offer).all('stance')[0]?.roll?.bonus;

  it('is one roll a speaker, with their charisma, and one more at +1 for a gift', () => {
    const game = rich('goblin').alter('ana', ({ scores }) => Object.assign(scores, { cha: 13 }));
    expect(bonus(game)).toBe(1);
    expect(game.try('ana', 'parley').refusal?.code).toBe('already-spoken');
    expect(bonus(game, { gold: 10 })).toBe(2);
    expect(game.character('ana').purse).toBe(20);
  });

  it('is not helped by under 5 gp a hit die, nor by gold for a beast', () => {
    expect([bonus(rich('goblin'), { gold: 9 }), bonus(rich('normal-wolf'), { gold: 30 })]).toEqual([0, 0]);
  });

  it('gives change for a bribe paid in platinum', () => {
    const game = meet(monsters('goblin')).alter('ana', (ana) => Object.assign(ana, { loot: { pp: 2 } }));
    game.do('ana', 'parley', { gold: 7 });
    expect(game.character('ana').loot).toEqual({ gp: 3 });
  });

  it('that talks enemies round earns their experience', () => {
    const game = rolling(rich('goblin', 'hostile'), 5);
    game.do('ana', 'parley');
    expect(game.state.expedition.monsterXp).toBe(2 * 5);
  });
});

describe('flight', () => {
  const outcome = (game: Delve, drop?: 'food' | 'treasure' | 'oil') =>
    game.do('ana', 'flee', { drop }).all('chase')[0]?.outcome;
  /** Slowed to a goblin's pace or worse, with every kind of bait. */
  const laden = (monster: string) =>
    meet(monsters(monster, 'hostile'))
      .carry('ana', { 'rations-iron': 1, 'oil-flask': 1 })
      .alter('ana', (ana) => {
        ana.items.push({ item: 'plate-mail', count: 1, equipped: true });
        ana.loot = { gp: 400 };
      });

  it('is followed only by the hostile, and ends where the party last stopped', () => {
    const game = meet(monsters('normal-wolf', 'uncertain'));
    expect([outcome(game), game.title]).toEqual(['not-followed', 'Vault (1)']);
  });

  it('succeeds at once for the faster side', () => {
    expect(outcome(meet(monsters('goblin', 'hostile')))).toBe('outran');
  });

  it('shakes off faster pursuers on 2 in 6 a round, or else is caught', () => {
    expect(outcome(rolling(laden('normal-wolf'), 2))).toBe('lost-them');
    const game = rolling(laden('normal-wolf'), 3);
    expect([outcome(game), game.state.encounter?.round, game.title]).toEqual(['caught', 1, 'Vault (2)']);
  });

  it('outlasts pursuers of the same speed after 30 rounds, and is exhausting', () => {
    const game = laden('goblin').alter('ana', (ana) => Object.assign(ana, { loot: {} }));
    expect(game.do('ana', 'flee').all('chase')).toMatchObject([{ outcome: 'outlasted', rounds: 30 }]);
    expect(game.effectsOn(game.character('ana'))).toEqual(['exhausted']);
  });

  it.each([
    ['goblin', 'treasure', 'lost-them'],
    ['goblin', 'food', 'caught'],
    ['normal-wolf', 'food', 'lost-them'],
    ['normal-wolf', 'treasure', 'caught'],
    ['normal-wolf', 'oil', 'lost-them'],
  ] as const)('from a %s, dropping %s on a roll of 3: %s', (monster, bait, expected) => {
    expect(outcome(laden(monster), bait)).toBe(expected);
  });

  it('is refused to the overloaded', () => {
    const game = meet(monsters('goblin', 'hostile')).alter('ana', (ana) => Object.assign(ana, { loot: { gp: 1601 } }));
    expect(game.try('ana', 'flee').refusal?.code).toBe('overloaded');
  });

  it('does not pass a closed gate', () => {
    const game = delve(twoRooms('gate: { has-item: torch, toll: true }'));
    game.go('east');
    game.do('ana', 'close');
    game.do('gm', 'spawn', { monster: 'goblin' });
    expect(game.try('ana', 'flee').refusal?.code).toBe('cornered');
  });
});

describe('those left behind', () => {
  function leave(): Delve {
    const game = meet(monsters('goblin', 'hostile', 2));
    game.arrange(({ play }) => {
      for (const [hp, foe] of must(play.game.encounter?.groups[0]).members.entries())
        Object.assign(foe, { hp, maxHp: 4 });
    });
    game.do('ana', 'flee');
    return game;
  }

  it('keep their wounds, their losses and their temper', () => {
    const game = leave();
    expect(game.go('east').all('met')).toMatchObject([{ how: 'again', foes: [{ count: 1 }] }]);
    expect([game.creature('Goblin 2').hp, stance(game)]).toEqual([1, 'hostile']);
  });

  it('cool off after an hour', () => {
    const game = rolling(
      leave().arrange(({ play }) => advanceClock(play, HOUR)),
      5,
    );
    game.go('east');
    expect(stance(game)).toBe('indifferent');
  });

  it('are gone after an hour if they were only passing, and no longer halt a walk', () => {
    const game = delve(level('|1@ A 2 A 3 |'));
    for (const where of ['east', 'east', 'west']) game.go(where);
    game.do('gm', 'spawn', { monster: 'goblin' });
    game.arrange(({ play }) => Object.assign(must(play.game.encounter), { origin: 'wandering' })).do('ana', 'flee');
    game.arrange(({ play }) => advanceClock(play, HOUR)).go('1');
    expect(game.title).toBe('Room (1)');
  });

  it('guard the packs of a lost party for the next one', () => {
    const game = meet(monsters('goblin', 'friendly'));
    game.alter('ana', (ana) => Object.assign(ana, { hp: 0 })).arrange(({ play }) => checkWipe(play));
    game.join('bo', 'dwarf').do('bo', 'go', { where: 'dungeon' });
    expect(game.do('bo', 'go', { where: 'east' }).text).toMatch(/Still here: \*\*a goblin[\s\S]*5 torches/);
  });
});

it('peaceable wanderers keep the party company for no more than an hour', () => {
  const { play } = delve(twoRooms('')).view();
  play.dice.stream = (name) => (name === 'encounter' ? highest : lowest);
  meetWanderers(play);
  const company = Array.from({ length: 6 }, () => !restTurn(play) && play.game.encounter !== undefined);
  expect(company).toEqual([true, true, true, true, true, false]);
});

describe('rival adventurers', () => {
  const RIVALS = 'encounter: { npcParty: { kind: basic, count: 3 }, stance: hostile }';

  it('are characters of levels 1 to 3, who leave their gear when they fall', () => {
    const game = meet(RIVALS);
    const rivals = must(game.state.encounter?.groups[0]).members.filter((rival) => rival.kind === 'character');
    expect(rivals.map(({ level: rank }) => rank >= 1 && rank <= 3)).toEqual([true, true, true]);
    const tally = (stacks: { count: number }[]) => stacks.reduce((sum, { count }) => sum + count, 0);
    game.arrange(({ play }) => {
      const encounter = must(play.game.encounter);
      for (const foe of must(encounter.groups[0]).members) foe.hp = 0;
      play.dice.stream = () => highest;
      settle(play, encounter);
    });
    expect(tally(must(game.around.floor).items)).toBe(tally(rivals.flatMap(({ items }) => items)));
    expect(game.around.floor?.items.some(({ equipped }) => equipped)).toBe(false);
  });

  it('share treasure types U and V', () => {
    const game = meet(RIVALS).arrange(({ play }) => {
      const encounter = must(play.game.encounter);
      for (const foe of must(encounter.groups[0]).members) foe.hp = 0;
      play.dice.stream = () => lowest;
      settle(play, encounter);
    });
    // Every chance comes up, and every die shows 1: U has copper, silver and gold, and V all but copper.
    expect(game.around.floor?.coins).toEqual({ cp: 1, sp: 2, ep: 1, gp: 2, pp: 1 });
  });
});
