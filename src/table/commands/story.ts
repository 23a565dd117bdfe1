import { type Choice, choose } from '../../crawl/choose.ts';
import type { Interaction } from '../../crawl/dungeon/story.ts';
import { interact, interactionsMeant, offeredInteractions } from '../../crawl/story/interactions.ts';
import { forParty, type Handlers } from '../roles.ts';
import { attemptAnything } from '../rulings.ts';
import type { Sitting } from '../sitting.ts';

const ACTION = { what: 'action', option: 'action' };

function choicesOf(interactions: readonly Interaction[]): Choice<Interaction>[] {
  return interactions.map((value) => ({ label: value.name, value }));
}

const pressButton = forParty((play, actor, { action }: { action: string }) =>
  interact(play, actor, choose(ACTION, action, choicesOf(offeredInteractions(play)))),
);

/** What the adventure's author foresaw needs no ruling. */
function doAnything(sitting: Sitting, options: Parameters<typeof attemptAnything>[1]): void {
  const meant = choicesOf(interactionsMeant(sitting.play, options.action));
  if (meant.length === 0) attemptAnything(sitting, options);
  else forParty((play, actor) => interact(play, actor, choose(ACTION, undefined, meant)))(sitting, options);
}

export const storyCommands = {
  interact: { run: pressButton },
  do: { run: doAnything },
} satisfies Handlers;
