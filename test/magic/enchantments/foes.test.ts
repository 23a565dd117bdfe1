import { expect, test } from 'vitest';
import { Duel } from './support.ts';

test.each([
  ['bless:reversed', 'blighted'],
  ['charm-monster', 'charmed'],
  ['cloudkill', 'choking'],
  ['confusion', 'confused'],
  ['cure-disease:reversed', 'diseased'],
  ['feeblemind', 'feebleminded'],
  ['hold-monster', 'paralysed'],
  ['hold-person-c', 'paralysed'],
  ['remove-curse-c:reversed', 'cursed'],
  ['remove-fear:reversed', 'afraid'],
  ['silence-15-radius', 'silenced'],
  ['stone-to-flesh:reversed', 'petrified'],
  ['telekinesis', 'held-aloft'],
  ['transmute-rock-to-mud', 'mired'],
  ['web', 'entangled'],
])('%s, cast by a foe, leaves one of the party %s', (spell, kind) => {
  const game = new Duel('sleep', {}, { bo: { level: 9 }, cy: { level: 9 }, di: { level: 9 } }).spawn('ogre');
  game.foeCasts(spell, 'Ana');
  expect(game.effectsOn(game.ana)).toEqual([kind]);
});

test('a confused character attacks a friend, whatever the order', () => {
  const game = new Duel('sleep', {}, { bo: {} }).spawn('ogre', { distance: 120 });
  game.foeCasts('confusion', 'Bo');
  game.dice.combat = { die: (sides) => sides };
  expect(game.endure().all('attack')).toMatchObject([{ target: { name: 'Bo' } }, { target: { name: 'Ana' } }]);
});

test('a foe left to itself casts the greatest spell that suits', () => {
  const game = new Duel('sleep', {}, { bo: {} }).spawn('ogre', { distance: 60 });
  game.arrange(({ table }) => {
    const memorised = ['magic-missile', 'hold-person-mu', 'water-breathing', 'raise-dead'].map((spell) => ({ spell }));
    Object.assign(table.game.encounter?.groups[0]?.members[0] ?? {}, { memorised });
  });
  expect(game.endure().all('feat')).toMatchObject([{ name: 'Hold Person' }]);
});
