import { studyView } from '../../src/crawl/town/counters.ts';
import { household } from '../../src/crawl/town/dealings.ts';
import { casterFor, lessonChoices, preparable } from '../../src/crawl/town/prepare.ts';
import type { Message } from '../../src/render/message.ts';
import { study } from '../../src/render/offers/town-study.ts';
import type { Character } from '../../src/rules/creature.ts';
import { ownCharacter, type Sitting } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { integer, nameOf, optional, text } from '../kit/options.ts';
import { retainerOption } from './retainer-option.ts';

function casterIn(sitting: Sitting, name: unknown): Character {
  return casterFor(sitting.play, ownCharacter(sitting), typeof name === 'string' ? name : undefined);
}

/** Someone with no spells of their own is shown their first retainer's. */
function panel(sitting: Sitting, name?: string, slot?: number): Message {
  const { play } = sitting;
  const actor = ownCharacter(sitting);
  const casters = household(play, actor).flatMap(({ label, value }) => (value.prepared.length > 0 ? label : []));
  const view = studyView(play, actor, name ?? casters[0]);
  const focus = { for: view.name === actor.name ? undefined : view.name, slot };
  const others = casters.filter((other) => other !== view.name);
  return study(view, focus, others, play.game.scene);
}

export const prepare = defineCommand({
  name: 'prepare',
  topic: 'Town',
  description: "Choose the spells to wake with. Yesterday's are kept until you do",
  options: {
    spells: optional(
      text('One spell, or several with commas between', {
        max: 400,
        // Only the last name of a list is still being typed.
        suggest({ sitting }, typed, others) {
          const listed = typed.replace(/[^,]*$/, '');
          const choices = sitting ? preparable(sitting.play, casterIn(sitting, others.for)) : [];
          return choices.map(({ label }) => ({ label: `${listed} ${label}`.trim() }));
        },
      }),
    ),
    slot: optional(integer('Which one of your spells to replace, counting from 1', 1, 50)),
    learn: optional(
      nameOf('A spell to learn instead of the one that came with your new level', (sitting, others) =>
        lessonChoices(sitting.play, casterIn(sitting, others.for)),
      ),
    ),
    for: retainerOption('For a retainer of yours'),
  },
  run({ spells, slot, learn, for: name }, context) {
    if (learn !== undefined) return { play: { type: 'learn', options: { learn, for: name } } };
    if (spells === undefined) return { show: panel(seated(context), name, slot), replacing: true };
    return { play: { type: 'prepare', options: { spells, slot, for: name } }, reply: (after) => panel(after, name) };
  },
});
