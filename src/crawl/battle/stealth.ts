import type { Features } from '../../rules/catalogue/character-class.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Character, Creature } from '../../rules/creature.ts';
import { hiddenCheck } from '../hidden-check.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { hasCondition, relieve } from '../powers/conditions.ts';
import { groupOf, isPressed } from './ranks.ts';

function isUnseen(play: Play, creature: Creature): boolean {
  return play.game.effects.some(({ on, kind }) => on === creature.id && (kind === 'invisible' || kind === 'hiding'));
}

/** Those of them that an onlooker can pick out to attack. */
export function seenBy(play: Play, onlooker: Creature, creatures: Creature[]): Creature[] {
  let seen = creatures;
  for (const { kind, on } of play.game.effects) {
    const conceals =
      kind === 'hiding' ||
      kind === 'swallowed' ||
      (kind === 'invisible' && !hasCondition(play, onlooker, 'seeing-the-invisible'));
    if (conceals) seen = seen.filter(({ id }) => id !== on);
  }
  return seen;
}

/** Attacking or casting gives a creature away. */
export function showItself(play: Play, creature: Creature): void {
  relieve(play, creature, 'hiding');
  relieve(play, creature, 'invisible');
}

export function hidingChance(play: Play, character: Character): { needs: number; sides: number } | undefined {
  const { skills, hideIndoors } = featuresOf(play.catalogue, character);
  return skills ? { needs: skills.hide, sides: 100 } : hideIndoors ? { needs: hideIndoors, sides: 6 } : undefined;
}

/** The player is not told whether it worked. Nobody can hide from a foe at arm's length. */
export function hide(play: Play, character: Character): void {
  const chance = hidingChance(play, character);
  play.tell({ type: 'hid', who: named(character) });
  if (!chance || isPressed(play, character) || hasCondition(play, character, 'hiding')) return;
  if (!hiddenCheck(play, { purpose: `${character.name} hides`, ...chance }).passed) return;
  play.game.effects.push({ kind: 'hiding', on: character.id, until: play.game.clock + 2, hidden: true });
}

/** A thief whom the foe has not noticed can get behind it, from any rank. */
export function backstabOf(play: Play, character: Character): Features['backstab'] {
  const { backstab } = featuresOf(play.catalogue, character);
  if (!backstab) return undefined;
  const theirSide = groupOf(play, character) ? 'party' : 'foes';
  return play.game.encounter?.surprised === theirSide || isUnseen(play, character) ? backstab : undefined;
}
