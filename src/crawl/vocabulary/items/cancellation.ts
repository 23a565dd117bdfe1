import { z } from 'zod';
import { addStack, removeStack, type Stack } from '../../../rules/belongings.ts';
import { type Character, isCharacter } from '../../../rules/creature.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { endEffects } from '../../powers/conditions.ts';
import { defineAim, defineStep } from '../../powers/define.ts';
import { runSteps } from '../../powers/run-steps.ts';
import { stackChoices } from '../../things/labels.ts';
import { thingOf } from '../../things/thing.ts';

function magicOf({ catalogue }: Play, owner: Character): Stack[] {
  return owner.items.filter(({ item }) => catalogue.items.get(item).magic);
}

/** One of the magic items that the party knows it has. */
export const knownMagic = defineAim('knownMagic', (play) =>
  play.game.party.filter(isCharacter).flatMap((owner) =>
    stackChoices(
      play.catalogue,
      magicOf(play, owner).filter(({ unidentified }) => !unidentified),
    ).map((choice) => ({
      ...choice,
      label: `${choice.label} (${owner.name})`,
      value: `${owner.id}/${choice.value.item}`,
    })),
  ),
);

/** Leaves the ordinary item that a magic one was made from, if it was made from any. */
function makeOrdinary(play: Play, owner: Character, stack: Stack): void {
  const { item, base, equipped } = stack;
  play.tell({ type: 'disenchanted', who: named(owner), item: thingOf(play.catalogue, stack).name });
  removeStack(owner.items, stack, 1);
  if (base) addStack(owner.items, { item: base, count: 1, equipped });
  endEffects(play, owner, ({ source }) => source === item);
}

/** Ends the magic of the `knownMagic` chosen, or else of the first item that the target is using, and then `after`. */
export const disenchant = defineStep(
  'disenchant',
  ({ steps }) => z.strictObject({ after: steps.default([]) }),
  (casting, { after }) => {
    const { play, by, chosen, targets } = casting;
    const owners = chosen ? play.game.party : targets.filter((target) => target !== by);
    for (const owner of owners.filter(isCharacter)) {
      const stack = magicOf(play, owner).find(
        (one) =>
          one !== casting.stack && (chosen ? !one.unidentified && chosen === `${owner.id}/${one.item}` : one.equipped),
      );
      if (!stack) continue;
      makeOrdinary(play, owner, stack);
      runSteps(casting, after);
    }
  },
);
