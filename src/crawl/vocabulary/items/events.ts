import type { Named } from '../../named.ts';

export type ItemEvent =
  | { type: 'curse-took-hold'; who: Named; item: string }
  | { type: 'curse-let-go'; who: Named; item: string }
  | { type: 'potions-mixed'; who: Named }
  | { type: 'alignment-changed'; who: Named; alignment: string }
  | { type: 'prime-rerolled'; who: Named; score: string; value: number }
  | { type: 'item-vanished'; who: Named; item: string }
  | { type: 'disenchanted'; who: Named; item: string }
  | { type: 'devoured'; who: Named }
  | { type: 'spell-turned'; who: Named; caster: Named }
  | { type: 'spells-stored'; spells: string[] }
  | { type: 'quenched' }
  | { type: 'imprisoned'; who: Named };
