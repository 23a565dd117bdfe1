import type { Stack } from '../rules/belongings.ts';
import type { Item } from '../rules/catalogue/item.ts';
import type { Maker } from '../rules/characters/maker.ts';
import { type Character, type Creature, isAlive, isCharacter } from '../rules/creature.ts';
import type { StreamName } from '../rules/dice/stream.ts';
import type { Choice } from './choose.ts';
import type { Play } from './play.ts';
import { canAct } from './powers/conditions.ts';
import { speedOf } from './stats.ts';

/** In marching order, the dead too: the party carries them and their packs. */
export function characters(play: Play): Character[] {
  return play.game.party.filter(isCharacter);
}

export function livingCharacters(play: Play): Character[] {
  return play.game.party.filter((member): member is Character => isCharacter(member) && isAlive(member));
}

export function ableCharacters(play: Play): Character[] {
  return play.game.party.filter((member): member is Character => isCharacter(member) && canAct(play, member));
}

/** Those who may be sent forward. An absent player's character is, only if nobody else can be. */
export function willingCharacters(play: Play): Character[] {
  const able = ableCharacters(play);
  const present = able.filter(({ away }) => !away);
  return present.length > 0 ? present : able;
}

export function creatureChoices<T extends Creature>(creatures: readonly T[]): Choice<T>[] {
  return creatures.map((creature) => ({ label: creature.name, value: creature }));
}

/** Everyone at hand, friend or foe, standing or fallen. */
export function everyone(play: Play): Creature[] {
  const { party, encounter } = play.game;
  if (!encounter) return party;
  const all = [...party];
  for (const { members } of encounter.groups) all.push(...members);
  return all;
}

/** The pace of the slowest who is on their feet. */
export function slowest(play: Play, creatures: readonly Creature[]): number {
  let feet = Number.POSITIVE_INFINITY;
  for (const creature of creatures) if (canAct(play, creature)) feet = Math.min(feet, speedOf(play, creature));
  return Number.isFinite(feet) ? feet : 0;
}

export interface Holding {
  holder: Character;
  stack: Stack;
}

/** The first stack in marching order of an item that passes `test`. */
export function firstHolding(play: Play, test: (item: Item) => boolean, among = characters(play)): Holding | undefined {
  for (const holder of among) {
    const stack = holder.items.find(({ item }) => test(play.catalogue.items.get(item)));
    if (stack) return { holder, stack };
  }
  return undefined;
}

/** How many of an item the party has between them. */
export function countHeld(play: Play, item: string): number {
  let count = 0;
  for (const { items } of characters(play)) for (const stack of items) if (stack.item === item) count += stack.count;
  return count;
}

export function maker(play: Play, stream: StreamName): Maker {
  return { catalogue: play.catalogue, ruleset: play.game.ruleset, stream: play.dice.stream(stream) };
}
