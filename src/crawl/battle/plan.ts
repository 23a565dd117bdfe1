import { isAlive } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import { bandOf } from '../encounter/sightings.ts';
import { abilitiesOf } from '../magic/feats.ts';
import { memorisedSpells } from '../magic/spell-feats.ts';
import { creatureChoices } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { chooseFoe } from './give-order.ts';
import type { Order } from './orders.ts';
import { groupOf } from './ranks.ts';

type Plan = { name: string; order?: Order };

/** What the referee can have a foe's group do. */
export function planChoices(play: Play, foe: string | undefined): Choice<Plan>[] {
  const creature = chooseFoe(play, foe);
  const feats = [...abilitiesOf(play, creature), ...memorisedSpells(play, creature)].filter((feat) => !feat.exhausted);
  const plans: Plan[] = [
    { name: 'attack', order: { type: 'attack' } },
    { name: 'hold', order: { type: 'hold' } },
    { name: 'flee' },
    ...feats.map(({ name, key }): Plan => ({ name, order: { type: 'feat', feat: key, usage: 0 } })),
  ];
  return plans.map((plan) => ({ label: plan.name, value: plan }));
}

/** Sets a group's action, its target or both, for the coming round. */
export function setPlan(play: Play, options: { foe?: string; action?: string; target?: string }): void {
  const foe = chooseFoe(play, options.foe);
  const group = groupOf(play, foe);
  if (!group) throw new Refusal({ code: 'no-foes' });
  const { name, order } = choose(
    { what: 'action', option: 'action' },
    options.action ?? 'attack',
    planChoices(play, options.foe),
  );
  const victims = creatureChoices(play.game.party.filter(isAlive));
  const target = options.target && choose({ what: 'target', option: 'target' }, options.target, victims).id;
  group.fleeing = order ? undefined : true;
  group.plan = order?.type === 'attack' || order?.type === 'feat' ? { ...order, target } : order;
  play.tell({ type: 'planned', who: bandOf(play, foe, group.members.filter(isAlive).length), order: name }, 'referee');
}
