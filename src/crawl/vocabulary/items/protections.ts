import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { TURN } from '../../../rules/time.ts';
import { alliesOf, areOpposed, frontage, groupOf } from '../../battle/ranks.ts';
import { hiddenCheck } from '../../hidden-check.ts';
import { named } from '../../named.ts';
import { everyone } from '../../party.ts';
import type { Bearer } from '../../play.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { afflict, hasCondition } from '../../powers/conditions.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema, overlap } from '../../powers/match.ts';
import { thingOf } from '../../things/thing.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { wardsOff } from '../enchantments/wards.ts';
import { markOnce } from '../monsters/aura.ts';
import { reveal } from './guises.ts';

/** Takes a charge from the item, if it has one left, which shows what it is. */
function discharge(bearer: Bearer): boolean {
  const { play, stack } = bearer;
  if (!stack?.charges) return false;
  reveal(bearer);
  if (--stack.charges === 0) play.tell({ type: 'spent', name: thingOf(play.catalogue, stack).name });
  return true;
}

/** For a charge, whatever has one of these keys passes its wearer by. */
export const absorbs = defineTrait(
  'absorbs',
  () => oneOrMore(z.string()),
  (keys) => ({ resists: (bearer, casting) => overlap(keys, casting.keys) && discharge(bearer) }),
);

/** For a charge, an enemy's spell aimed at its wearer is aimed at the caster instead. */
export const turnsSpells = defineTrait(
  'turnsSpells',
  () => z.literal(true),
  () => ({
    deflects(bearer, casting) {
      const { play, self } = bearer;
      const { by, source } = casting;
      if (!by || !areOpposed(play, by, self) || !play.catalogue.spells.find(source) || !discharge(bearer)) return;
      play.tell({ type: 'spell-turned', who: named(self), caster: named(by) });
      Object.assign(casting, { by: self, aimed: by.id, targets: [by] });
    },
  }),
);

const WIDEST_RANK = 3;

/** In a fight, the others in its rank have these traits. */
export const shelters = defineTrait(
  'shelters',
  ({ traits }) => traits,
  (grants) => ({
    roundStarts({ play, self, source }) {
      const side = (groupOf(play, self)?.members ?? play.game.party).filter(isAlive);
      const width = Math.min(frontage(play), WIDEST_RANK);
      const start = Math.floor(side.indexOf(self) / width) * width;
      const sheltered = { kind: 'sheltered', source, grants, hidden: true, until: play.game.clock + 1 } as const;
      for (const ally of side.slice(start, start + width)) if (ally !== self) afflict(play, ally, sheltered);
    },
  }),
);

/** Foes notice it only so often in an encounter. Attacking gives it away, and it cannot hide again for a turn. */
export const blendsIn = defineTrait(
  'blendsIn',
  () => z.strictObject({ noticed: z.int().min(0), in: z.int().positive() }),
  (odds) => {
    const hide = ({ play, self }: Bearer): void => {
      if (hasCondition(play, self, 'exposed') || !markOnce(play, self, 'looked-for')) return;
      const purpose = `${self.name} is noticed`;
      if (!hiddenCheck(play, { purpose, needs: odds.noticed, sides: odds.in }).passed) markOnce(play, self, 'hiding');
    };
    return {
      met: hide,
      roundStarts: hide,
      strikes: ({ play, self }) =>
        void afflict(play, self, { kind: 'exposed', hidden: true, until: play.game.clock + TURN }),
    };
  },
);

/** Acts as `wardsOff` against the first so many of each sort of foe, and is broken likewise. Set by `circle`. */
export const shutsOut = defineTrait(
  'shutsOut',
  () => z.array(z.strictObject({ from: matchSchema, most: z.int().optional() })),
  (sorts) => {
    const ward = wardsOff.bind({ from: sorts.map(({ from }) => from), broken: true });
    return {
      strikes: ward.strikes,
      foils(bearer, attacker, strike) {
        const { play, self } = bearer;
        const enemies = everyone(play).filter((other) => areOpposed(play, self, other));
        const barred = sorts.flatMap(({ from, most }) =>
          enemies.filter((foe) => matches(play, foe, from)).slice(0, most),
        );
        return barred.includes(attacker) && (ward.foils?.(bearer, attacker, strike) ?? false);
      },
    };
  },
);

/** One ward for the user's whole side, which keeps so many of each sort of creature, or all, from striking in melee. */
export const circle = defineStep(
  'circle',
  () =>
    durationSchema.extend({
      kind: z.string().min(1),
      bars: oneOrMore(z.strictObject({ from: matchSchema, most: amountSchema.optional() })),
    }),
  (casting, { kind, bars, ...duration }) => {
    const { play, by, source, casterLevel } = casting;
    const grants = {
      shutsOut: bars.map(({ from, most }) => ({ from, most: most ? rollAmount(casting, most) : undefined })),
    };
    const until = endOf(casting, duration);
    for (const ally of by ? alliesOf(play, by) : []) afflict(play, ally, { kind, source, casterLevel, until, grants });
  },
);
