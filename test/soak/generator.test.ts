import { describe, expect, it } from 'vitest';
import { randomAdventure } from '../../src/crawl/generate/adventure.ts';
import { expectSound, findTheWayDown } from '../crawl/generate/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { TestGame } from '../support/table.ts';

const [LEVELS, GAMES] = process.env.SOAK ? [1000, 50] : [70, 3];

describe('generated levels', () => {
  it(`are connected, looped and solvable with no luck, all ${LEVELS} of them`, () => {
    for (let number = 0; number < LEVELS; number++) expectSound(number);
  });

  it.each(Array.from({ length: GAMES }, (_, number) => String(number)))(
    'let a lone fighter who never searches through two gates, in game %s',
    (seed) => {
      const game = new TestGame({ adventure: randomAdventure(catalogue, seed), seed, refereed: false });
      game.join('ana', 'fighter');
      for (const depth of [2, 3]) {
        const results = findTheWayDown(game);
        expect(results.flatMap((result) => result.all('gate-passed'))).toHaveLength(1);
        expect(results.at(-1)?.all('took-stairs')).toMatchObject([{ kind: 'down', level: depth }]);
      }
    },
  );
});
