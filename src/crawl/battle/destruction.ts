import { addStack, removeStack, type Stack } from '../../rules/belongings.ts';
import type { Save } from '../../rules/catalogue/entry.ts';
import type { Character } from '../../rules/creature.ts';
import { isOwnItem } from '../dungeon/adventure.ts';
import { floorHere } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { rollSave } from '../stats.ts';
import { thingOf } from '../things/thing.ts';
import { bestBonus } from '../vocabulary/core/bonus.ts';

/** An adventure's own items are always spared, since it may be unwinnable without them. */
function survives(play: Play, owner: Character, stack: Stack, save: Save): boolean {
  const item = play.catalogue.items.get(stack.item);
  if (isOwnItem(play.setting, item.id)) return true;
  if (!item.magic || !play.game.ruleset.magic_item_death_save) return false;
  return rollSave(play, owner, { save }, bestBonus(item))?.passed ?? true;
}

/** What kills by fire or lightning takes its victim's gear too. Whatever survives is left on the floor. */
export function destroyGear(play: Play, owner: Character, save: Save): void {
  const spared = [...owner.items]
    .map((stack) => removeStack(owner.items, stack))
    .filter((stack) => survives(play, owner, stack, save));
  owner.loot = {};
  play.tell({
    type: 'gear-destroyed',
    who: named(owner),
    spared: spared.map((stack) => thingOf(play.catalogue, stack)),
  });
  for (const stack of spared) addStack(floorHere(play).items, stack);
}
