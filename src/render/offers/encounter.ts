import { isHostile } from '../../crawl/dungeon/level.ts';
import type { EncounterView, Talent } from '../../crawl/views/encounter-view.ts';
import type { Button } from '../message.ts';
import { common } from '../words.ts';

const BAITS = { food: 'Flee, dropping food', treasure: 'Flee, dropping coins', oil: 'Flee, firing oil' };

export const TALENTS: Record<Talent, Button> = {
  cast: { label: 'Cast a spell', command: 'pick-spell' },
  use: { label: 'Use an item', command: 'pick-item' },
  turn: { label: 'Turn undead', command: 'turn' },
  hide: { label: 'Hide', command: 'hide' },
};

function talentButtons({ talents }: EncounterView): Button[] {
  return talents.map((talent) => ({ ...TALENTS[talent], style: 'primary' }));
}

/** Adventurers have no kind to be called by, so the first of them stands for the rest. */
function targetOf({ name, members }: EncounterView['groups'][number]): string {
  return members[0] && !members[0].name.startsWith(name) ? members[0].name : name;
}

function labelOf(group: EncounterView['groups'][number]): string {
  if (group.members.length > 1) return common(group.plural);
  return targetOf(group) === group.name ? common(group.name) : targetOf(group);
}

export function attackButtons({ groups }: EncounterView, style: Button['style'] = 'danger'): Button[] {
  return groups.map((group) => ({
    label: `Attack ${labelOf(group)}`,
    command: 'attack',
    options: { target: targetOf(group) },
    style,
  }));
}

function fleeButtons({ baits, stance, threatening }: EncounterView): Button[] {
  const chased = threatening && isHostile(stance);
  const baited = (chased ? baits : []).map((drop) => ({ label: BAITS[drop], command: 'flee', options: { drop } }));
  return [{ label: chased ? 'Flee' : 'Back away', command: 'flee' }, ...baited];
}

export function standoffButtons(encounter: EncounterView): Button[] {
  const { bribe, baits } = encounter;
  return [
    ...attackButtons(encounter),
    ...talentButtons(encounter),
    { label: 'Parley', command: 'parley', style: 'primary' },
    ...(bribe ? [{ label: `Offer ${bribe} gp`, command: 'parley', options: { gold: bribe } }] : []),
    ...(baits.includes('food') ? [{ label: 'Offer food', command: 'parley', options: { food: true } }] : []),
    { label: 'Wait', command: 'hold' },
    ...fleeButtons(encounter),
  ];
}

function burnButtons({ groups, fire }: EncounterView): Button[] {
  const fallen = groups.flatMap(({ members }) => members).find(({ health }) => health === 'down');
  const target = fallen?.name ?? (groups[0] && targetOf(groups[0]));
  return fire.map((weapon) => ({
    label: `Burn with ${common(weapon)}`,
    command: 'attack',
    options: { target, weapon },
    style: fallen ? 'primary' : 'secondary',
  }));
}

/** Foes that are down and not dead have shrugged off steel, so fire is the thing to try first. */
export function finishingButtons(encounter: EncounterView): Button[] {
  const allDown = encounter.groups.every(({ members }) => members.every(({ health }) => health === 'down'));
  return allDown ? burnButtons(encounter) : [];
}

export function battleButtons(encounter: EncounterView): Button[] {
  const finishing = finishingButtons(encounter);
  return [
    ...finishing,
    ...attackButtons(encounter, finishing.length > 0 ? 'secondary' : 'danger'),
    ...talentButtons(encounter),
    ...(finishing.length > 0 ? [] : burnButtons(encounter)),
    { label: 'Hold', command: 'hold' },
    ...(encounter.threatening ? [{ label: 'Withdraw', command: 'withdraw' }] : []),
    ...fleeButtons(encounter),
  ];
}
