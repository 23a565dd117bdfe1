import { type Choice, choose } from '../crawl/choose.ts';
import { ableCharacters, creatureChoices, livingCharacters } from '../crawl/party.ts';
import { requireSpells } from '../crawl/town/prepare.ts';
import type { Character } from '../rules/creature.ts';
import { ownerOf } from './presence.ts';
import { ownCharacter, type Sitting } from './sitting.ts';

/** A character's retainers, and the companions whom nobody plays. */
export function followersOf(
  { table, play }: Sitting,
  own: Character,
  among: Character[] = ableCharacters(play),
): Character[] {
  return among.filter((other) => !ownerOf(table, other) && (other.retainer?.employer ?? own.id) === own.id);
}

/** The follower who takes an order that the user's own character cannot, since its button is offered to everyone. */
export function standIn(sitting: Sitting, can: (character: Character) => boolean): Character | undefined {
  const own = ownCharacter(sitting);
  return can(own) ? undefined : followersOf(sitting, own).find(can);
}

/** Those whose spells the user chooses, their own character first. */
export function students(sitting: Sitting): Choice<Character>[] {
  const own = ownCharacter(sitting);
  return creatureChoices([own, ...followersOf(sitting, own, livingCharacters(sitting.play))]);
}

export function studentNamed(sitting: Sitting, name?: string): Character {
  const student =
    name === undefined ? ownCharacter(sitting) : choose({ what: 'follower', option: 'for' }, name, students(sitting));
  requireSpells(sitting.play, student);
  return student;
}
