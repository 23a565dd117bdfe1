import { classChoices } from '../src/crawl/roster.ts';
import { characterName, enrol, openGuide } from './controls/joining.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { optional, text } from './kit/options.ts';

export const join = defineCommand({
  name: 'join',
  topic: 'Table',
  description: 'Make a character and join the party. Give a name and a class to skip the questions',
  options: {
    name: characterName,
    class: optional(
      text("Your character's class", { suggest: (context) => classChoices(context.sitting?.play ?? context) }),
    ),
  },
  run({ name, class: chosen }, context) {
    if (name && chosen) return enrol({ name, class: chosen });
    const sitting = seated(context);
    if (!chosen && sitting.table.players[sitting.user]?.bench) return { play: { type: 'come-back', options: {} } };
    return openGuide(sitting, name, { class: chosen });
  },
});
