import type { Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { CharacterClass } from '../catalogue/character-class.ts';
import type { Item } from '../catalogue/item.ts';
import type { Character } from '../creature.ts';
import { featuresOf } from './class-level.ts';

/** The ordinary item whose figures apply. */
export function baseOf(catalogue: Catalogue, stack: Stack): Item {
  return catalogue.items.get(stack.base ?? stack.item);
}

function mayWield({ only, except }: CharacterClass['weapons'], weapon: Item): boolean {
  const applies = (name: string): boolean => name === weapon.id || weapon.qualities.some((quality) => quality === name);
  return !except.some(applies) && (only?.some(applies) ?? true);
}

/** The magic whose scrolls a character can use: their own, or arcane for a thief who has learnt the trick. */
export function magicRead(catalogue: Catalogue, character: Character): 'arcane' | 'divine' | undefined {
  const { casts, arcaneScrolls } = featuresOf(catalogue, character);
  return casts?.magic ?? (arcaneScrolls ? 'arcane' : undefined);
}

/** Whether an item's magic works for this character. Of an unidentified item that is a secret, and no ground to refuse. */
export function answersTo(catalogue: Catalogue, character: Character, stack: Stack): boolean {
  const { usableBy, kind } = catalogue.items.get(stack.item);
  if (usableBy === 'anyone') return true;
  const magic = kind === 'scroll' ? magicRead(catalogue, character) : featuresOf(catalogue, character).casts?.magic;
  return magic !== undefined && (usableBy === 'casters' || usableBy === magic);
}

function isStuck({ stuck }: Stack): boolean {
  return stuck === true;
}

/**
 * Whether a character may wear, wield or try something, going only by what the party knows of it.
 * Weapon lists bind weapons only, so anyone may throw oil and a caster may hold an enchanted staff.
 */
export function mayUse(catalogue: Catalogue, character: Character, stack: Stack): boolean {
  if (!stack.unidentified && !answersTo(catalogue, character, stack)) return false;
  if (character.items.some(isStuck) && inTheWayOf(catalogue, character, stack).some(isStuck)) return false;
  const { armour, weapons } = catalogue.classes.get(character.classId);
  const base = baseOf(catalogue, stack);
  const own = catalogue.items.get(stack.item);
  const item = stack.unidentified && !own.looksLike ? base : own;
  if (item.kind === 'armour' || item.kind === 'shield') return armour === 'any' || armour.includes(base.id);
  return item.kind !== 'weapon' || mayWield(weapons, base);
}

const ROOM_FOR = { armour: 1, shield: 1, weapon: 1, ring: 2 } as const;
type Slot = keyof typeof ROOM_FOR;

/** Where an item is worn or held, if room there is limited. */
export function slotOf({ kind, damage }: Item): Slot | undefined {
  if (kind === 'armour' || kind === 'shield' || kind === 'weapon' || kind === 'ring') return kind;
  return damage && kind !== 'ammunition' ? 'weapon' : undefined;
}

function tooFewHands(shield: Item, weapon: Item): boolean {
  return shield.kind === 'shield' && weapon.qualities.includes('two-handed');
}

/** What would have to be put away before `stack` could be equipped. */
export function inTheWayOf(catalogue: Catalogue, character: Character, stack: Stack): Stack[] {
  const item = baseOf(catalogue, stack);
  const slot = slotOf(item);
  if (!slot) return [];
  const equipped = character.items.filter((other) => other.equipped && other !== stack);
  const rivals = equipped.filter((other) => slotOf(baseOf(catalogue, other)) === slot);
  const awkward = equipped.filter((other) => {
    const held = baseOf(catalogue, other);
    return tooFewHands(held, item) || tooFewHands(item, held);
  });
  rivals.sort((a, b) => Number(b.stuck ?? false) - Number(a.stuck ?? false));
  return [...rivals.slice(ROOM_FOR[slot] - 1), ...awkward];
}

/** Equips a stack that the character carries, and gives back what had to be put away. */
export function equip(catalogue: Catalogue, character: Character, stack: Stack): Stack[] {
  const putAway = inTheWayOf(catalogue, character, stack);
  for (const other of putAway) other.equipped = undefined;
  stack.equipped = true;
  return putAway;
}
