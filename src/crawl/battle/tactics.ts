import type { Creature } from '../../rules/creature.ts';
import { isBadlyHurt } from '../../rules/creature.ts';
import { check, pick } from '../../rules/dice/stream.ts';
import { type Feat, usesToday } from '../magic/feat.ts';
import { abilitiesOf } from '../magic/feats.ts';
import { reachOf } from '../magic/reach.ts';
import { memorisedSpells } from '../magic/spell-feats.ts';
import type { Play } from '../play.ts';
import { canAct, hindrance } from '../powers/conditions.ts';
import { matches } from '../powers/match.ts';
import type { Usage } from '../vocabulary/core/feats.ts';
import type { Order } from './orders.ts';
import { alliesOf, engagedFoes, groupOf } from './ranks.ts';

const ATTACK: Order = { type: 'attack' };

function catchesFriends(play: Play, user: Creature, { steps }: Usage): boolean {
  const risky = play.game.ruleset.aoe_friendly_fire && !groupOf(play, user) && engagedFoes(play).length > 0;
  return risky && steps.some((step) => 'area' in step);
}

/** Those on whom a usage would not be wasted. */
function worthwhileTargets(play: Play, user: Creature, usage: Usage): Creature[] {
  const { aim, suits } = usage;
  const suited = (creature: Creature): boolean => !suits || matches(play, creature, suits);
  if (aim === 'patient') return alliesOf(play, user).filter((ally) => isBadlyHurt(ally) && suited(ally));
  if (aim !== 'foe') return suits && suited(user) ? [user] : [];
  if (catchesFriends(play, user, usage) || (usage.peaceful && !suits)) return [];
  return reachOf(play, user, usage).filter((foe) => canAct(play, foe) && suited(foe));
}

/** An order to use a feat well, if there is any such use for it just now. */
function orderToUse(play: Play, user: Creature, feat: Feat): Order | undefined {
  for (const [index, usage] of feat.usages.entries()) {
    const targets = worthwhileTargets(play, user, usage);
    if (targets.length === 0) continue;
    const target = usage.aim === 'party' ? 'party' : pick(play.dice.stream('combat'), targets).id;
    return { type: 'feat', feat: feat.key, usage: index, target };
  }
  return undefined;
}

function isMindedTo(play: Play, user: Creature, feat: Feat): boolean {
  const { chance = 100, first } = feat.terms;
  if (feat.exhausted) return false;
  return (
    chance >= 100 || (first && usesToday(user, feat) === 0) || check(play.dice.stream('combat'), chance, 100).passed
  );
}

/** Reversing a prayer spends the cure or the blessing that the party was counting on, so it takes an order. */
function needsAnOrder(play: Play, caster: Creature, { key, source }: Feat): boolean {
  if (!key.endsWith(':reversed') || groupOf(play, caster)) return false;
  return !caster.memorised?.some(({ spell, reversed }) => spell === source && reversed);
}

/** What a creature does when nobody tells it: its special attacks, then its greatest useful spell, then a plain attack. */
export function sensibleOrder(play: Play, creature: Creature): Order {
  for (const feat of abilitiesOf(play, creature)) {
    const order = isMindedTo(play, creature, feat) && orderToUse(play, creature, feat);
    if (order) return order;
  }
  if (!creature.memorised?.length || hindrance(play, creature, 'cast')) return ATTACK;
  for (const feat of memorisedSpells(play, creature).sort((a, b) => (b.spellLevel ?? 0) - (a.spellLevel ?? 0))) {
    const order = !needsAnOrder(play, creature, feat) && orderToUse(play, creature, feat);
    if (order) return order;
  }
  return ATTACK;
}
