import { featuresOf } from '../../rules/characters/class-level.ts';
import { extended } from '../../rules/copy.ts';
import { type Creature, isAlive } from '../../rules/creature.ts';
import { type Effect, findEffect, HELPLESS_KINDS, removeEffects } from '../../rules/effects.ts';
import { named } from '../named.ts';
import type { Activity, Play } from '../play.ts';
import { powersLent, powersOf } from './powers-of.ts';

/** What the well-known conditions short of helplessness prevent. */
const HINDRANCES: ReadonlyMap<string, readonly Activity[]> = new Map([
  ['blind', ['attack']],
  ['silenced', ['cast']],
  ['afraid', ['attack', 'cast', 'use']],
  ['convalescent', ['attack', 'cast', 'heal']],
]);

export function hasCondition(play: Play, creature: Creature, kind: string): boolean {
  return findEffect(play.game.effects, creature.id, kind) !== undefined;
}

/** What stops a creature from acting, if anything does. */
export function incapacity(play: Play, creature: Creature): string | undefined {
  if (!isAlive(creature)) return 'dead';
  for (const { on, kind } of play.game.effects) if (on === creature.id && HELPLESS_KINDS.has(kind)) return kind;
  return undefined;
}

export function canAct(play: Play, creature: Creature): boolean {
  return incapacity(play, creature) === undefined;
}

/** The condition that keeps a creature from one activity, if any does. */
export function hindrance(play: Play, creature: Creature, activity: Activity): string | undefined {
  for (const { on, kind } of play.game.effects) {
    if (on === creature.id && HINDRANCES.get(kind)?.includes(activity)) return kind;
  }
  const forbidding = powersOf(play, creature, 'forbids').find((power) => power.hook(power, activity));
  return forbidding && (forbidding.effect?.kind ?? 'hindered');
}

export function isImmune(play: Play, creature: Creature, effect: Omit<Effect, 'on'>): boolean {
  const { kind, source } = effect;
  const immunities = creature.kind === 'character' ? featuresOf(play.catalogue, creature).immuneTo : undefined;
  if (immunities?.some((immunity) => immunity === kind || immunity === `${kind}:${source}`)) return true;
  return powersOf(play, creature, 'immune').some((power) => power.hook(power, effect));
}

/** Puts an effect on a creature, in place of any of the same kind from the same source. Says whether it took. */
export function afflict(play: Play, creature: Creature, effect: Omit<Effect, 'on'>): boolean {
  if (isImmune(play, creature, effect)) {
    play.tell({ type: 'unaffected', who: named(creature) });
    return false;
  }
  const { effects } = play.game;
  removeEffects(
    effects,
    ({ on, kind, source }) => on === creature.id && kind === effect.kind && source === effect.source,
  );
  effects.push(extended(effect, { on: creature.id }));
  if (!effect.hidden) play.tell({ type: 'effect-began', who: named(creature), kind: effect.kind });
  return true;
}

/** Ends those of a creature's effects that pass `test`, and gives them back. */
export function endEffects(play: Play, creature: Creature, test: (effect: Effect) => boolean): Effect[] {
  const ended = removeEffects(play.game.effects, (effect) => effect.on === creature.id && test(effect));
  if (ended.length === 0) return ended;
  const kinds = new Set(ended.filter(({ hidden }) => !hidden).map(({ kind }) => kind));
  for (const kind of kinds) {
    if (isAlive(creature) && !hasCondition(play, creature, kind)) {
      play.tell({ type: 'effect-ended', who: named(creature), kind });
    }
  }
  for (const effect of ended) for (const power of powersLent(play, creature, effect, 'ends')) power.hook(power);
  return ended;
}

/** Ends every effect of a kind on a creature, and says whether there was any. */
export function relieve(play: Play, creature: Creature, kind: string): boolean {
  return hasCondition(play, creature, kind) && endEffects(play, creature, (effect) => effect.kind === kind).length > 0;
}
