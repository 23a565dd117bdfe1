import { featuresOf } from '../../rules/characters/class-level.ts';
import { type Creature, isAlive } from '../../rules/creature.ts';
import { type Effect, findEffect, HELPLESS_KINDS, removeEffects } from '../../rules/effects.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';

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

function isImmune(play: Play, creature: Creature, { kind, source }: Omit<Effect, 'on'>): boolean {
  const immunities = creature.kind === 'character' ? featuresOf(play.catalogue, creature).immuneTo : undefined;
  return immunities?.some((immunity) => immunity === kind || immunity === `${kind}:${source}`) ?? false;
}

/** Puts an effect on a creature, in place of any of the same kind from the same source. */
export function afflict(play: Play, creature: Creature, effect: Omit<Effect, 'on'>): void {
  if (isImmune(play, creature, effect)) {
    play.tell({ type: 'unaffected', who: named(creature) });
    return;
  }
  const { effects } = play.game;
  removeEffects(
    effects,
    ({ on, kind, source }) => on === creature.id && kind === effect.kind && source === effect.source,
  );
  effects.push({ ...effect, on: creature.id });
  play.tell({ type: 'effect-began', who: named(creature), kind: effect.kind }, effect.hidden ? 'referee' : 'everyone');
}

/** Ends every effect of a kind on a creature, and says whether there was any. */
export function relieve(play: Play, creature: Creature, kind: string): boolean {
  const [ended] = removeEffects(play.game.effects, (effect) => effect.on === creature.id && effect.kind === kind);
  if (ended) play.tell({ type: 'effect-ended', who: named(creature), kind }, ended.hidden ? 'referee' : 'everyone');
  return ended !== undefined;
}
