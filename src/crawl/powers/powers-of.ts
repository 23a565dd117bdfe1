import type { Shelf } from '../../rules/catalogue/catalogue.ts';
import type { Entry, Rules } from '../../rules/catalogue/entry.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Effect } from '../../rules/effects.ts';
import { remember, rememberByText } from '../../rules/remember.ts';
import type { Bearer, Hooks, Play, Situation, Stat, Vocabulary } from '../play.ts';

export type Hook = keyof Hooks;

/** A trait that has a certain hook, with its bearer. */
export interface Power<Name extends Hook> extends Bearer {
  hook: NonNullable<Hooks[Name]>;
}

type ByHook = { [Name in Hook]?: NonNullable<Hooks[Name]>[] };

/** Null when the blocks have no hooks at all, as most gear has none. */
function bind({ traits }: Vocabulary, blocks: (Rules | undefined)[]): ByHook | null {
  // Most look-ups miss, and do so sooner with no prototype to go on to.
  const byHook: Record<string, unknown[]> = Object.create(null);
  for (const [name, written] of blocks.flatMap((rules) => Object.entries(rules ?? {}))) {
    for (const [hook, run] of Object.entries(traits.get(name)?.bind(written) ?? {})) {
      byHook[hook] = [...(byHook[hook] ?? []), run];
    }
  }
  return Object.keys(byHook).length > 0 ? byHook : null;
}

type Bound = Map<string, ByHook | null>;
const boundOn = remember((_: Shelf<Entry>): Bound => new Map());

function hooksOf(play: Play, shelf: Shelf<Entry>, bound: Bound, id: string): ByHook | null {
  let hooks = bound.get(id);
  if (hooks === undefined) {
    const entry = shelf.get(id);
    hooks = bind(play.vocabulary, [entry.rules, ...entry.abilities.map(({ rules }) => rules)]);
    bound.set(id, hooks);
  }
  return hooks;
}

/** Every copy of a game has copies of its effects' blocks, so one is known by its text as well. */
const blockBinder = remember((vocabulary: Vocabulary) => {
  const byText = rememberByText((text) => bind(vocabulary, [JSON.parse(text)]));
  return remember((block: Rules) => byText(JSON.stringify(block)));
});

const NONE: readonly never[] = [];

/** The traits that an effect lends its bearer. */
export function powersLent<Name extends Hook>(
  play: Play,
  self: Creature,
  effect: Effect,
  name: Name,
): readonly Power<Name>[] {
  const { grants, source = effect.kind } = effect;
  const hooks: ByHook[Name] = grants && blockBinder(play.vocabulary)(grants)?.[name];
  return hooks?.map((hook) => ({ play, self, source, effect, hook })) ?? NONE;
}

/** A creature's traits with that hook, from its nature, what it has equipped and the effects on it. */
export function powersOf<Name extends Hook>(play: Play, self: Creature, name: Name): readonly Power<Name>[] {
  // Most calls find nothing, and a battle makes thousands, so nothing is allocated until there is something to give.
  let powers: readonly Power<Name>[] = NONE;
  const { monsters, items } = play.catalogue;
  if (self.kind === 'character') {
    const bound = boundOn(items);
    for (const stack of self.items) {
      if (!stack.equipped) continue;
      const hooks: ByHook[Name] = hooksOf(play, items, bound, stack.truly ?? stack.item)?.[name];
      if (hooks) powers = [...powers, ...hooks.map((hook) => ({ play, self, source: stack.item, stack, hook }))];
    }
  } else if (!self.plain) {
    const hooks: ByHook[Name] = hooksOf(play, monsters, boundOn(monsters), self.template)?.[name];
    if (hooks) powers = hooks.map((hook) => ({ play, self, source: self.template, hook }));
  }
  for (const effect of play.game.effects) {
    if (!effect.grants || effect.on !== self.id) continue;
    const lent = powersLent(play, self, effect, name);
    if (lent.length > 0) powers = [...powers, ...lent];
  }
  return powers;
}

/** Lets each of these creatures' traits know of a moment that needs no answer. */
export function notify(
  play: Play,
  creatures: readonly Creature[],
  moment: 'mustered' | 'met' | 'arrives' | 'roundStarts',
): void {
  for (const creature of creatures.slice()) {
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
  figure: 'strength' | 'thac0' | 'speed' | 'morale' | 'attacks' | 'surprises' | 'surprised' | 'reaction',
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
