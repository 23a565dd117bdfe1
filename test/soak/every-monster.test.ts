import { expect, test } from 'vitest';
import { Arena } from '../support/arena.ts';
import { catalogue } from '../support/catalogue.ts';

const SEEDS = process.env.SOAK ? 5 : 1;
const MOST_POSTS = 150;

/** A fighter, a dwarf, a cleric and a magic-user, as they roll up, with real dice and their spells at their disposal. */
function partyOf(level: number, seed: string): Arena {
  const hp = level * 5;
  const game = new Arena(
    {
      ana: { level, hp, wields: ['sword', 'plate-mail', 'shield'], carries: ['silver-dagger'] },
      bo: { class: 'dwarf', level, hp, wields: [level > 1 ? 'sword-plus-1' : 'battle-axe', 'chainmail'] },
      cy: { class: 'cleric', level, hp, wields: ['mace', 'plate-mail'], spells: ['cure-light-wounds'] },
      di: {
        class: 'magic-user',
        level,
        hp,
        wields: ['dagger'],
        spells: level > 1 ? ['fire-ball', 'sleep'] : ['sleep'],
      },
    },
    { seed },
  );
  for (const stream of Object.keys(game.dice)) Reflect.deleteProperty(game.dice, stream);
  for (const user of ['cy', 'di']) game.do(user, 'orders', { spells: true });
  return game;
}

/** Fights on standing orders, turning to the torch and then to flight if the fight drags or cannot be won. */
function fightOut(game: Arena): number {
  let posts = 0;
  for (; game.state.encounter?.round && posts < MOST_POSTS; posts++) {
    const { futile } = game.state.encounter;
    const hopeless = futile === 'told' || posts > MOST_POSTS / 2;
    if (hopeless && !game.try('gm', 'flee').refusal) continue;
    if (futile || posts > MOST_POSTS / 4) game.try('ana', 'attack', { weapon: 'torch', target: game.foes[0]?.name });
    if (game.state.encounter?.round) game.do('gm', 'resolve');
  }
  return posts;
}

test.each([1, 5, 10])('every monster fights a party of level %i to an end', (level) => {
  const endless = catalogue.monsters.all.flatMap(({ id }) =>
    Array.from({ length: SEEDS }, (_, seed) => `${id} ${level} ${seed}`).filter((seed) => {
      const game = partyOf(level, seed);
      game.do('gm', 'spawn', { monster: id, count: 2, distance: 30, stance: 'attacking' });
      return fightOut(game) === MOST_POSTS;
    }),
  );
  expect(endless).toEqual([]);
});
