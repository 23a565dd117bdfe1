import { isHostile } from '../../crawl/dungeon/level.ts';
import type { EncounterView, Talent } from '../../crawl/views/encounter-view.ts';
import { md } from '../markdown.ts';
import type { Button, Message } from '../message.ts';
import { common } from '../words.ts';

const BAITS = { food: 'Drop food', treasure: 'Drop coins', oil: 'Fire oil' };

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

function fleeButton({ baits, stance, threatening }: EncounterView): Button {
  if (!threatening || !isHostile(stance)) return { label: 'Back away', command: 'flee' };
  return { label: 'Flee', command: baits.length > 0 ? 'pick-flight' : 'flee' };
}

export function flightChoices({ baits }: EncounterView, scene: number): Message {
  return {
    title: 'Leave something behind?',
    text: md`The whole party runs. Coins may stop a pursuer that can think, food one that cannot, and burning oil either.`,
    tone: 'battle',
    buttons: [
      { label: 'Just run', command: 'flee', style: 'primary', scene },
      ...baits.map((drop) => ({ label: BAITS[drop], command: 'flee', options: { drop }, scene })),
    ],
  };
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
    fleeButton(encounter),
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

export function fireChoices(encounter: EncounterView, scene: number): Message {
  return {
    title: 'Which fire?',
    text: md`What is thrown is used up, and burns for a second round.`,
    tone: 'battle',
    buttons: burnButtons(encounter).map((button) => ({ ...button, scene })),
  };
}

export function areAllDown({ groups }: EncounterView): boolean {
  return groups.length > 0 && groups.every(({ members }) => members.every(({ health }) => health === 'down'));
}

/** Foes that are down and not dead have shrugged off steel, so fire is the thing to try first. */
export function finishingButtons(encounter: EncounterView): Button[] {
  return areAllDown(encounter) ? burnButtons(encounter) : [];
}

export function battleButtons(encounter: EncounterView): Button[] {
  const finishing = finishingButtons(encounter);
  if (finishing.length > 0) return [...finishing, ...attackButtons(encounter, 'secondary'), fleeButton(encounter)];
  return [
    ...attackButtons(encounter),
    ...talentButtons(encounter),
    ...(encounter.fire.length > 1 ? [{ label: 'Use fire', command: 'pick-fire' }] : burnButtons(encounter)),
    { label: 'Hold', command: 'hold' },
    ...(encounter.threatening ? [{ label: 'Withdraw', command: 'withdraw' }] : []),
    fleeButton(encounter),
  ];
}
