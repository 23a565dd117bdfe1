import { classChoices } from '../../src/crawl/roster.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { optional, text } from '../kit/options.ts';
import { characterName, enrol, openGuide } from './joining.ts';

export const join = defineCommand({
  name: 'join',
  description: 'Make a character and join the party. Give a name and a class to skip the questions',
  options: {
    name: characterName,
    class: optional(
      text("Your character's class", { suggest: (context) => classChoices(context.sitting?.play ?? context) }),
    ),
  },
  run: ({ name, class: chosen }, context) =>
    name && chosen ? enrol({ name, class: chosen }) : openGuide(seated(context), name, { class: chosen }),
});
