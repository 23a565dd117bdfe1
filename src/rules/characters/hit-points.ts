import type { ClassLevel } from '../catalogue/character-class.ts';

/** Constitution adds to each die, which is worth at least 1, and never to the flat points. */
export function rollHitPoints({ count, flat }: ClassLevel['hitDice'], rollDie: () => number, bonus: number): number {
  let total = flat;
  for (let rolled = 0; rolled < count; rolled++) total += Math.max(1, rollDie() + bonus);
  return total;
}
