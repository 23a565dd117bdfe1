import type { Stack } from '../../rules/belongings.ts';
import { type Character, isAlive, isDead } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { choose } from '../choose.ts';
import { checkWipe } from '../encounter/end.ts';
import { named } from '../named.ts';
import { ownItems } from '../npcs.ts';
import { ableCharacters, characters, creatureChoices, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { payGold } from '../things/money.ts';
import { partners, requireTown, retainersOf } from './dealings.ts';
import { handOver, strikeOff } from './parting.ts';
import { treasureToSell, worthOf } from './sell.ts';

type Retainer = Character & Required<Pick<Character, 'retainer'>>;

function isRetainer(character: Character): character is Retainer {
  return character.retainer !== undefined;
}

function employerOf(play: Play, { retainer }: Character): Character | undefined {
  return characters(play).find(({ id }) => id === retainer?.employer);
}

/** Whether it could be bought in any shop, going by its looks. */
function isEveryday(play: Play, stack: Stack): boolean {
  const { cost, magic } = play.catalogue.items.get((stack.unidentified && stack.base) || stack.item);
  return cost !== undefined && !magic && stack.value === undefined;
}

/** A retainer goes with their everyday gear and what they came with, and leaves the party's finds behind. */
function leave(play: Play, retainer: Character): void {
  const employer = employerOf(play, retainer);
  const heir = employer && isAlive(employer) ? employer : partners(play)[0];
  const own = ownItems(play, retainer);
  const finds = retainer.items.filter((stack) => !isEveryday(play, stack) && !own.includes(stack.item));
  handOver(play, retainer, finds, heir);
  strikeOff(play, retainer);
}

function checkLoyalty(play: Play, character: Retainer, occasion: 'peril' | 'adventure'): void {
  const { loyalty } = character.retainer;
  const rolled = roll('2d6', play.dice.stream('town'));
  const held = rolled <= loyalty;
  play.tell({ type: 'loyalty', who: named(character), occasion, roll: rolled, loyalty, held });
  if (!held) leave(play, character);
}

/** Wages that the whole party cannot find wait for its gems to be sold. With no gems they are forgone, and remembered. */
export function payWages(play: Play, days: number): void {
  for (const character of livingCharacters(play).filter(isRetainer)) {
    const gold = character.retainer.fee * days;
    if (gold === 0) continue;
    const paid = payGold(play, employerOf(play, character) ?? character, gold);
    const outcome = paid ? 'paid' : worthOf(play, treasureToSell(play)) >= gold ? 'owed' : 'unpaid';
    if (outcome === 'owed') play.game.town.owed.push({ name: character.name, gold });
    if (outcome === 'unpaid') character.retainer.loyalty--;
    play.tell({ type: 'wages', who: named(character), days, gold, outcome });
  }
}

export function checkLoyaltyAfterAdventure(play: Play): void {
  for (const character of ableCharacters(play).filter(isRetainer)) checkLoyalty(play, character, 'adventure');
}

/** Seeing a companion killed, with the fight still going, is the peril that tests a retainer. */
export function checkLoyaltyInPeril(play: Play): void {
  const { town, encounter } = play.game;
  const dead = play.game.party.filter(isDead).map(({ id }) => id);
  const shaken = dead.some((id) => !town.mourned.includes(id));
  town.mourned = dead;
  if (!shaken || !encounter?.round) return;
  for (const character of ableCharacters(play).filter(isRetainer)) checkLoyalty(play, character, 'peril');
  checkWipe(play);
}

/** Those whose employer has been buried or has left the game go their own way. */
export function releaseMasterless(play: Play): void {
  for (const character of livingCharacters(play).filter(isRetainer)) {
    if (employerOf(play, character)) continue;
    play.tell({ type: 'retainer-left', who: named(character) });
    leave(play, character);
  }
}

export function dismiss(play: Play, employer: Character, { retainer: name }: { retainer?: string }): void {
  requireTown(play);
  const choices = creatureChoices(retainersOf(play, employer));
  const retainer = choose({ what: 'retainer of yours', option: 'retainer' }, name, choices);
  play.tell({ type: 'retainer-left', who: named(retainer), dismissedBy: named(employer) });
  leave(play, retainer);
}
