import { addHoard, addStack, emptyHoard, type Hoard, removeStack } from '../../rules/belongings.ts';
import type { Character, Creature } from '../../rules/creature.ts';
import { rollTreasureType } from '../../rules/treasure/hoards.ts';
import { rollCarriedTreasure, rollLairTreasure } from '../../rules/treasure/monster-treasure.ts';
import { levelOf, placeState } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { Encounter } from '../state/encounter.ts';
import { xpOf } from '../stats.ts';
import { noteDefeat } from '../story/cues.ts';

/** Shared among a party of them. */
export const ADVENTURERS_TREASURE = ['U', 'V'];

/** Slain, routed or outwitted, each foe earns its experience once. */
export function scoreFoes(play: Play, encounter: Encounter, beaten: readonly Creature[]): void {
  for (const foe of beaten) {
    if (encounter.scored.includes(foe.id)) continue;
    encounter.scored.push(foe.id);
    noteDefeat(play, foe);
    play.game.expedition.monsterXp += xpOf(play, foe);
  }
}

/** Empties a character's pack and pockets. */
export function strip(character: Character): Hoard {
  const hoard: Hoard = { coins: character.loot, items: [] };
  for (const stack of [...character.items]) addStack(hoard.items, removeStack(character.items, stack));
  character.loot = {};
  return hoard;
}

/** What the fallen carried and, in a lair, what its owners kept there. */
export function rollSpoils(play: Play, encounter: Encounter): Hoard {
  const { catalogue } = play;
  const stream = play.dice.stream('treasure');
  const depth = play.game.position ? levelOf(play).number : 1;
  const spoils = emptyHoard();
  for (const { members } of encounter.groups) {
    const [first] = members;
    if (first?.template) {
      const { treasure } = catalogue.monsters.get(first.template);
      addHoard(spoils, rollCarriedTreasure(catalogue, stream, treasure, members.length, depth));
    } else if (first) {
      for (const letter of ADVENTURERS_TREASURE) addHoard(spoils, rollTreasureType(catalogue, stream, letter, depth));
    }
    for (const member of members) if (member.kind === 'character') addHoard(spoils, strip(member));
  }
  if (encounter.hoardOf) {
    const { treasure } = catalogue.monsters.get(encounter.hoardOf);
    addHoard(spoils, placeState(play).lair ?? rollLairTreasure(catalogue, stream, treasure, depth));
  }
  return spoils;
}
