import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { findEffect, removeEffects } from '../../../rules/effects.ts';
import { groupOf, opponentsOf } from '../../battle/ranks.ts';
import { meleeAttack } from '../../battle/weapon-attack.ts';
import { meleeWeaponOf } from '../../battle/weapons.ts';
import { scoreFoes } from '../../encounter/spoils.ts';
import { named } from '../../named.ts';
import { everyone } from '../../party.ts';
import type { Bearer } from '../../play.ts';
import { endEffects, hasCondition } from '../../powers/conditions.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { overlap } from '../../powers/match.ts';
import { FOR_THIS_FIGHT, markOnce } from './aura.ts';

/** A beaten foe leaves the fight alive. It earns its experience, and lets go of whoever it held. */
function quit({ play, self }: Bearer, text: string): void {
  const { encounter, effects } = play.game;
  const group = groupOf(play, self);
  if (!encounter || !group) return;
  self.hp = 1;
  play.tell({ type: 'tale', text, user: named(self) });
  scoreFoes(play, encounter, [self]);
  group.members = group.members.filter((member) => member !== self);
  for (const other of everyone(play)) {
    endEffects(play, other, ({ heldBy }) => heldBy === self.id);
  }
  removeEffects(effects, ({ on }) => on === self.id);
}

/** At 0 hit points it gets away instead of dying, unless the blow has one of these keys. */
export const escapes = defineTrait(
  'escapes',
  () => z.strictObject({ tell: z.string().max(300), unless: oneOrMore(z.string()).default([]) }),
  ({ tell, unless }) => ({
    hurt(bearer, blow) {
      if (bearer.self.hp === 0 && !overlap(unless, blow.keys)) quit(bearer, tell);
    },
  }),
);

const PULLING_BLOWS = 'pulling-blows';
const BRUISED = 'bruised';
const SUBDUING_BLOW = { ...FOR_THIS_FIGHT, does: { aim: 'foe', steps: [{ subdue: true }] } };

/** A melee attack with the flat of the user's weapon, which counts as such only against what is `subduable`. */
export const subdue = defineStep(
  'subdue',
  () => z.literal(true),
  ({ play, by, targets: [target] }) => {
    if (by?.kind !== 'character' || !target) return;
    markOnce(play, by, PULLING_BLOWS);
    meleeAttack(play, by, target, meleeWeaponOf(play, by));
    removeEffects(play.game.effects, ({ kind }) => kind === PULLING_BLOWS);
  },
);

/** Its enemies can strike to subdue. That damage is counted apart, and it yields when it equals the hit points left. */
export const subduable = defineTrait(
  'subduable',
  () => z.literal(true),
  () => {
    const offer = ({ play, self }: Bearer): void => {
      if (!groupOf(play, self)) return;
      for (const enemy of opponentsOf(play, self)) {
        if (enemy.kind === 'character') markOnce(play, enemy, 'subduing-blow', SUBDUING_BLOW);
      }
    };
    return {
      mustered: offer,
      met: offer,
      hurt(bearer, { by }, amount) {
        const { play, self } = bearer;
        const pulled = by !== undefined && hasCondition(play, by, PULLING_BLOWS);
        if (pulled) markOnce(play, self, BRUISED);
        const bruises = findEffect(play.game.effects, self.id, BRUISED);
        if (!bruises || (!pulled && !isAlive(self))) return;
        if (self.hp <= (bruises.count ?? 0)) quit(bearer, '{user} lowers its head, and yields.');
        else if (pulled) {
          self.hp += amount;
          bruises.count = (bruises.count ?? 0) + amount;
        }
      },
    };
  },
);
