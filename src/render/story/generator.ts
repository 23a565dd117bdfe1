import type { GeneratorEvent } from '../../crawl/generate/events.ts';
import { lines, md } from '../markdown.ts';
import { common } from '../words.ts';
import type { Narrators } from './narrators.ts';

export const generating: Narrators<GeneratorEvent> = {
  'level-generated': ({ depth, theme, puzzle, stairhead, unasked }) => {
    if (unasked) return md`Nobody had made level ${depth}, so it has been generated and stocked.`;
    return lines(
      md`**Level ${depth}: ${theme}.** It has yet to be stocked.`,
      md`The ${common(puzzle.key)} in room ${puzzle.keyRoom} opens the ${puzzle.gate} in room ${puzzle.gateRoom}.`,
      stairhead &&
        md`Level ${stairhead.depth} had no stairs down, so some have been cut${stairhead.room && md` in its room ${stairhead.room}`}.`,
    );
  },
};
