import { numbered } from '../../crawl/choose.ts';
import { binds, cursed, trueAlignment } from '../../crawl/vocabulary/items/curses.ts';
import { devours, posesAs } from '../../crawl/vocabulary/items/guises.ts';
import { removeStack, type Stack } from '../../rules/belongings.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import { baseOf, equip, mayUse, slotOf } from '../../rules/characters/gear.ts';
import type { Maker } from '../../rules/characters/maker.ts';
import { rollMagicItems, takeUp } from '../../rules/characters/npc.ts';
import type { Character } from '../../rules/creature.ts';
import { makeStack } from '../../rules/treasure/magic-items.ts';
import { type Asking, ask, type Option } from './question.ts';

const MOST_CHOSEN = 6;
const NONE = { label: 'None', aliases: ['done', 'no more'], value: undefined };
const ROLLED = { label: 'Rolled for the level', aliases: ['rolled', 'roll', 'random'], value: 'rolled' } as const;

function inUse(catalogue: Catalogue, npc: Character, slot: ReturnType<typeof slotOf>): Stack | undefined {
  return npc.items.find((stack) => stack.equipped && slotOf(baseOf(catalogue, stack)) === slot);
}

/** A magic item is a version of what they use already, if it can be, and else of anything that their class allows. */
function fitted(catalogue: Catalogue, npc: Character, stack: Stack): Stack | undefined {
  const { bases } = catalogue.items.get(stack.item);
  const familiar = bases.filter((id) => npc.items.some(({ item, equipped }) => equipped && item === id));
  const { unidentified: _, ...known } = stack;
  const versions = bases.length > 0 ? [...familiar, ...bases].map((base) => ({ ...known, base })) : [known];
  return versions.find((version) => mayUse(catalogue, npc, version));
}

function objectionTo(catalogue: Catalogue, npc: Character, item: Item): string | undefined {
  if ([cursed, binds, trueAlignment, posesAs, devours].some((trait) => trait.of(item)) || item.kind === 'map')
    return `${item.name} belongs in a hoard: nobody would keep it.`;
  if (fitted(catalogue, npc, { item: item.id, count: 1 })) return undefined;
  return `The ${catalogue.classes.get(npc.classId).name} class cannot use ${item.name}.`;
}

function optionsFor(catalogue: Catalogue, npc: Character, fits: (item: Item) => boolean): Option<Item>[] {
  const options = catalogue.items.all.filter(fits).map((item) => ({
    label: item.name,
    aliases: [item.id, ...item.aliases],
    value: item,
    barred: objectionTo(catalogue, npc, item),
  }));
  return numbered(options.sort((a, b) => a.label.localeCompare(b.label, 'en')));
}

/** Nobody carries a spare suit of armour, a second shield, or the plain version of their magic weapon. */
function acquire(catalogue: Catalogue, npc: Character, found: Stack): void {
  const stack = fitted(catalogue, npc, found);
  if (!stack) return;
  const { id, kind } = baseOf(catalogue, stack);
  const outmoded = npc.items.filter((other) => {
    const old = catalogue.items.get(other.item);
    return kind === 'armour' || kind === 'shield'
      ? old.kind === kind
      : kind === 'weapon' && old.id === id && !old.magic;
  });
  for (const old of outmoded) removeStack(npc.items, old);
  takeUp(catalogue, npc, stack);
  if (kind === 'wonder') equip(catalogue, npc, stack);
}

/** Offers to exchange the armour or the weapon of their class's pack. */
function* askInstead({ catalogue }: Maker, npc: Character, slot: 'armour' | 'weapon'): Asking<void> {
  const usual = inUse(catalogue, npc, slot);
  const fits = ({ kind, magic, qualities }: Item): boolean =>
    kind === slot && !magic && (slot === 'armour' || qualities.includes('melee'));
  const options: Option<Item | undefined>[] = [...optionsFor(catalogue, npc, fits), NONE];
  const suggestion = options.find(({ value, barred }) => !barred && value?.id === usual?.item)?.label ?? NONE.label;
  const item = yield* ask({ topic: slot, level: npc.level, prompt: `Which ${slot}?`, options, suggestion });
  if (item?.id === usual?.item) return;
  if (usual && fits(baseOf(catalogue, usual))) removeStack(npc.items, usual);
  if (item) acquire(catalogue, npc, { item: item.id, count: 1 });
}

function* askMagicItems(maker: Maker, npc: Character): Asking<void> {
  const { catalogue, stream } = maker;
  const items = optionsFor(catalogue, npc, ({ magic, kind }) => magic && kind !== 'sword-power');
  for (let chosen = 0; chosen < MOST_CHOSEN; chosen++) {
    const item = yield* ask<Item | 'rolled' | undefined>({
      topic: 'item',
      level: npc.level,
      prompt: chosen > 0 ? 'Another magic item?' : 'Which magic items?',
      options: [ROLLED, NONE, ...items],
      suggestion: chosen > 0 ? NONE.label : ROLLED.label,
    });
    if (!item) return;
    const stacks = item === 'rolled' ? rollMagicItems(maker, npc.level) : [makeStack(catalogue, stream, item.id)];
    for (const stack of stacks) {
      if (!objectionTo(catalogue, npc, catalogue.items.get(stack.item))) acquire(catalogue, npc, stack);
    }
    if (item === 'rolled') return;
  }
}

export function* askGear(maker: Maker, npc: Character): Asking<void> {
  yield* askInstead(maker, npc, 'armour');
  yield* askInstead(maker, npc, 'weapon');
  yield* askMagicItems(maker, npc);
}
