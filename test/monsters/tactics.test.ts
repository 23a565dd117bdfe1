import { describe, expect, test } from 'vitest';
import { Arena } from '../support/arena.ts';
import { highest } from '../support/loaded-dice.ts';
import { befriend, blows, conditions, duel, outside, SWORD, showing, wounds } from './support.ts';

const NO_FEAT = showing({ 100: 100, 4: 4 });

describe('breath', () => {
  test.each([
    ['hellhound-3', 3],
    ['hellhound-4', 4],
    ['hellhound-5', 5],
    ['hellhound-6', 6],
    ['hellhound-7', 7],
  ])('of a %s deals %id6 to one target in place of its bite, and plain fire cannot hurt it', (monster, dice) => {
    const game = new Arena({ ana: SWORD, bo: SWORD }).spawn(monster, { hp: 100 });
    game.dice.combat = showing({ 6: 2 });
    expect(blows(game.round('ana', 'attack', { weapon: 'torch' }))).toEqual([]);
    expect([wounds(game), wounds(game, 'bo'), game.foe.hp]).toEqual([2 * dice, 0, 100]);
    game.savesPass().endure();
    expect(wounds(game)).toBe(3 * dice);
    game.dice.combat = NO_FEAT;
    expect(blows(game.endure())).toEqual(['bite']);
  });

  test('of a chimera takes the place of the dragon’s bite, three times a day', () => {
    const game = duel('chimera');
    const rounds = [1, 2, 3, 4].map(() => game.endure());
    expect(rounds.map((round) => round.all('harmed')[0]?.harm.amount)).toEqual([3, 3, 3, undefined]);
    expect(rounds.map((round) => blows(round).length)).toEqual([4, 4, 4, 5]);
  });

  test('of a gorgon turns to stone all who fail to save', () => {
    const game = new Arena({ ana: {}, bo: {} }).spawn('gorgon', { distance: 60 });
    expect(
      game
        .endure()
        .all('effect-began')
        .map(({ kind }) => kind),
    ).toEqual(['petrified', 'petrified']);
  });
});

test('a manticore has four volleys of six spikes, which reach 180′', () => {
  const game = duel('manticore', SWORD, { distance: 180 });
  expect([1, 2, 3, 4, 5].map(() => blows(game.endure()).length)).toEqual([6, 6, 6, 6, 0]);
});

test.each([
  ['ape-white', 50, 'rock'],
  ['toad-giant', 15, 'bite'],
  ['cave-locust', 60, 'jump'],
])('a %s strikes from %i′ with its %s', (monster, distance, blow) => {
  const round = duel(monster, { class: 'dwarf' }, { distance }).endure();
  expect([blows(round), round.all('closed-in')]).toEqual([[blow], []]);
});

test.each(['gorgon', 'triceratops', 'elephant', 'mastodon', 'normal-rhinoceros', 'woolly-rhinoceros'])(
  'a %s charges for double damage, given 60′',
  (monster) => {
    const first = (distance: number) => {
      const game = duel(monster, SWORD, { distance });
      game.dice.combat = NO_FEAT;
      return game.endure().all('attack')[0];
    };
    expect(first(60)?.times).toBe(2);
    expect(first(20)).toMatchObject({ times: undefined });
  },
);

describe('trampling', () => {
  test.each([
    'elephant',
    'mastodon',
    'normal-rhinoceros',
    'woolly-rhinoceros',
    'stegosaurus',
    'titanothere',
    'triceratops',
  ])('is a %s’s attack three rounds in four, at +4', (monster) => {
    const game = duel(monster);
    game.dice.combat = showing({ 4: 3 });
    expect(game.endure().all('attack')).toMatchObject([{ weapon: 'trample', roll: { bonus: 4 } }]);
    game.dice.combat = showing({ 4: 4 });
    expect(blows(game.endure())).not.toContain('trample');
  });

  test.each(['small-herd-animal-1', 'small-herd-animal-2', 'medium-herd-animal', 'large-herd-animal', 'wild-horse'])(
    'takes twenty of %s, and deals 1d20',
    (monster) => {
      expect(blows(duel(monster, SWORD, { count: 19 }).endure())).not.toContain('trample');
      const [first] = duel(monster, SWORD, { count: 20 }).endure().all('attack');
      expect(first).toMatchObject({ weapon: 'trample', harm: { amount: 20 } });
    },
  );
});

test('a blink-dog comes from anywhere, and with the initiative cannot be struck back', () => {
  const game = duel('blink-dog', SWORD, { distance: 120 }).foesFirst();
  expect(game.round('ana', 'attack').text).toContain('has blinked away');
  expect([wounds(game), game.foe.hp]).toEqual([1, 100]);
  game.partyFirst().round('ana', 'attack');
  expect(game.foe.hp).toBe(99);
});

test('a warp-beast is 2 harder to hit than its AC 4, and saves at +2', () => {
  expect(duel('warp-beast').round('ana', 'attack').all('attack')[0]?.roll?.needs).toBe(19 - 4 + 2);
  const game = duel('warp-beast', { class: 'magic-user', level: 6, spells: ['fire-ball'] }, { distance: 60 });
  expect(game.round('ana', 'cast', { spell: 'fire ball' }).all('saved')[0]?.roll?.bonus).toBe(2);
});

test('a robber-fly leaps 30′ beyond its move of 60′', () => {
  expect([95, 100].map((distance) => blows(duel('robber-fly', SWORD, { distance }).endure()))).toEqual([['bite'], []]);
});

describe('initiative', () => {
  const order = (game: Arena) =>
    game
      .round('ana', 'attack')
      .all('attack')
      .map(({ foe }) => (foe ? 'foe' : 'Ana'));

  test('is always a pit-viper’s', () => {
    const game = duel('pit-viper').savesPass();
    expect([order(game), order(game)].flat()).toEqual(['foe', 'Ana', 'foe', 'Ana']);
  });

  test('is a shrew-giant’s for its first attack, and it has +1 for its second', () => {
    const game = duel('shrew-giant').savesPass();
    expect(order(game)[0]).toBe('foe');
    expect([1, 2].map(() => game.round('ana', 'attack').all('initiative')[0]?.foes)).toEqual([2, 1]);
  });

  test('does not hurry the second bite of a giant-rattler', () => {
    expect(order(duel('giant-rattler').savesPass().foesFirst())).toEqual(['foe', 'Ana', 'foe']);
  });
});

describe('senses', () => {
  const under = (game: Arena, kind: string, on: string) =>
    game.arrange(({ play }) => void play.game.effects.push({ kind, on }));

  test.each([
    ['hellhound-3', 75, true],
    ['hellhound-3', 76, false],
    ['shrew-giant', 100, true],
    ['giant-bat', 100, true],
    ['tuatara', 1, false],
  ])('of a %s, on a roll of %i, find the invisible: %s', (monster, percentile, found) => {
    const game = duel(monster);
    game.dice.combat = showing({ 100: percentile });
    under(game, 'invisible', game.character('ana').id).endure();
    expect(wounds(game) > 0).toBe(found);
  });

  test('of a giant-bat fail in silence', () => {
    const game = duel('giant-bat');
    expect(blows(under(game, 'silenced', game.foe.id).endure())).toEqual([]);
  });

  test('of a shrew-giant leave it AC 8 and at −4 in silence', () => {
    const game = duel('shrew-giant').savesPass();
    const [bite, , sword] = under(game, 'silenced', game.foe.id).round('ana', 'attack').all('attack');
    expect([bite?.roll?.bonus, sword?.roll?.needs]).toEqual([-4, 19 - 8]);
  });
});

test('a weasel-giant goes for the wounded', () => {
  const game = new Arena({ ana: SWORD, bo: SWORD }).spawn('weasel-giant');
  game.arrange(({ play }) => void Object.assign(play.game.party[1] ?? {}, { hp: 99 })).endure();
  expect([conditions(game), conditions(game, 'bo')]).toEqual([[], ['seized']]);
});

test('a tyrannosaurus-rex goes for a large follower', () => {
  const game = befriend(duel('tyrannosaurus-rex'), 'mule').arrange(({ play }) => void play.game.party.reverse());
  expect(game.endure().all('attack').at(-1)?.target.name).toBe('Mule');
});

test('a mule kicks or bites', () => {
  const game = duel('mule');
  expect(blows(game.endure())).toEqual(['kick']);
  game.dice.combat = highest;
  expect(blows(game.endure())).toEqual(['bite']);
});

test('a purple-worm has no room to sting in a passage', () => {
  const game = outside('mule').spawn('purple-worm');
  game.dice.combat = showing({ 20: 1 });
  expect(blows(game.endure())).toEqual(['bite']);
});
