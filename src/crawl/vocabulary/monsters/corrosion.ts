import { z } from 'zod';
import { removeStack, type Stack } from '../../../rules/belongings.ts';
import type { Item } from '../../../rules/catalogue/item.ts';
import { baseOf } from '../../../rules/characters/gear.ts';
import { type Character, type Creature, isCharacter } from '../../../rules/creature.ts';
import { check } from '../../../rules/dice/stream.ts';
import { isOwnItem } from '../../dungeon/adventure.ts';
import { named } from '../../named.ts';
import type { Play, References } from '../../play.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { runSteps } from '../../powers/run-steps.ts';
import { thingOf } from '../../things/thing.ts';
import { bonus } from '../core/bonus.ts';

const PERCENT_PER_PLUS = 10;

interface Corrosion {
  /** The ordinary items that it eats, or those that it cannot. */
  only?: string[];
  spares?: string[];
  /** A magic item is safe, is destroyed like any other, or may lose a plus. */
  magic: 'safe' | 'destroyed' | 'weakened';
}

function corrosionSchema({ item }: References): z.ZodType<Corrosion> {
  return z.strictObject({
    only: oneOrMore(item).optional(),
    spares: oneOrMore(item).optional(),
    magic: z.enum(['safe', 'destroyed', 'weakened']).default('destroyed'),
  });
}

/** What an item adds whoever the enemy is. */
function plusOf(item: Item): number {
  const terms = [item, ...item.abilities].flatMap(({ rules }) => bonus.in(rules) ?? []);
  return Math.max(0, ...terms.map(({ against, attack = 0, ac = 0 }) => (against ? 0 : Math.max(attack, ac))));
}

/** Turns a magic item into the plainest of its kind with one plus fewer, which in the end is the ordinary kind. */
function weaken(play: Play, stack: Stack, plus: number): void {
  const base = baseOf(play.catalogue, stack).id;
  const [lesser] = play.catalogue.items.all
    .filter((item) => plus > 1 && item.bases.includes(base) && plusOf(item) === plus - 1)
    .sort((a, b) => a.name.length - b.name.length);
  stack.item = lesser?.id ?? base;
  stack.charges = undefined;
  if (!lesser) stack.base = stack.unidentified = undefined;
}

/** An adventure's own items are never eaten, since it may be unwinnable without them. */
function isVulnerable(play: Play, stack: Stack, { only, spares, magic }: Corrosion): boolean {
  const { id } = baseOf(play.catalogue, stack);
  if (isOwnItem(play.setting, stack.item)) return false;
  if (magic === 'safe' && play.catalogue.items.get(stack.item).magic) return false;
  return (only?.includes(id) ?? true) && !spares?.includes(id);
}

function eat(play: Play, owner: Character, stack: Stack, { magic }: Corrosion): void {
  const item = play.catalogue.items.get(stack.item);
  const told = { who: named(owner), item: thingOf(play.catalogue, stack).name };
  const destroyed = !item.magic || magic === 'destroyed';
  if (!destroyed && check(play.dice.stream('saves'), plusOf(item) * PERCENT_PER_PLUS, 100).passed) {
    play.tell({ type: 'withstood-corrosion', ...told });
    return;
  }
  if (destroyed) removeStack(owner.items, stack, 1);
  else weaken(play, stack, plusOf(item));
  play.tell({ type: 'corroded', ...told, destroyed });
}

/** The armour or the shield that a creature has on. */
export function worn(play: Play, creature: Creature, kind: 'armour' | 'shield'): Stack | undefined {
  if (!isCharacter(creature)) return undefined;
  return creature.items.find((stack) => stack.equipped && baseOf(play.catalogue, stack).kind === kind);
}

/** Eats each target's armour or, if there is none that it can eat, the shield. */
export const corrode = defineStep('corrode', corrosionSchema, ({ play, targets }, corrosion) => {
  for (const owner of targets.filter(isCharacter)) {
    const stack = [worn(play, owner, 'armour'), worn(play, owner, 'shield')].find(
      (piece) => piece && isVulnerable(play, piece, corrosion),
    );
    if (stack) eat(play, owner, stack, corrosion);
  }
});

/** Eats any weapon that hits it, once the blow has done its damage. */
export const corrosive = defineTrait('corrosive', corrosionSchema, (corrosion) => ({
  struck({ play }, { attacker, strike: { weapon, ammunition } }) {
    if (!weapon || ammunition || !isCharacter(attacker) || !attacker.items.includes(weapon)) return;
    const isWeapon = baseOf(play.catalogue, weapon).kind === 'weapon';
    if (isWeapon && isVulnerable(play, weapon, corrosion)) eat(play, attacker, weapon, corrosion);
  },
}));

/** Targets in armour meet the steps under `do`, and the rest those under `else`. */
export const whenArmoured = defineStep(
  'whenArmoured',
  ({ steps }) => z.strictObject({ do: steps.default([]), else: steps.default([]) }),
  (casting, branches) => {
    for (const target of casting.targets)
      runSteps({ ...casting, targets: [target] }, worn(casting.play, target, 'armour') ? branches.do : branches.else);
  },
);
