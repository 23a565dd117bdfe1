import { z } from 'zod';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import { check } from '../../../rules/dice/stream.ts';
import { type Effect, findEffect } from '../../../rules/effects.ts';
import { named } from '../../named.ts';
import type { Casting } from '../../play.ts';
import { endEffects, relieve } from '../../powers/conditions.ts';
import { defineAim, defineStep } from '../../powers/define.ts';
import { ally } from '../core/aims.ts';
import { saves } from '../core/save.ts';

const AILMENTS: ReadonlySet<string> = new Set(['poisoned', 'diseased', 'cursed', 'afraid', 'petrified']);
const PERCENT_A_LEVEL = 5;

/** An ally, the first who is seen to be ailing unless another is named. */
export const sufferer = defineAim('sufferer', (play, user) => {
  const ails = (id: string): number =>
    Number(play.game.effects.some(({ on, kind, hidden }) => on === id && !hidden && AILMENTS.has(kind)));
  return ally.choices(play, user).sort((a, b) => ails(b.value) - ails(a.value));
});

export function withstands({ play, casterLevel = 1 }: Casting, effect: Pick<Effect, 'casterLevel'>): boolean {
  const lead = (effect.casterLevel ?? 0) - casterLevel;
  return lead > 0 && check(play.dice.stream('combat'), lead * PERCENT_A_LEVEL, 100).passed;
}

/** Ends the magic on each target. That of a greater caster holds 5% of the time for each level of the difference. */
export const dispel = defineStep(
  'dispel',
  () => z.literal(true),
  (casting) => {
    const { play } = casting;
    for (const target of casting.targets) {
      const magic = play.game.effects.filter(({ on, casterLevel }) => on === target.id && casterLevel !== undefined);
      const undone = magic.filter((effect) => !withstands(casting, effect));
      if (magic.some((effect) => !effect.hidden && !undone.includes(effect)))
        play.tell({ type: 'withstood-dispelling', who: named(target) });
      endEffects(play, target, (effect) => undone.includes(effect));
    }
  },
);

/** Ends a kind of effect. If it is magic, that takes a save, with the caster's level as a bonus. */
export const shakeOff = defineStep(
  'shakeOff',
  () => z.strictObject({ kind: z.string(), against: saveSchema }),
  (casting, { kind, against }) => {
    const { play, casterLevel } = casting;
    for (const target of casting.targets) {
      const isMagic = findEffect(play.game.effects, target.id, kind)?.casterLevel !== undefined;
      if (!isMagic || saves(casting, target, against, casterLevel)) relieve(play, target, kind);
    }
  },
);
