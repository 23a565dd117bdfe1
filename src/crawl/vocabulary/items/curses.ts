import { z } from 'zod';
import { ALIGNMENTS, alignmentSchema, type Rules } from '../../../rules/catalogue/entry.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { identify } from '../../magic/identify.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { inflict } from '../../powers/run-steps.ts';
import { thingOf } from '../../things/thing.ts';

const BINDING: Rules = { binds: true, upholds: true };

function takeHold(bearer: Bearer, steps: readonly Rules[]): void {
  const { play, self, source, stack } = bearer;
  if (!stack || stack.stuck || !play.game.party.includes(self)) return;
  identify(play, stack);
  stack.stuck = true;
  play.game.effects.push({ kind: 'cursed', on: self.id, source, grants: BINDING });
  play.tell({ type: 'curse-took-hold', who: named(self), item: thingOf(play.catalogue, stack).name });
  inflict(bearer, [self], steps);
}

/** From its first fight, or from being put on, the item cannot be parted with until its owner is no longer `cursed`. */
export const cursed = defineTrait(
  'cursed',
  ({ steps }) => z.strictObject({ from: z.enum(['fighting', 'donning']), steps: steps.default([]) }),
  ({ from, steps }) => ({
    donned: (bearer) => from === 'donning' && takeHold(bearer, steps),
    roundStarts: (bearer) => takeHold(bearer, steps),
    strikes: (bearer) => takeHold(bearer, steps),
  }),
);

/** The item behind this effect comes off when the effect ends. Set by `cursed`. */
export const binds = defineTrait(
  'binds',
  () => z.literal(true),
  () => ({
    ends({ play, self, source }) {
      const stack = isCharacter(self) && self.items.find(({ item, stuck }) => stuck && item === source);
      if (!stack) return;
      stack.stuck = stack.equipped = undefined;
      if (self.hp > 0) play.tell({ type: 'curse-let-go', who: named(self), item: thingOf(play.catalogue, stack).name });
    },
  }),
);

/** Its bearer goes back to this alignment when the effect ends. Set by `realign`. */
export const trueAlignment = defineTrait(
  'trueAlignment',
  () => alignmentSchema,
  (alignment) => ({
    ends({ play, self }) {
      self.alignment = alignment;
      if (self.hp > 0) play.tell({ type: 'alignment-changed', who: named(self), alignment });
    },
  }),
);

/** Gives each character one of the other alignments, for as long as the item's curse lasts. */
export const realign = defineStep(
  'realign',
  () => z.literal(true),
  ({ play, source, targets }) => {
    for (const victim of targets.filter(isCharacter)) {
      const grants = { trueAlignment: victim.alignment };
      play.game.effects.push({ kind: 'realigned', on: victim.id, source, hidden: true, grants });
      const others = ALIGNMENTS.filter((alignment) => alignment !== victim.alignment);
      victim.alignment = pick(play.dice.stream('combat'), others);
      play.tell({ type: 'alignment-changed', who: named(victim), alignment: victim.alignment });
    }
  },
);
