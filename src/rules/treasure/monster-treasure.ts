import { addCoins, addHoard, emptyHoard, type Hoard } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { TreasureRef } from '../catalogue/monster.ts';
import type { Stream } from '../dice/stream.ts';
import { type Holder, tableOfLetter, treasureTypesTable } from '../tables/treasure.ts';
import { rollTreasureType } from './hoards.ts';

/** A type that the index leaves out belongs to the lair. */
function lettersHeldBy(catalogue: Catalogue, { letters }: TreasureRef, holder: Holder): string[] {
  const types = treasureTypesTable.rows(catalogue);
  return letters.filter((letter) => {
    const table = tableOfLetter(letter);
    return (types.find(({ type }) => type === table)?.['held-by'] ?? 'lair') === holder;
  });
}

function repeated(letters: string[], times: number): string[] {
  const all: string[] = [];
  for (let time = 0; time < times; time++) all.push(...letters);
  return all;
}

function rollLetters(catalogue: Catalogue, stream: Stream, letters: string[], depth: number): Hoard {
  const hoard = emptyHoard();
  for (const letter of letters) addHoard(hoard, rollTreasureType(catalogue, stream, letter, depth));
  return hoard;
}

/** What lies in the lair: its hoard letters, every letter in brackets, and the flat gold, which is never multiplied. */
export function rollLairTreasure(catalogue: Catalogue, stream: Stream, ref: TreasureRef, depth: number): Hoard {
  const letters = [...lettersHeldBy(catalogue, ref, 'lair'), ...ref.bracketed];
  const hoard = rollLetters(catalogue, stream, repeated(letters, ref.multiplier), depth);
  addCoins(hoard.coins, 'gp', ref.extraGp);
  return hoard;
}

/** What `count` creatures have on them: individual letters for each, and group letters once between them. */
export function rollCarriedTreasure(
  catalogue: Catalogue,
  stream: Stream,
  ref: TreasureRef,
  count: number,
  depth: number,
): Hoard {
  if (count === 0) return emptyHoard();
  const individual = repeated(lettersHeldBy(catalogue, ref, 'individual'), count);
  const letters = [...individual, ...lettersHeldBy(catalogue, ref, 'group')];
  return rollLetters(catalogue, stream, repeated(letters, ref.multiplier), depth);
}
