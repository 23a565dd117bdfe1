import type { Creature } from '../rules/creature.ts';
import { type Check, check, type Stream } from '../rules/dice/stream.ts';
import { named } from './named.ts';
import type { Play } from './play.ts';

interface HiddenCheck {
  purpose: string;
  needs: number;
  sides?: number;
  who?: Creature;
  stream?: Stream;
}

/** A roll behind the referee's screen. It shows only in the referee's log. */
export function hiddenCheck(play: Play, { purpose, needs, sides = 6, who, stream }: HiddenCheck): Check {
  const roll = check(stream ?? play.dice.stream('hidden'), needs, sides);
  play.tell({ type: 'hidden-roll', purpose, who: who && named(who), roll }, 'referee');
  return roll;
}
