import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { advanceGroup } from '../../battle/movement.ts';
import { feetRun, groupOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import type { Bearer } from '../../play.ts';
import { canAct, hasCondition } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { type Group, MELEE } from '../../state/encounter.ts';
import { speedOf } from '../../stats.ts';
import { isOnslaught } from './attacks.ts';
import type { MonsterEvent } from './events.ts';

const CHARGE = 60;
const BLINKED = 'blinked';

function spring({ play, self }: Bearer, group: Group, how: Extract<MonsterEvent, { type: 'sprang' }>['how']): void {
  group.distance = MELEE;
  play.tell({ type: 'sprang', who: named(self), how });
}

export function hasCharged({ play, self }: Bearer): boolean {
  return feetRun(play, self) >= CHARGE - MELEE;
}

/** From 60' or more it reaches melee at a run, and the attacks of these names deal double damage. */
export const charge = defineTrait(
  'charge',
  () => z.strictObject({ with: oneOrMore(z.string()) }),
  ({ with: names }) => ({
    acts(bearer, intended) {
      const { play, self } = bearer;
      const hasRoom = ({ distance }: Group): boolean => distance >= CHARGE && distance - MELEE <= speedOf(play, self);
      const group = groupOf(play, self);
      if (!group || !isOnslaught(intended) || !hasRoom(group)) return intended;
      const carryOut = (): void => {
        // The party may have come too near since it lowered its head.
        if (hasRoom(group)) {
          group.ran = group.distance - MELEE;
          spring(bearer, group, 'charge');
        } else if (!group.ran) advanceGroup(play, group);
        intended.carryOut();
      };
      return { ...intended, closes: false, carryOut };
    },
    strikes(bearer, strike) {
      if (names.includes(strike.name) && hasCharged(bearer)) strike.multiplier = 2;
    },
  }),
);

/** It leaps the last so many feet into melee or, with `ambush`, drops on a surprised party from any distance. */
export const springs = defineTrait(
  'springs',
  () => z.union([z.int().positive(), z.literal('ambush')]),
  (reach) => ({
    acts(bearer, intended) {
      const { play, self } = bearer;
      const group = groupOf(play, self);
      if (!group || group.distance <= MELEE || !isOnslaught(intended)) return intended;
      if (reach === 'ambush' && play.game.encounter?.surprised !== 'party') return intended;
      const carryOut = (): void => {
        const gap = group.distance - MELEE;
        if (gap > 0 && (reach === 'ambush' || gap <= reach))
          spring(bearer, group, reach === 'ambush' ? 'drop' : 'leap');
        intended.carryOut();
      };
      return { ...intended, closes: reach !== 'ambush', carryOut };
    },
  }),
);

/** It teleports into melee from any distance, and once it has attacked is out of reach of blows until the next round. */
export const blinks = defineTrait(
  'blinks',
  () => z.literal(true),
  () => ({
    acts(bearer, intended) {
      const { play, self } = bearer;
      if (!isOnslaught(intended)) return intended;
      const carryOut = (): void => {
        const group = groupOf(play, self);
        if (group && group.distance > MELEE) spring(bearer, group, 'blink');
        intended.carryOut();
        play.game.effects.push({ kind: BLINKED, on: self.id, until: play.game.clock + 1, hidden: true });
      };
      return { ...intended, closes: !groupOf(play, self), carryOut };
    },
    foils({ play, self }, attacker, { missile }) {
      if (missile || !canAct(play, self) || !hasCondition(play, self, BLINKED)) return false;
      play.tell({ type: 'blinked-away', who: named(self), from: named(attacker) });
      return true;
    },
  }),
);

/** When its morale breaks, it goes this many feet at a bound. */
export const bolts = defineTrait(
  'bolts',
  () => z.int().positive(),
  (bound) => ({ speed: ({ play, self }, feet) => (groupOf(play, self)?.fleeing ? Math.max(feet, bound) : feet) }),
);

/** It chases whoever runs, whatever its mood, and is not stopped by the baits listed. */
export const relentless = defineTrait(
  'relentless',
  () => z.strictObject({ spurns: oneOrMore(z.enum(['food', 'treasure', 'oil'])).default([]) }),
  ({ spurns }) => ({
    chases: ({ self }) => isAlive(self),
    spurns: (_bearer, bait) => spurns.some((spurned) => spurned === bait),
  }),
);
