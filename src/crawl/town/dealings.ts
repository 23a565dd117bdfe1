import type { Character } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import { creatureChoices, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { partyGold, payGold } from '../things/money.ts';

export function requireTown({ game }: Play): void {
  if (game.position) throw new Refusal({ code: 'not-in-town' });
  if (game.encounter?.round) throw new Refusal({ code: 'in-battle' });
}

/** From the payer's purse first, and then from everyone else's. */
export function payTogether(play: Play, payer: Character, price: number): void {
  if (!payGold(play, payer, price)) throw new Refusal({ code: 'too-poor', price, has: partyGold(play), pooled: true });
}

/** The living who are nobody's retainer. */
export function partners(play: Play): Character[] {
  return livingCharacters(play).filter(({ retainer }) => !retainer);
}

export function retainersOf(play: Play, employer: Character): Character[] {
  return livingCharacters(play).filter(({ retainer }) => retainer?.employer === employer.id);
}

/** A character, and those that they answer for. */
function household(play: Play, head: Character): Choice<Character>[] {
  return creatureChoices([head, ...retainersOf(play, head)]);
}

export function memberOfHousehold(play: Play, head: Character, name?: string): Character {
  return name === undefined ? head : choose({ what: 'retainer', option: 'for' }, name, household(play, head));
}
