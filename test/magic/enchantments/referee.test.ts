import { expect, test } from 'vitest';
import { Arena } from '../../support/arena.ts';
import { catalogue } from '../../support/catalogue.ts';
import { TestGame } from '../../support/table.ts';

const OPEN_ENDED = [
  'commune',
  'contact-higher-plane',
  'control-weather',
  'geas',
  'growth-of-plants',
  'hallucinatory-terrain',
  'insect-plague',
  'lower-water',
  'magic-jar',
  'massmorph',
  'move-earth',
  'part-water',
  'phantasmal-force',
  'quest',
  'speak-with-plants',
  'ventriloquism',
];

function knowing(spell: string): Arena {
  return new Arena({ ana: { class: 'magic-user', spells: [spell] } });
}

test.each(OPEN_ENDED)('%s says why it needs a referee, and with none is refused unspent', (spell) => {
  const { name, rules } = catalogue.spells.get(spell);
  const game = knowing(spell).arrange(({ table }) => {
    table.referee = undefined;
  });
  expect(rules).toEqual({ referee: expect.stringMatching(/\w+\.$/) });
  expect(game.try('ana', 'cast', { spell: name }).refusal).toEqual({ code: 'needs-referee', name });
  expect(game.character('ana').memorised).toEqual([{ spell }]);
});

test('with a referee, such a spell is spent and put before them', () => {
  const game = knowing('ventriloquism');
  expect(game.do('ana', 'cast', {}).text).toContain('For the referee to rule on: Ventriloquism');
  expect(game.character('ana').memorised).toEqual([]);
});

test('none is ever rolled as a starting spell', () => {
  const books = Array.from({ length: 40 }, (_, seed) => {
    const game = new TestGame({ seed: String(seed), refereed: false });
    return game.join('ana', 'magic-user').character('ana').spellBook;
  });
  const rolled = new Set(books.flat());
  expect(rolled.size).toBeGreaterThan(3);
  expect(OPEN_ENDED.filter((spell) => rolled.has(spell))).toEqual([]);
});
