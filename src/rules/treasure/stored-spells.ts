import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Spell } from '../catalogue/spell.ts';
import { roll } from '../dice/roll.ts';
import { check, pick, type Stream } from '../dice/stream.ts';
import type { Tier } from '../tables/dungeon-levels.ts';
import { storedSpellLevelTable, storedSpellsTable } from '../tables/magic-items.ts';
import { rollRow } from '../tables/rolled.ts';

/** Every spell on the list of a class that works this kind of magic. */
function spellsOf(catalogue: Catalogue, magic: 'arcane' | 'divine'): Spell[] {
  const lists = catalogue.classes.all.flatMap(({ levels }) => {
    const casts = levels.at(-1)?.features.casts;
    return casts?.magic === magic ? casts.list : [];
  });
  return catalogue.spells.all.filter(({ classes }) => classes.some((list) => lists.includes(list)));
}

/** The spells in a scroll or ring, all of one kind of magic; nothing for an item that holds none. */
export function rollStoredSpells(
  catalogue: Catalogue,
  stream: Stream,
  itemId: string,
  tier: Tier,
): string[] | undefined {
  const holder = storedSpellsTable.rows(catalogue).find(({ item }) => item === itemId);
  if (!holder) return undefined;
  const magic = check(stream, holder.divine, 100).passed ? 'divine' : 'arcane';
  const spells = spellsOf(catalogue, magic);
  return Array.from({ length: roll(holder.spells, stream) }, () => {
    const level = rollRow(stream, storedSpellLevelTable.rows(catalogue), (row) => row[tier])[magic];
    const ofLevel = spells.filter((spell) => spell.level === level);
    return pick(stream, ofLevel).id;
  });
}
