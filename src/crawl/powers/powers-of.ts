import type { Entry, Rules } from '../../rules/catalogue/entry.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Effect } from '../../rules/effects.ts';
import type { Bearer, Hooks, Play, Situation, Stat } from '../play.ts';

export type Hook = keyof Hooks;

/** A trait that has a certain hook, with its bearer. */
export interface Power<Name extends Hook> extends Bearer {
  hook: NonNullable<Hooks[Name]>;
}

type ByHook = { [Name in Hook]?: NonNullable<Hooks[Name]>[] };

const bound = new WeakMap<Entry | Rules, ByHook>();

function bind(play: Play, key: Entry | Rules, blocks: (Rules | undefined)[]): ByHook {
  const byHook: Record<string, unknown[]> = {};
  for (const [name, written] of blocks.flatMap((rules) => Object.entries(rules ?? {}))) {
    for (const [hook, run] of Object.entries(play.vocabulary.traits.get(name)?.bind(written) ?? {})) {
      byHook[hook] = [...(byHook[hook] ?? []), run];
    }
  }
  bound.set(key, byHook);
  return byHook;
}

function hooksOf(play: Play, entry: Entry): ByHook {
  return bound.get(entry) ?? bind(play, entry, [entry.rules, ...entry.abilities.map(({ rules }) => rules)]);
}

const NONE: readonly never[] = [];

/** The traits that an effect lends its bearer. */
export function powersLent<Name extends Hook>(play: Play, self: Creature, effect: Effect, name: Name): Power<Name>[] {
  const { grants, source = effect.kind } = effect;
  const hooks: ByHook[Name] = grants && (bound.get(grants) ?? bind(play, grants, [grants]))[name];
  return hooks?.map((hook) => ({ play, self, source, effect, hook })) ?? [];
}

/** A creature's traits with that hook, from its nature, what it has equipped and the effects on it. */
export function powersOf<Name extends Hook>(play: Play, self: Creature, name: Name): readonly Power<Name>[] {
  // Most calls find nothing, and a battle makes thousands, so nothing is allocated until there is something to give.
  let powers: Power<Name>[] | undefined;
  if (self.kind === 'monster') {
    const hooks: ByHook[Name] = self.plain
      ? undefined
      : hooksOf(play, play.catalogue.monsters.get(self.template))[name];
    powers = hooks?.map((hook) => ({ play, self, source: self.template, hook }));
  } else {
    for (const stack of self.items) {
      if (!stack.equipped) continue;
      const hooks: ByHook[Name] = hooksOf(play, play.catalogue.items.get(stack.item))[name];
      if (hooks)
        powers = [...(powers ?? NONE), ...hooks.map((hook) => ({ play, self, source: stack.item, stack, hook }))];
    }
  }
  for (const effect of play.game.effects) {
    if (effect.grants && effect.on === self.id) powers = [...(powers ?? NONE), ...powersLent(play, self, effect, name)];
  }
  return powers ?? NONE;
}

/** Lets each of these creatures' traits know of a moment that needs no answer. */
export function notify(
  play: Play,
  creatures: readonly Creature[],
  moment: 'mustered' | 'met' | 'arrives' | 'roundStarts',
): void {
  for (const creature of [...creatures]) {
    if (creature.hp > 0) for (const power of powersOf(play, creature, moment)) power.hook(power);
  }
}

/** Whether any of a creature's traits says yes. */
export function has(play: Play, creature: Creature, quality: 'chases' | 'tracks' | 'seesInDark'): boolean {
  return powersOf(play, creature, quality).some((power) => power.hook(power));
}

/** A number, as each of a creature's traits in turn changes it. */
export function adjusted(
  play: Play,
  creature: Creature,
  figure: 'thac0' | 'speed' | 'morale' | 'attacks' | 'surprises' | 'surprised' | 'reaction',
  plain: number,
): number {
  let value = plain;
  for (const power of powersOf(play, creature, figure)) value = power.hook(power, value);
  return value;
}

/** Of spells, only the best bonus and the worst penalty count. Everything else adds up. */
export function bonusTo(play: Play, creature: Creature, stat: Stat, situation: Situation = {}): number {
  let sum = 0;
  let bestSpell = 0;
  let worstSpell = 0;
  for (const power of powersOf(play, creature, 'bonus')) {
    const bonus = power.hook(power, stat, situation);
    if (power.effect?.casterLevel === undefined) sum += bonus;
    else if (bonus > 0) bestSpell = Math.max(bestSpell, bonus);
    else worstSpell = Math.min(worstSpell, bonus);
  }
  return sum + bestSpell + worstSpell;
}
