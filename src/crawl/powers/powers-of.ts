import type { Entry, Rules } from '../../rules/catalogue/entry.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Bearer, Hooks, Play, Situation, Stat } from '../play.ts';

export interface Power extends Bearer {
  hooks: Hooks;
}

const bound = new WeakMap<Entry | Rules, Hooks[]>();

function bind(play: Play, key: Entry | Rules, blocks: () => (Rules | undefined)[]): Hooks[] {
  let hooks = bound.get(key);
  if (!hooks) {
    hooks = blocks()
      .flatMap((rules) => Object.entries(rules ?? {}))
      .map(([name, written]) => play.vocabulary.traits.get(name)?.bind(written) ?? {})
      .filter((trait) => Object.keys(trait).length > 0);
    bound.set(key, hooks);
  }
  return hooks;
}

function hooksOf(play: Play, entry: Entry): Hooks[] {
  return bound.get(entry) ?? bind(play, entry, () => [entry.rules, ...entry.abilities.map(({ rules }) => rules)]);
}

/** Every trait that a creature has just now, from its nature, what it has equipped and the effects on it. */
export function powersOf(play: Play, self: Creature): Power[] {
  const powers: Power[] = [];
  if (self.kind === 'monster') {
    for (const hooks of hooksOf(play, play.catalogue.monsters.get(self.template))) powers.push({ play, self, hooks });
  } else {
    for (const stack of self.items) {
      if (!stack.equipped) continue;
      for (const hooks of hooksOf(play, play.catalogue.items.get(stack.item)))
        powers.push({ play, self, stack, hooks });
    }
  }
  for (const effect of play.game.effects) {
    if (effect.on !== self.id || !effect.grants) continue;
    for (const hooks of bind(play, effect.grants, () => [effect.grants])) powers.push({ play, self, effect, hooks });
  }
  return powers;
}

/** Of spells, only the best bonus and the worst penalty count. Everything else adds up. */
export function bonusTo(play: Play, creature: Creature, stat: Stat, situation: Situation = {}): number {
  let sum = 0;
  let bestSpell = 0;
  let worstSpell = 0;
  for (const power of powersOf(play, creature)) {
    const bonus = power.hooks.bonus?.(power, stat, situation) ?? 0;
    if (power.effect?.casterLevel === undefined) sum += bonus;
    else if (bonus > 0) bestSpell = Math.max(bestSpell, bonus);
    else worstSpell = Math.min(worstSpell, bonus);
  }
  return sum + bestSpell + worstSpell;
}
