import { describe, expect, test } from 'vitest';
import { tunnelsHere } from '../../../src/crawl/explore/tunnels.ts';
import { isLit } from '../../../src/crawl/time/light.ts';
import { Arena } from '../../support/arena.ts';
import { followers, hurt, stackOf } from './support.ts';

function used(
  item: string,
  power?: string,
  { monster = 'ogre', distance = 60, calling = 'magic-user', choice = undefined as string | undefined } = {},
) {
  const game = new Arena({ ana: { class: calling, carries: [{ item, charges: 5 }] } });
  game.spawn(monster, { hp: 50, distance }).round('ana', 'use', { item, power, choice });
  return game;
}

test.each([
  ['wand-of-cold', undefined, 6],
  ['wand-of-fire-balls', undefined, 6],
  ['wand-of-lightning-bolts', undefined, 6],
  ['staff-of-power', 'cone of cold', 8],
  ['staff-of-power', 'fire ball', 8],
  ['staff-of-power', 'lightning bolt', 8],
  ['staff-of-wizardry', 'cone of cold', 8],
  ['staff-of-wizardry', 'fire ball', 8],
  ['staff-of-wizardry', 'lightning bolt', 8],
  ['staff-of-wizardry', 'whirlwind', 2],
])('%s (%s) rolls %i dice for a charge', (item, power, dice) => {
  const game = used(item, power);
  expect([50 - game.foe.hp, stackOf(game, item).charges]).toEqual([dice, 4]);
});

test.each([
  ['staff-of-striking', 2],
  ['staff-of-power', 2],
  ['staff-of-wizardry', 3],
])('%s strikes for at least %i, for a charge', (item, damage) => {
  const game = used(item, 'striking', { distance: 5 });
  expect([50 - game.foe.hp, stackOf(game, item).charges]).toEqual([damage, 4]);
});

test.each([
  ['wand-of-paralysation', undefined, 'paralysed'],
  ['wand-of-polymorph', undefined, 'polymorphed'],
  ['staff-of-wizardry', 'paralysation', 'paralysed'],
  ['staff-of-wizardry', 'web', 'entangled'],
  ['staff-of-wizardry', 'telekinesis', 'held-aloft'],
  ['staff-of-power', 'telekinesis', 'held-aloft'],
  ['ring-of-telekinesis', undefined, 'held-aloft'],
])('%s (%s) leaves an orc %s', (item, power, kind) => {
  const game = used(item, power, { monster: 'orc', distance: 10, choice: 'kobold' });
  expect(game.effectsOn(game.foe)).toContain(kind);
});

test.each(['wand-of-fear', 'drums-of-panic'])('%s routs a foe', (item) => {
  expect(used(item).foes).toEqual([]);
});

test('a wand does nothing for a fighter, and nothing once it is empty', () => {
  const item = 'wand-of-cold';
  const game = new Arena({
    ana: { carries: [item] },
    bo: { class: 'magic-user', carries: [{ item, charges: 0 }] },
  }).spawn('ogre');
  expect(['ana', 'bo'].map((user) => game.try(user, 'use', { item }).refusal?.code)).toEqual(['no-use', 'no-use']);
});

test.each([
  ['ring-of-controlling-animals', undefined, 'normal-wolf'],
  ['ring-of-controlling-humans', undefined, 'bandit'],
  ['ring-of-controlling-plants', undefined, 'treant'],
  ['staff-of-commanding', 'command animals', 'normal-wolf'],
  ['staff-of-commanding', 'command humans', 'bandit'],
  ['staff-of-commanding', 'command plants', 'treant'],
])('%s (%s) masters a %s, and no ogre', (item, power, monster) => {
  expect([followers(used(item, power, { monster })), followers(used(item, power))]).toEqual([[monster], []]);
});

test('a ring holds no more than 6 hit dice of humans', () => {
  const item = 'ring-of-controlling-humans';
  const game = new Arena({ ana: { carries: [item] } }).spawn('veteran-3', { count: 9, hp: 90 });
  for (let round = 0; round < 3; round++) game.round('ana', 'use', { item });
  expect(followers(game)).toHaveLength(2);
});

describe('a staff of wizardry', () => {
  const item = 'staff-of-wizardry';

  test('conjures an elemental of 8 hit dice', () => {
    expect(followers(used(item, 'conjure', { choice: 'fire' }))).toEqual(['fire-elemental-lesser']);
  });

  test('turns its wielder invisible', () => {
    const game = used(item, 'invisibility');
    expect(game.effectsOn(game.character('ana'))).toContain('invisible');
  });

  test("snapped, deals 8 a charge to everyone within 30'", () => {
    const game = new Arena({ ana: { class: 'magic-user', carries: [{ item, charges: 5 }] } }).spawn('ogre', {
      hp: 40,
      distance: 30,
    });
    game.round('ana', 'use', { item, power: 'final strike' });
    expect(game.foes).toEqual([]);
    expect(game.character('ana')).toMatchObject({ hp: 60, items: [] });
  });
});

test.each(['staff-of-power', 'staff-of-wizardry'])('%s casts continual light', (item) => {
  const game = new Arena({ ana: { class: 'magic-user', carries: [item] } });
  game.do('ana', 'use', { item, power: 'continual light' });
  game.arrange(({ table: { game } }) => {
    game.effects = game.effects.filter(({ kind }) => kind !== 'flame');
  });
  expect(isLit(game.view().play)).toBe(true);
});

test('a staff of healing helps each patient once a day', () => {
  const item = 'staff-of-healing';
  const game = hurt(new Arena({ ana: { class: 'cleric', carries: [item] }, bo: {} }), 10);
  for (const target of ['Bo', 'Bo', 'Ana']) game.do('ana', 'use', { item, target });
  expect(game.state.party.map(({ hp }) => hp)).toEqual([12, 12]);
});

test.each([
  ['orc', true],
  ['ogre', false],
])('a staff of snakes hits at +1, and coils round a %s: %s', (monster, coiled) => {
  const game = used('staff-of-snakes', undefined, { monster, distance: 5, calling: 'cleric' });
  expect([game.foe.hp, game.effectsOn(game.foe).includes('entangled')]).toEqual([48, coiled]);
});

test('a rod of cancellation makes a cursed sword ordinary, once', () => {
  const item = 'rod-of-cancellation';
  const game = new Arena({ ana: { wields: ['sword-minus-1-cursed'], carries: [item] } }).spawn('orc', { hp: 1 });
  game.round('ana', 'attack');
  game.do('ana', 'use', { item, choice: 'sword' });
  expect(game.character('ana').items).toMatchObject([{ item, charges: 0 }, { item: 'sword' }]);
  expect(game.effectsOn(game.character('ana'))).toEqual([]);
});

test('a staff of wizardry opens a way through a wall', () => {
  const adventure = `# Two cells

## Level 1

\`\`\`map
+---+---+---+
| @   1 | 2 |
+ D +---+ D +
| .   .   . |
+---+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`
`;
  const game = new Arena({ ana: { class: 'magic-user', carries: ['staff-of-wizardry'] } }, { adventure });
  game.do('ana', 'use', { item: 'staff', power: 'pass-wall', target: 'east' });
  expect(tunnelsHere(game.view().play)).toMatchObject([{ value: { direction: 'east', x: 2, y: 0 } }]);
});
