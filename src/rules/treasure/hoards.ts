import { addCoins, addStack, emptyHoard, type Hoard } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { roll } from '../dice/roll.ts';
import { check, type Stream } from '../dice/stream.ts';
import { tablesAt } from '../tables/dungeon-levels.ts';
import { type TreasureLine, tableOfLetter, treasureTypeTable, unguardedTreasureTable } from '../tables/treasure.ts';
import { makeStack, rollMagicItem } from './magic-items.ts';

function rollHoard(catalogue: Catalogue, stream: Stream, lines: readonly TreasureLine[], depth: number): Hoard {
  const hoard = emptyHoard();
  let present = true;
  for (const { chance, amount, treasure } of lines) {
    if (chance !== 'plus') present = chance >= 100 || check(stream, chance, 100).passed;
    if (!present) continue;
    const count = Math.max(0, roll(amount, stream));
    if ('coin' in treasure) {
      addCoins(hoard.coins, treasure.coin, count);
      continue;
    }
    for (let found = 0; found < count; found++) {
      const stacks =
        'item' in treasure
          ? [makeStack(catalogue, stream, treasure.item, 1)]
          : rollMagicItem(catalogue, stream, { type: treasure.magic, depth });
      for (const stack of stacks) addStack(hoard.items, stack);
    }
  }
  return hoard;
}

/** `depth` sets the odds of any magic items. */
export function rollTreasureType(catalogue: Catalogue, stream: Stream, letter: string, depth: number): Hoard {
  return rollHoard(catalogue, stream, treasureTypeTable.rows(catalogue, tableOfLetter(letter)), depth);
}

/** The treasure of an empty or trapped room. */
export function rollUnguarded(catalogue: Catalogue, stream: Stream, depth: number): Hoard {
  const lines = unguardedTreasureTable.rows(catalogue, tablesAt(catalogue, depth)['unguarded-treasure']);
  return rollHoard(catalogue, stream, lines, depth);
}
