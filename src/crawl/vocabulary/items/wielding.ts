import { z } from 'zod';
import { baseOf, mayUse } from '../../../rules/characters/gear.ts';
import { isAlive, isCharacter } from '../../../rules/creature.ts';
import { meleeAttack } from '../../battle/weapon-attack.ts';
import { wield } from '../../battle/weapons.ts';
import { everyone } from '../../party.ts';
import type { Bearer } from '../../play.ts';
import { endEffects, hindrance } from '../../powers/conditions.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { aimAt, runSteps } from '../../powers/run-steps.ts';
import { keepLit } from '../../time/light.ts';
import { bonus } from '../core/bonus.ts';
import { endOwnEffect } from '../enchantments/concentration.ts';

/** A melee attack with the item itself on the foe aimed at, who meets these steps if hit and left alive. */
export const swing = defineStep(
  'swing',
  ({ steps }) => steps,
  (casting, steps) => {
    const { play, by, stack, aimed } = casting;
    const target = everyone(play).find(({ id }) => id === aimed);
    if (!by || !isCharacter(by) || !stack || !target) return;
    if (!mayUse(play.catalogue, by, stack) || hindrance(play, by, 'attack')) return;
    const weapon = { stack, item: baseOf(play.catalogue, stack) };
    wield(play, by, weapon);
    if (!meleeAttack(play, by, target, weapon) || !isAlive(target)) return;
    const rider = { ...casting };
    aimAt(rider, [target]);
    runSteps(rider, steps);
  },
);

/** Ends the effects that the item has put on its user, or if there are none, carries out these steps. */
export const toggle = defineStep(
  'toggle',
  ({ steps }) => steps,
  (casting, steps) => {
    const { play, by, source } = casting;
    const ended = by ? endEffects(play, by, (effect) => effect.source === source) : [];
    if (ended.length === 0) {
      runSteps(casting, steps);
      return;
    }
    if (ended.every(({ hidden }) => hidden)) play.tell({ type: 'quenched' });
    if (play.game.position) keepLit(play);
  },
);

/** The effect that lends it ends once its bearer no longer has the item that it came from. */
export const whileCarried = defineTrait(
  'whileCarried',
  () => z.literal(true),
  () => ({
    tick(bearer) {
      const { play, self, source } = bearer;
      if (isCharacter(self) && self.items.some(({ item, powers }) => item === source || powers?.includes(source)))
        return;
      endOwnEffect(bearer);
      if (play.game.position) keepLit(play);
    },
  }),
);

/** While an effect of the item's own is on its wielder, its blows gain these `keys` and this `bonus`. */
export const roused = defineTrait(
  'roused',
  (references) => z.strictObject({ keys: oneOrMore(z.string()).default([]), bonus: bonus.schema(references) }),
  (terms) => {
    const isRoused = ({ play, self, source }: Bearer): boolean =>
      play.game.effects.some((effect) => effect.on === self.id && effect.source === source);
    const extra = bonus.bind(terms.bonus);
    return {
      bonus: (bearer, stat, situation) => (isRoused(bearer) && extra.bonus?.(bearer, stat, situation)) || 0,
      strikes(bearer, strike) {
        if (isRoused(bearer) && strike.weapon === bearer.stack) strike.keys = [...strike.keys, ...terms.keys];
      },
    };
  },
);
