import { z } from 'zod';
import type { Creature } from '../../../rules/creature.ts';
import { check } from '../../../rules/dice/stream.ts';
import { inReachOf, opponentsOf } from '../../battle/ranks.ts';
import { named } from '../../named.ts';
import { firstHolding } from '../../party.ts';
import type { Bearer, Play } from '../../play.ts';
import { afflict, canAct, hasCondition } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { inflict } from '../../powers/run-steps.ts';
import { hasInfravision, isLit } from '../../time/light.ts';
import { tool } from '../core/equipment.ts';
import { enemiesNear, FOR_THIS_FIGHT, markOnce } from './aura.ts';

const LOOKING_AWAY = 'looking-away';
const USING_A_MIRROR = 'using-a-mirror';

function sees(play: Play, creature: Creature): boolean {
  const eyesOpen = canAct(play, creature) || hasCondition(play, creature, 'paralysed');
  return eyesOpen && !hasCondition(play, creature, 'blind') && (isLit(play) || hasInfravision(play, creature));
}

function hasMirror(play: Play, creature: Creature): boolean {
  if (creature.kind !== 'character' || !isLit(play)) return false;
  return firstHolding(play, (item) => tool.of(item) === 'mirror', [creature]) !== undefined;
}

/**
 * Steps that befall whoever first sees it: all who are surprised, or else those in melee or within so many feet.
 * From then on its enemies use a mirror or look away, and a mirror in melee may show it its own face.
 */
export const gaze = defineTrait(
  'gaze',
  ({ steps }) =>
    z.strictObject({
      feet: z.int().positive().optional(),
      keys: oneOrMore(z.string()).default([]),
      steps,
      averted: z.strictObject({ attack: z.int(), ac: z.int() }),
      mirror: z.strictObject({ attack: z.int().default(0), seesItselfInSix: z.int().min(0).max(6) }),
    }),
  ({ feet, keys, steps, averted, mirror }) => {
    function firstSight(bearer: Bearer): void {
      const { play, self, source } = bearer;
      const enemies = opponentsOf(play, self);
      const offGuard = play.game.encounter?.surprised === 'party' && !play.game.party.includes(self);
      const near = (offGuard ? enemies : enemiesNear(bearer, feet)).filter((enemy) => sees(play, enemy));
      if (near.length === 0 || !sees(play, self)) return;
      const unwary = enemies.filter((enemy) => markOnce(play, enemy, `wary-of-${source}`));
      const caught = near.filter((enemy) => unwary.includes(enemy));
      if (caught.length > 0) play.tell({ type: 'met-gaze', of: named(self), who: caught.map(named) });
      inflict(bearer, caught, steps, ['gaze', ...keys]);
      for (const enemy of unwary.filter((one) => sees(play, one))) {
        const [kind, penalties] = hasMirror(play, enemy)
          ? [USING_A_MIRROR, { attack: mirror.attack }]
          : [LOOKING_AWAY, averted];
        const grants = { ...FOR_THIS_FIGHT, bonus: { ...penalties, against: { is: source } } };
        afflict(play, enemy, { kind, source, grants });
      }
    }

    return {
      // The sides may close in the middle of a round.
      strikes: firstSight,
      foils(bearer, attacker) {
        firstSight(bearer);
        return !canAct(bearer.play, attacker);
      },
      roundStarts(bearer) {
        const { play, self } = bearer;
        firstSight(bearer);
        if (!sees(play, self)) return;
        const shown = inReachOf(play, self).some((foe) => canAct(play, foe) && hasCondition(play, foe, USING_A_MIRROR));
        if (!shown || !check(play.dice.stream('combat'), mirror.seesItselfInSix, 6).passed) return;
        play.tell({ type: 'saw-itself', who: named(self) });
        inflict(bearer, [self], steps, ['gaze', ...keys]);
      },
    };
  },
);
