import type { Item } from '../../rules/catalogue/item.ts';
import { firstHolding, type Holding } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { type Tool, tool } from '../vocabulary/core/equipment.ts';

export function findTool(play: Play, wanted: Tool): Holding | undefined {
  return firstHolding(play, (item) => tool.of(item) === wanted);
}

export function requireTool(play: Play, wanted: Tool): Holding {
  const holding = findTool(play, wanted);
  if (holding) return holding;
  const sold = play.catalogue.items.all.find((item: Item) => tool.of(item) === wanted);
  throw new Refusal({ code: 'needs-tool', tool: sold?.name ?? wanted });
}
