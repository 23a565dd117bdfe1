import { randomInt } from 'node:crypto';
import { FOR_HIRE, GENDERS } from '../src/codex/npc/person.ts';
import { LONGEST_NPC_NAME } from '../src/codex/npc/question.ts';
import { classChoices } from '../src/crawl/roster.ts';
import { ALIGNMENTS } from '../src/rules/catalogue/entry.ts';
import { nextStep, result } from './controls/npc-builder.ts';
import { defineCommand } from './kit/command.ts';
import { MOST_SEED, walk } from './kit/npc-trail.ts';
import { flag, integer, oneOf, optional, text } from './kit/options.ts';

export const npc = defineCommand({
  name: 'npc',
  topic: 'Workshop',
  description: 'Build a villain or a hireling of any class and level',
  secretOptions: true,
  options: {
    class: optional(text('With a level too, the NPC is built at once', { suggest: classChoices })),
    level: optional(integer('Their level', 1, 100)),
    name: optional(text('Their name', { max: LONGEST_NPC_NAME })),
    gender: optional(oneOf('Their gender', GENDERS)),
    alignment: optional(oneOf('Their alignment', ALIGNMENTS)),
    scores: optional(text('rolled, average, or six numbers for STR INT WIS DEX CON CHA')),
    for_hire: flag('They look for work in town'),
    seed: optional(integer('The same seed and answers give the same NPC', 0, MOST_SEED)),
  },
  run({ level, name, seed = randomInt(MOST_SEED), for_hire: forHire, ...plan }, { catalogue }) {
    const role = forHire === undefined ? undefined : forHire ? FOR_HIRE : 'foe';
    const walked = walk(catalogue, { seed, level, name, picks: [] }, { ...plan, role });
    return { ...(plan.class && level ? result(walked) : nextStep(walked)), replacing: false };
  },
});
