import type { Stack } from '../../rules/belongings.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Character } from '../../rules/creature.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { hasCondition } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { isLit } from '../time/light.ts';
import { canRead } from './choose-feat.ts';
import { identify } from './identify.ts';

/** The kind of effect under which arcane writing can be made out. */
const READING_MAGIC = 'reading-magic';

/** A cleric reads prayers at sight and a thief puzzles runes out, but a magician must first cast a spell to. */
function canDecipher(play: Play, reader: Character, stack: Stack): boolean {
  if (!canRead(play, reader, stack)) return false;
  const isScroll = play.catalogue.items.get(stack.item).kind === 'scroll';
  const { casts } = featuresOf(play.catalogue, reader);
  return !isScroll || casts?.magic !== 'arcane' || hasCondition(play, reader, READING_MAGIC);
}

/** Finds out which spells a scroll or a ring holds, without casting any. */
export function decipher(play: Play, reader: Character, stack: Stack): void {
  if (play.game.encounter?.round) throw new Refusal({ code: 'in-battle' });
  if (!isLit(play)) throw new Refusal({ code: 'too-dark-to-read' });
  if (!canDecipher(play, reader, stack)) {
    play.tell({ type: 'unreadable', who: named(reader) });
    return;
  }
  identify(play, stack);
  play.tell({
    type: 'scroll-read',
    spells: (stack.spells ?? []).map((id) => play.catalogue.spells.find(id)?.name ?? id),
  });
}
