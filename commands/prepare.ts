import { livingCharacters } from '../src/crawl/party.ts';
import { lessonChoices, preparable } from '../src/crawl/town/prepare.ts';
import { studyView } from '../src/crawl/views/counter-views.ts';
import type { Message } from '../src/render/message.ts';
import { othersSpells, study } from '../src/render/offers/town-study.ts';
import type { Character } from '../src/rules/creature.ts';
import { studentNamed, students } from '../src/table/followers.ts';
import { ownCharacter, type Sitting } from '../src/table/sitting.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { integer, nameOf, optional, text } from './kit/options.ts';

function casterIn(sitting: Sitting, name: unknown): Character {
  return studentNamed(sitting, typeof name === 'string' ? name : undefined);
}

/** Someone with no spells of their own is shown their first follower's, or else what the other players have chosen. */
function panel(sitting: Sitting, name?: string, slot?: number): Message {
  const { play } = sitting;
  const actor = ownCharacter(sitting);
  const casters = students(sitting).flatMap(({ label, value }) => (value.prepared.length > 0 ? label : []));
  const shown = name ?? casters[0];
  const theirs = shown ? [] : livingCharacters(play).filter(({ prepared }) => prepared.length > 0);
  if (theirs.length > 0)
    return othersSpells(
      actor.name,
      theirs.map((caster) => studyView(play, caster)),
    );
  const view = studyView(play, studentNamed(sitting, shown));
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
    for: optional(
      nameOf('For a retainer of yours, or a companion whom nobody plays', (sitting) => students(sitting).slice(1)),
    ),
  },
  run({ spells, slot, learn, for: name }, context) {
    if (learn !== undefined) return { play: { type: 'learn', options: { learn, for: name } } };
    if (spells === undefined) return { show: panel(seated(context), name, slot), replacing: true };
    return { play: { type: 'prepare', options: { spells, slot, for: name } }, reply: (after) => panel(after, name) };
  },
});
