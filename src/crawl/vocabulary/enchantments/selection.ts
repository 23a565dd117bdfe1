import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { alliesOf, frontage, groupOf, isPressed } from '../../battle/ranks.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { canAct } from '../../powers/conditions.ts';
import { defineStep } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { aimAt, runSteps } from '../../powers/run-steps.ts';

const WIDEST_RANK = 3;

/** The steps under whichever option its user picked from `choose`. A monster takes the first. */
export const chosen = defineStep(
  'chosen',
  ({ steps }) => z.record(z.string(), steps),
  (casting, options) => {
    const branches = Object.entries(options);
    const [, picked = []] = branches.find(([option]) => option === casting.chosen) ?? branches[0] ?? [];
    runSteps(casting, picked);
  },
);

/** The steps under `several` for up to `count` of the target's group, or under `one` if it is alone or `one` was chosen. */
export const oneOrSeveral = defineStep(
  'oneOrSeveral',
  ({ steps }) => z.strictObject({ among: matchSchema, count: amountSchema.optional(), one: steps, several: steps }),
  (casting, { among, count, one, several }) => {
    const { play, targets } = casting;
    const [first] = targets;
    if (!first) return;
    const band = new Set([first, ...(groupOf(play, first)?.members ?? play.game.party)]);
    const open = [...band].filter((other) => (other === first || canAct(play, other)) && matches(play, other, among));
    if (casting.chosen === 'one' || open.length === 1) {
      runSteps({ ...casting, targets: open.filter((other) => other === first || casting.chosen !== 'one') }, one);
      return;
    }
    const together = { ...casting };
    aimAt(together, open.slice(0, count ? rollAmount(casting, count) : undefined));
    runSteps(together, several);
  },
);

/** Keeps one target from each rank, for so many ranks. */
export const inLine = defineStep(
  'inLine',
  () => z.strictObject({ ranks: z.int().positive() }),
  (casting, { ranks }) => {
    const width = Math.min(frontage(casting.play), WIDEST_RANK);
    casting.targets = casting.targets.filter((_, index) => index % width === 0).slice(0, ranks);
  },
);

/** Keeps the targets that no enemy stands toe to toe with. */
export const outOfMelee = defineStep(
  'outOfMelee',
  () => z.literal(true),
  (casting) => {
    casting.targets = casting.targets.filter((target) => !isPressed(casting.play, target));
  },
);

/** One shot, and `more` for every so many `levels` past the first. When a target falls, the next on its side is shot. */
export const volley = defineStep(
  'volley',
  ({ steps }) => z.strictObject({ more: z.int().min(0).max(10), levels: z.int().positive(), each: steps }),
  (casting, { more, levels, each }) => {
    const { play, casterLevel = 1 } = casting;
    const [first] = casting.targets;
    if (!first) return;
    const marks = [first, ...(groupOf(play, first)?.members ?? []), ...alliesOf(play, first)];
    for (let shots = 1 + more * Math.floor((casterLevel - 1) / levels); shots > 0; shots--) {
      const shot = { ...casting };
      aimAt(shot, marks.filter(isAlive).slice(0, 1));
      runSteps(shot, each);
    }
  },
);

/** The steps under `do` once blows have been struck, and otherwise those under `else`. */
export const inBattle = defineStep(
  'inBattle',
  ({ steps }) => z.strictObject({ do: steps.default([]), else: steps.default([]) }),
  (casting, branches) => runSteps(casting, casting.play.game.encounter?.round ? branches.do : branches.else),
);
