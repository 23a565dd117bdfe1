import { addHoard, addStack, removeStack, type Stack } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { removeEffects } from '../../rules/effects.ts';
import { floorHere } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { canCarry } from '../things/take.ts';
import { type Thing, thingOf } from '../things/thing.ts';

/** Moves stacks to an heir's pack. What the heir has no room for, or all of it with no heir, is put down. */
export function passOn(
  play: Play,
  from: Character,
  stacks: readonly Stack[],
  heir?: Character,
): { kept: Thing[]; left: Thing[] } {
  const kept: Thing[] = [];
  const left: Thing[] = [];
  for (const stack of [...stacks]) {
    const moved = removeStack(from.items, stack);
    const bearer = heir && canCarry(play, heir, moved) ? heir : undefined;
    (bearer ? kept : left).push(thingOf(play.catalogue, moved));
    addStack((bearer ?? floorHere(play)).items, moved);
  }
  return { kept, left };
}

/** Leaves these stacks with an heir, or failing one on the floor, and tells of it. */
export function handOver(play: Play, from: Character, stacks: readonly Stack[], heir?: Character): void {
  const { kept, left } = passOn(play, from, stacks, heir);
  const who = named(from);
  if (heir && kept.length > 0) play.tell({ type: 'handed-over', who, to: named(heir), things: kept });
  if (left.length > 0) play.tell({ type: 'handed-over', who, things: left });
}

/** Puts down the coins that a character has found and not yet shared out. */
export function putDownLoot(play: Play, character: Character): void {
  if (Object.keys(character.loot).length > 0) addHoard(floorHere(play), { coins: character.loot, items: [] });
  character.loot = {};
}

/** Takes a character out of the party for good. Any loot that they carried is put down. */
export function strikeOff(play: Play, character: Character): void {
  const { game } = play;
  putDownLoot(play, character);
  game.party = game.party.filter((member) => member !== character);
  removeEffects(game.effects, ({ on }) => on === character.id);
  delete game.needs[character.id];
}
