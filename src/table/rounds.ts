import { startBattle } from '../crawl/battle/fight.ts';
import { chooseFoe, orderAttack, orderHide, orderSimply, weaponChoices } from '../crawl/battle/give-order.ts';
import type { Order } from '../crawl/battle/orders.ts';
import { hidingChance } from '../crawl/battle/stealth.ts';
import { candidates } from '../crawl/choose.ts';
import { wait } from '../crawl/encounter/parley.ts';
import { canTurn, orderTurning } from '../crawl/magic/turn-undead.ts';
import { Refusal } from '../crawl/refusal.ts';
import type { Character } from '../rules/creature.ts';
import { standIn } from './followers.ts';
import { charactersOf, ownerOf } from './presence.ts';
import { seat } from './seats.ts';
import { ownCharacter, partyActor, requireCurrent, requireReferee, type Sitting } from './sitting.ts';
import { awaited, resolve } from './window.ts';

/** An order can be changed until the round resolves. The first one starts the battle. It may be for a follower. */
export function giveOrder(sitting: Sitting, orderFor: (character: Character) => Order, whom?: Character): void {
  requireCurrent(sitting);
  const { table } = sitting;
  const character = whom ?? ownCharacter(sitting);
  table.orders[character.id] = orderFor(character);
  if (table.game.encounter) startBattle(table.game.encounter);
  // Whoever runs several characters goes straight on to the next.
  const next =
    charactersOf(table, sitting.user).length > 1 &&
    awaited(sitting).find((other) => ownerOf(table, other) === sitting.user);
  if (next) seat(sitting, next);
}

/** An order that only some can carry out, which goes to a follower if the user's own character is not one of them. */
function giveToWhoCan(
  sitting: Sitting,
  can: (character: Character) => boolean,
  orderFor: (character: Character) => Order,
): void {
  requireCurrent(sitting);
  giveOrder(sitting, orderFor, standIn(sitting, can));
}

export function attack(sitting: Sitting, options: { target?: string; weapon?: string }): void {
  // Before asking who they are, so that a referee with no character is offered a monster to spawn.
  if (sitting.scene === undefined && !sitting.table.game.encounter) chooseFoe(sitting.play, options.target);
  const { weapon } = options;
  const isArmed = (character: Character): boolean =>
    weapon === undefined || candidates(weapon, weaponChoices(sitting.play, character)).length > 0;
  giveToWhoCan(sitting, isArmed, (character) => orderAttack(sitting.play, character, options));
}

export function turn(sitting: Sitting, _options: object): void {
  giveToWhoCan(
    sitting,
    (character) => canTurn(sitting.play, character),
    (cleric) => orderTurning(sitting.play, cleric),
  );
}

export function hide(sitting: Sitting, _options: object): void {
  giveToWhoCan(
    sitting,
    (character) => !!hidingChance(sitting.play, character),
    (character) => orderHide(sitting.play, character),
  );
}

export function withdraw(sitting: Sitting, _options: object): void {
  giveOrder(sitting, (character) => orderSimply(sitting.play, character, 'withdraw'));
}

/** In a battle it is one character's order. Before one, the whole party waits to see what happens. */
export function hold(sitting: Sitting, _options: object): void {
  if (sitting.table.game.encounter?.round) {
    giveOrder(sitting, (character) => orderSimply(sitting.play, character, 'hold'));
    return;
  }
  requireCurrent(sitting);
  partyActor(sitting);
  wait(sitting.play);
}

/** One round, in which those without orders follow their standing ones. */
export function resolveNow(sitting: Sitting, _options: object): void {
  requireReferee(sitting);
  if (!sitting.table.game.encounter) throw new Refusal({ code: 'no-battle' });
  resolve(sitting, 1);
}
