import { z } from 'zod';
import { check, pick } from '../../../rules/dice/stream.ts';
import { defineTrait } from '../../powers/define.ts';
import { does } from '../core/feats.ts';

/** Each has random spells memorised, of those that need no referee: `perLevel: [2, 1]` is two of the 1st and one of the 2nd. */
export const knowsSpells = defineTrait(
  'knowsSpells',
  () =>
    z.strictObject({
      list: z.string().default('magic-user'),
      perLevel: z.array(z.int().min(0).max(10)).max(9),
      chance: z.int().min(0).max(100).default(100),
    }),
  ({ list, perLevel, chance }) => ({
    mustered({ play, self }) {
      const stream = play.dice.stream('spawn');
      if (!check(stream, chance, 100).passed) return;
      const castable = play.catalogue.spells.all.filter((spell) => spell.classes.includes(list) && does.of(spell));
      self.memorised = perLevel.flatMap((count, index) => {
        const options = castable.filter(({ level }) => level === index + 1);
        return Array.from({ length: options.length > 0 ? count : 0 }, () => ({ spell: pick(stream, options).id }));
      });
    },
  }),
);
