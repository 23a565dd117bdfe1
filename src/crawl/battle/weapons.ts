import type { Stack } from '../../rules/belongings.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import { baseOf, equip, mayUse } from '../../rules/characters/gear.ts';
import type { Character } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import type { Play } from '../play.ts';
import { burningItem } from '../time/light.ts';

export interface Weapon {
  stack: Stack;
  /** The ordinary item whose figures apply. */
  item: Item;
}

type Suits = (weapon: Weapon) => boolean;

function carried({ catalogue }: Play, character: Character, suits?: Suits): Weapon[] {
  const weapons: Weapon[] = [];
  for (const stack of character.items) {
    const item = baseOf(catalogue, stack);
    if (!item.damage || item.kind === 'ammunition') continue;
    const weapon = { stack, item };
    if ((suits?.(weapon) ?? true) && mayUse(catalogue, character, stack)) weapons.push(weapon);
  }
  return weapons;
}

/** All that a character could attack with, the party's lit torch included. */
export function weaponsOf(play: Play, character: Character): Weapon[] {
  const weapons = carried(play, character);
  const flame = play.game.party.includes(character) ? burningItem(play) : undefined;
  if (flame?.damage && !weapons.some(({ item }) => item === flame)) {
    weapons.push({ stack: { item: flame.id, count: 1 }, item: flame });
  }
  return weapons;
}

/** The ammunition in hand, or else the most ordinary that fits, going by its looks. */
export function ammunitionFor(character: Character, { item }: Weapon): Stack | undefined {
  const fitting: Stack[] = [];
  for (const id of item.ammunition) {
    for (const stack of character.items) if ((stack.base ?? stack.item) === id) fitting.push(stack);
  }
  return (
    fitting.find(({ equipped }) => equipped) ??
    fitting.find(({ base, unidentified }) => !base || unidentified) ??
    fitting[0]
  );
}

export function isLoaded(character: Character, weapon: Weapon): boolean {
  return weapon.item.ammunition.length === 0 || ammunitionFor(character, weapon) !== undefined;
}

const HIGHEST = { die: (sides: number): number => sides };

/** The one in hand, or else the one that can hit hardest. Nothing that would be used up is ever chosen unasked. */
function best(play: Play, character: Character, suits: Suits): Weapon | undefined {
  for (const stack of character.items) {
    const weapon = stack.equipped ? { stack, item: baseOf(play.catalogue, stack) } : undefined;
    if (weapon?.item.damage && suits(weapon)) return weapon;
  }
  const strength = ({ item }: Weapon): number => roll(item.damage ?? '0', HIGHEST);
  let strongest: Weapon | undefined;
  for (const weapon of carried(play, character, (weapon) => weapon.item.kind !== 'gear' && suits(weapon))) {
    if (!strongest || strength(weapon) > strength(strongest)) strongest = weapon;
  }
  return strongest;
}

export function meleeWeaponOf(play: Play, character: Character): Weapon | undefined {
  return best(play, character, ({ item }) => item.qualities.includes('melee'));
}

/** Nobody throws away their only blade unless told to. */
export function missileWeaponOf(play: Play, character: Character, distance: number): Weapon | undefined {
  return best(play, character, (weapon) => {
    const { stack, item } = weapon;
    if (distance > (item.ranges?.[2] ?? 0)) return false;
    return (stack.count > 1 || !item.qualities.includes('melee')) && isLoaded(character, weapon);
  });
}

/** Takes a weapon in hand, and a shield with it if that leaves a hand free. */
export function wield(play: Play, character: Character, { stack, item }: Weapon): void {
  if (stack.equipped || item.kind === 'gear') return;
  const { catalogue } = play;
  equip(catalogue, character, stack);
  const shields = character.items.filter((other) => baseOf(catalogue, other).kind === 'shield');
  const [shield] = shields;
  if (item.qualities.includes('two-handed') || shields.some(({ equipped }) => equipped)) return;
  if (shield && mayUse(catalogue, character, shield)) equip(catalogue, character, shield);
}
