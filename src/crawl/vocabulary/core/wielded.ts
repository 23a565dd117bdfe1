import { baseOf } from '../../../rules/characters/gear.ts';
import type { Bearer, Strike } from '../../play.ts';

/** A weapon's traits act only on the attacks made with it. Anything else's act on all. */
export function isInPlay({ play, stack }: Bearer, strike: Strike | undefined): boolean {
  if (!stack || strike?.weapon === stack || strike?.ammunition === stack) return true;
  const { kind, damage } = baseOf(play.catalogue, stack);
  return kind !== 'ammunition' && !damage;
}
