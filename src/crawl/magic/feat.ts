import type { Stack } from '../../rules/belongings.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Terms, Usage } from '../vocabulary/core/feats.ts';
import type { FeatKind } from './events.ts';

/** Something a creature can do on purpose other than attack: a spell, an item's power, a breath. */
export interface Feat {
  /** Unique for its user, and stable from an order to its round. */
  key: string;
  kind: FeatKind;
  name: string;
  /** The id of its entry, and the prose that a referee would rule from. */
  source: string;
  text: string;
  /** None when it is the referee's to rule on. */
  usages: readonly Usage[];
  terms: Terms;
  casterLevel?: number;
  spellLevel?: number;
  stack?: Stack;
  /** Its uses for today are gone. */
  exhausted?: boolean;
  spend(): void;
}

export function usesToday(user: Creature, { key }: Pick<Feat, 'key'>): number {
  return user.uses?.[key] ?? 0;
}
