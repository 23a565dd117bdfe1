import { describe, expect, test } from 'vitest';
import { highest, lowest, repeating } from '../support/loaded-dice.ts';
import { befriend, blows, conditions, duel, outside, SWORD, showing, walkIn } from './support.ts';

test.each([
  ['crab-spider', 4],
  ['gelatinous-cube', 4],
  ['robber-fly', 4],
  ['horned-chameleon', 5],
  ['toad-giant', 3],
])('a %s surprises on 1–%i', (monster, most) => {
  const surprised = (d6: number) => walkIn(outside(monster).savesPass(), d6, 6).all('met')[0]?.surprised;
  expect([surprised(most), surprised(most + 1)]).toEqual(['party', undefined]);
});

describe('a surprised party', () => {
  const ambush = (monster: string) => {
    const game = outside(monster).savesPass();
    return { game, round: walkIn(game, 1, 6, 1, 1) };
  };

  test.each(['green-slime', 'crab-spider', 'gecko'])('has a %s drop on it', (monster) => {
    const { round } = ambush(monster);
    expect(round.text).toContain('drops from above');
    expect(blows(round)).toHaveLength(1);
  });

  test('has walked into the web of a black-widow', () => {
    const { game } = ambush('black-widow');
    expect([conditions(game), conditions(game, 'bo')]).toEqual([['entangled'], []]);
  });

  test.each(['normal-hawk', 'giant-hawk', 'small-roc', 'large-roc', 'giant-roc'])(
    'takes double from a %s',
    (monster) => {
      const game = duel(monster);
      expect(game.endure().all('attack')[0]?.times).toBeUndefined();
      game.arrange(({ play }) => void Object.assign(play.game.encounter ?? {}, { surprised: 'party' }));
      expect(game.endure().all('attack')[0]?.times).toBe(2);
    },
  );
});

describe('on the worst reaction roll and on the best', () => {
  const moods = (monster: string) =>
    [1, 6].map((d6) => walkIn(outside(monster), 6, 6, d6, d6).all('stance')[0]?.stance);

  test.each([
    ...['killer-bee', 'scorpion-giant', 'triceratops', 'crab-giant', 'shrew-giant'].map((id) => [
      id,
      'attacking',
      'attacking',
    ]),
    ['ape-white', 'hostile', 'hostile'],
    ...[
      'giant-rattler',
      'pit-viper',
      'rock-python',
      'sea-snake',
      'spitting-cobra',
      'normal-hawk',
      'giant-rat',
      'normal-rat',
      'lion',
      'mountain-lion',
    ].map((id) => [id, 'hostile', 'friendly']),
    ...[
      'freshwater-termite',
      'saltwater-termite',
      'swamp-termite',
      'black-bear',
      'mule',
      'draft-horse',
      'titanothere',
      'giant-rockfish',
    ].map((id) => [id, 'uncertain', 'friendly']),
    ...['giant-bass', 'shrieker', 'yellow-mould'].map((id) => [id, 'indifferent', 'indifferent']),
  ])('a %s is %s and %s', (monster = '', worst, best) => {
    expect(moods(monster)).toEqual([worst, best]);
  });
});

describe('flight', () => {
  test.each(['lion', 'mountain-lion', 'panther', 'sabre-toothed-tiger', 'tiger'])(
    'draws a %s after it, whatever its mood',
    (monster) => {
      const game = outside(monster);
      walkIn(game, 6, 6, 4, 4);
      game.dice.encounter = highest;
      expect(game.do('ana', 'flee').all('chase')[0]?.outcome).toBe('caught');
    },
  );

  test.each(['weasel-giant', 'cave-bear', 'rust-monster', 'manticore'])(
    'does not shake a %s off the scent',
    (monster) => {
      const game = duel(monster, SWORD, { distance: 100 });
      game.dice.encounter = lowest;
      expect(game.do('ana', 'flee').all('chase')[0]?.outcome).not.toBe('lost-them');
    },
  );

  test('is not covered by burning oil from a driver-ant', () => {
    const game = duel('driver-ant', { carries: ['oil-flask'] }, { distance: 50 });
    game.dice.encounter = repeating(3);
    expect(game.do('ana', 'flee', { drop: 'oil' }).all('chase')[0]?.outcome).toBe('caught');
  });
});

describe('a shrieker', () => {
  const screaming = (percentile: number) => {
    const game = outside('shrieker', { wandering: 1 });
    game.dice.combat = showing({ 100: percentile, 20: 1 });
    expect(walkIn(game, 6).text).toContain('A scream goes up');
    return game;
  };

  test.each([
    [50, 1],
    [51, 0],
  ])('on a roll of %i draws %i bands of wanderers into the fight, 2d6 rounds later', (percentile, bands) => {
    const game = screaming(percentile);
    expect([1, 2].map(() => game.endure().all('met').length)).toEqual([0, bands]);
  });

  test('draws them after a party that has left', () => {
    const game = screaming(1);
    const told = [game.do('ana', 'go', { where: 'west' }), game.try('ana', 'search')];
    expect(told.flatMap((result) => result.all('met'))).toMatchObject([{ how: 'wandering' }]);
  });
});

test('a cave-locust under attack draws wanderers one round in five', () => {
  const joined = [20, 21].map((percentile) => {
    const game = outside('cave-locust', { wandering: 1 });
    walkIn(game, 6);
    game.dice.combat = showing({ 100: percentile, 20: 1 });
    return game.endure().all('met').length;
  });
  expect(joined).toEqual([1, 0]);
});

test.each([
  ['warp-beast', 'blink-dog'],
  ['blink-dog', 'warp-beast'],
])('a %s attacks a party with a %s in it', (monster, follower) => {
  expect(walkIn(befriend(outside(monster), follower), 6).all('stance')[0]?.stance).toBe('attacking');
});

test.each(['small-roc', 'large-roc', 'giant-roc'])(
  'a %s thinks less of the neutral, and less still of the chaotic',
  (monster) => {
    const moods = (['lawful', 'neutral', 'chaotic'] as const).map((alignment) =>
      [3, 4].map((d6) => {
        const game = outside(monster).arrange(({ play }) => {
          for (const member of play.game.party) member.alignment = alignment;
        });
        return walkIn(game, 6, 6, 3, d6).all('stance')[0]?.stance;
      }),
    );
    expect(moods).toEqual([
      ['uncertain', 'uncertain'],
      ['hostile', 'uncertain'],
      ['hostile', 'hostile'],
    ]);
  },
);
