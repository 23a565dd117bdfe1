import { addCoins, COINS, COPPER_VALUE, goldValue } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { characters } from '../party.ts';
import type { Play } from '../play.ts';

export function partyGold(play: Play): number {
  return Math.floor(characters(play).reduce((sum, { purse, loot }) => sum + purse + goldValue(loot), 0));
}

/** Pays from the payer's purse, then the others', then the loot. Gives false, and takes nothing, if all that is too little. */
export function payGold(play: Play, payer: Character, gold: number): boolean {
  if (partyGold(play) < gold) return false;
  const payers = [payer, ...characters(play).filter((other) => other !== payer)];
  let owed = gold;
  for (const character of payers) {
    const paid = Math.min(owed, character.purse);
    character.purse -= paid;
    owed -= paid;
  }
  let copper = owed * COPPER_VALUE.gp;
  for (const coin of COINS.toReversed()) {
    for (const { loot } of payers) {
      const count = Math.min(loot[coin] ?? 0, Math.ceil(Math.max(0, copper) / COPPER_VALUE[coin]));
      addCoins(loot, coin, -count);
      copper -= count * COPPER_VALUE[coin];
    }
  }
  for (const coin of ['gp', 'sp', 'cp'] as const) {
    const change = Math.floor(-copper / COPPER_VALUE[coin]);
    if (change <= 0) continue;
    addCoins(payer.loot, coin, change);
    copper += change * COPPER_VALUE[coin];
  }
  return true;
}
