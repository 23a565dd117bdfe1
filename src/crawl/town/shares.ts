import { addCoins, COINS, COPPER_VALUE, type Coins } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { sum } from '../../rules/sum.ts';
import { characters, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { partners } from './dealings.ts';
import type { Payment } from './events.ts';
import { copperValue, wholeGold } from './scoring.ts';

function sharesOf(among: readonly Character[]): number {
  return sum(among, ({ retainer }) => retainer?.share ?? 1);
}

/** What each retainer is due out of a sum. They send it home, so it never joins the party's funds. */
function retainersCuts(among: readonly Character[], gold: number): Payment[] {
  return among.flatMap(({ name, retainer }) =>
    retainer?.share ? { name, gold: Math.floor((gold * retainer.share) / sharesOf(among)) } : [],
  );
}

/** Pays out whole gold pieces. Odd ones go to those in front, and the small change waits for next time. */
function divide(play: Play, copper: number, among: readonly Character[], coins?: Coins): void {
  const { town } = play.game;
  const gold = wholeGold(copper + town.kitty);
  const cuts = retainersCuts(among, gold);
  let left = cuts.reduce((rest, cut) => rest - cut.gold, gold);
  const payments = among
    .filter(({ retainer }) => !retainer)
    .map((partner, index, all) => {
      const share = Math.ceil(left / (all.length - index));
      left -= share;
      partner.purse += share;
      return { name: partner.name, gold: share };
    });
  town.kitty += copper - (gold - left) * COPPER_VALUE.gp;
  if (gold > 0)
    play.tell({ type: 'loot-divided', coins, gold, shares: sharesOf(among), payments: [...payments, ...cuts] });
}

/** Empties every pack of its coins, the dead's too, and gives them back in one pile. */
export function poolLoot(play: Play): Coins {
  const pile: Coins = {};
  for (const character of characters(play)) {
    for (const coin of COINS) addCoins(pile, coin, character.loot[coin] ?? 0);
    character.loot = {};
  }
  if (play.game.town.coins) play.game.town.coins.carried = 0;
  return pile;
}

/** The survivors divide the coins. Gems stay whole, so a retainer's part of them is owed until they are sold. */
export function divideHaul(play: Play, coins: Coins, gemGold: number): void {
  const survivors = livingCharacters(play);
  if (copperValue(coins) > 0) divide(play, copperValue(coins), survivors, coins);
  const payments = retainersCuts(survivors, gemGold).filter(({ gold }) => gold > 0);
  play.game.town.owed.push(...payments.map((payment) => ({ ...payment })));
  if (payments.length > 0) play.tell({ type: 'gems-owed', gold: gemGold, payments });
}

/** What gems fetch belongs to the whole party, once the retainers have had what they are owed. */
export function divideProceeds(play: Play, gold: number): void {
  const { town } = play.game;
  let left = gold;
  const payments: Payment[] = [];
  for (const debt of town.owed) {
    const paid = Math.min(debt.gold, Math.floor(left));
    debt.gold -= paid;
    left -= paid;
    if (paid > 0) payments.push({ name: debt.name, gold: paid });
  }
  town.owed = town.owed.filter((debt) => debt.gold > 0);
  if (payments.length > 0) play.tell({ type: 'debts-paid', payments });
  divide(play, Math.round(left * COPPER_VALUE.gp), partners(play));
}
