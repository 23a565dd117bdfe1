import { keysOf } from '../../crawl/battle/weapon-attack.ts';
import { weaponsOf } from '../../crawl/battle/weapons.ts';
import { startPlay } from '../../crawl/open-play.ts';
import type { Play } from '../../crawl/play.ts';
import { bonusTo } from '../../crawl/powers/powers-of.ts';
import { scoresOf, xpOf } from '../../crawl/stats.ts';
import { characterSheet, type SheetView } from '../../crawl/views/sheet-view.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import { equip } from '../../rules/characters/gear.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import type { Character } from '../../rules/creature.ts';
import { DEFAULT_RULESET } from '../../rules/ruleset.ts';

/** One weapon in an NPC's hands, with every bonus that does not depend on the foe or the range. */
export interface Armament {
  name: string;
  /** The ordinary weapon that it is a version of. */
  kind: string;
  toHit: number;
  damage: string;
  damageBonus: number;
  ranges?: readonly number[] | undefined;
}

export interface NpcFigures extends SheetView {
  /** The one in hand first. */
  weapons: Armament[];
  /** For defeating them. */
  worth: number;
}

function armamentsOf(play: Play, npc: Character): Armament[] {
  const { catalogue } = play;
  const { melee, missile: aim } = modifiers(catalogue, scoresOf(play, npc));
  const arms = weaponsOf(play, npc).filter(({ item }) => item.kind !== 'gear');
  arms.sort((a, b) => Number(b.stack.equipped ?? false) - Number(a.stack.equipped ?? false));
  return arms.map((weapon) => {
    const { stack, item } = weapon;
    const missile = !item.qualities.includes('melee');
    const name = catalogue.items.get(stack.item).name;
    // An enchantment counts only while its weapon is in hand.
    equip(catalogue, npc, stack);
    const strike = { name, keys: keysOf(play, weapon), missile, attackBonus: 0, damageBonus: 0, weapon: stack };
    const skill = missile ? aim + (featuresOf(catalogue, npc).missileBonus ?? 0) : melee;
    return {
      name,
      kind: item.name,
      toHit: skill + bonusTo(play, npc, 'attack', { strike }),
      damage: item.damage ?? '0',
      damageBonus: (missile ? 0 : melee) + bonusTo(play, npc, 'damage', { strike }),
      ranges: missile ? item.ranges : undefined,
    };
  });
}

/** Every derived number, asked of the rules themselves in a game of its own that holds nobody else. */
export function figuresOf(catalogue: Catalogue, npc: Character): NpcFigures {
  const nowhere = { title: npc.name, town: { name: 'Town' }, content: {}, levels: [] };
  const play = startPlay(catalogue, nowhere, { seed: '', ruleset: DEFAULT_RULESET, stocksItself: false });
  return { ...characterSheet(play, npc), weapons: armamentsOf(play, structuredClone(npc)), worth: xpOf(play, npc) };
}
