import type { Named } from '../named.ts';

export type FeatKind = 'spell' | 'item' | 'ability';

export type MagicEvent =
  | { type: 'feat'; who: Named; kind: FeatKind; name: string; on?: Named | string }
  | { type: 'disrupted'; who: Named; name: string }
  | { type: 'nothing-happens' }
  | { type: 'out-of-range'; who: Named; name: string }
  | { type: 'left-to-referee'; name: string; text: string }
  | { type: 'identified'; was: string; name: string }
  | { type: 'unreadable'; who: Named }
  | { type: 'scroll-read'; spells: string[] }
  | { type: 'miscast'; who: Named }
  | { type: 'spent'; name: string }
  /** `hitDice` is absent when the roll affected nothing. */
  | { type: 'turning'; who: Named; roll: number; hitDice?: number };
