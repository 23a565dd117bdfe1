import { addCoins, addHoard, addStack, emptyHoard, type Hoard, removeStack } from '../../rules/belongings.ts';
import { inTheWayOf, mayUse, equip as putOn } from '../../rules/characters/gear.ts';
import type { Character } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import { noteLandmark } from '../explore/landmarks.ts';
import { floorHere, here } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import { characters, creatureChoices, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { powersOf } from '../powers/powers-of.ts';
import { Refusal } from '../refusal.ts';
import { characterSheet } from '../views/sheet-view.ts';
import { requireUnstuck } from '../vocabulary/items/stuck.ts';
import { hoardChoices, type Selection, stackChoices } from './labels.ts';
import { roomLeft } from './take.ts';
import { thingOf, thingsOf } from './thing.ts';

const ITEM = { what: 'thing in the pack', option: 'item' };

interface Parcel {
  item: string;
  count?: number;
  /** Whose pack, when it is not the giver's own: the dead's, or a retainer's. */
  from?: string;
}

function packOf({ items, loot }: Character): Hoard {
  return { items, coins: loot };
}

export function packChoices(play: Play, owner: Character): Choice<Selection>[] {
  return hoardChoices(play.catalogue, packOf(owner));
}

/** Packs that a character may go through: their own, their retainers' and those of the dead. */
export function openPacks(play: Play, actor: Character): Choice<Character>[] {
  return creatureChoices(
    characters(play).filter((other) => other === actor || other.hp === 0 || other.retainer?.employer === actor.id),
  );
}

export function ownerOf(play: Play, actor: Character, from?: string): Character {
  return from === undefined ? actor : choose({ what: 'pack', option: 'from' }, from, openPacks(play, actor));
}

function unpack(play: Play, owner: Character, { item, count = Number.POSITIVE_INFINITY }: Parcel): Hoard {
  const { stacks, coins } = choose(ITEM, item, packChoices(play, owner));
  requireUnstuck(play, stacks);
  return takeOut(owner, { stacks, coins }, count);
}

export function takeOut(owner: Character, { stacks, coins }: Selection, count: number): Hoard {
  const parcel = emptyHoard();
  for (const stack of stacks) addStack(parcel.items, removeStack(owner.items, stack, count));
  for (const coin of coins) {
    const amount = Math.min(count, owner.loot[coin] ?? 0);
    addCoins(owner.loot, coin, -amount);
    addCoins(parcel.coins, coin, amount);
  }
  return parcel;
}

export function drop(play: Play, actor: Character, parcel: Parcel): void {
  const dropped = unpack(play, ownerOf(play, actor, parcel.from), parcel);
  play.tell({ type: 'dropped', who: named(actor), things: thingsOf(play.catalogue, dropped) });
  addHoard(floorHere(play), dropped);
  if (play.game.position) noteLandmark(play, here(play));
}

export function give(play: Play, actor: Character, parcel: Parcel & { to?: string }): void {
  const owner = ownerOf(play, actor, parcel.from);
  const others = creatureChoices(livingCharacters(play).filter((other) => other !== owner));
  const receiver =
    owner !== actor && !parcel.to ? actor : choose({ what: 'companion', option: 'to' }, parcel.to, others);
  const given = unpack(play, owner, parcel);
  addHoard(packOf(receiver), given);
  if (roomLeft(play, receiver) < 0) throw new Refusal({ code: 'cannot-carry' });
  play.tell({ type: 'gave', who: named(owner), to: named(receiver), things: thingsOf(play.catalogue, given) });
}

const WORN_OR_WIELDED = ['weapon', 'ammunition', 'armour', 'shield', 'ring', 'staff', 'wonder'];

export function equipChoices(play: Play, owner: Character): Choice<Character['items'][number]>[] {
  const { catalogue } = play;
  return stackChoices(catalogue, owner.items).filter(({ value }) =>
    WORN_OR_WIELDED.includes(catalogue.items.get(value.item).kind),
  );
}

export function equip(play: Play, actor: Character, { item, off }: { item: string; off?: boolean }): void {
  wear(play, actor, choose({ what: 'thing to wear or wield', option: 'item' }, item, equipChoices(play, actor)), off);
}

export function wear(play: Play, actor: Character, stack: Character['items'][number], off = false): void {
  const { catalogue } = play;
  const who = named(actor);
  const isArmour = catalogue.items.get(stack.item).kind === 'armour';
  if (isArmour && play.game.encounter?.round) throw new Refusal({ code: 'in-battle' });
  requireUnstuck(play, off ? [stack] : inTheWayOf(catalogue, actor, stack));
  if (off) {
    stack.equipped = undefined;
    play.tell({ type: 'unequipped', who, thing: thingOf(catalogue, stack, 1), ac: characterSheet(play, actor).ac });
    return;
  }
  if (!mayUse(catalogue, actor, stack))
    throw new Refusal({ code: 'cannot-use', name: actor.name, item: thingOf(catalogue, stack).name });
  const putAway = putOn(catalogue, actor, stack).map((other) => thingOf(catalogue, other, 1));
  play.tell({
    type: 'equipped',
    who,
    thing: thingOf(catalogue, stack, 1),
    putAway,
    ac: characterSheet(play, actor).ac,
  });
  for (const power of powersOf(play, actor, 'donned')) if (power.stack === stack) power.hook(power);
}
