import type { ExitView, FixtureView, SurroundingsView } from '../../crawl/views/surroundings-view.ts';
import type { Button, Menu } from '../message.ts';
import { counted } from '../words.ts';

const HEADINGS = { onward: 'Explore onward', town: 'Go to town' };

function tamperButtons({ label, canPick, canDisarm }: FixtureView): Button[] {
  const options = { which: label };
  return [
    ...(canDisarm ? [{ label: `Disarm ${label}`, command: 'disarm', options }] : []),
    ...(canPick ? [{ label: `Pick ${label}`, command: 'pick', options }] : []),
  ];
}

function exitButtons({ name: label, direction, door, unexplored, putOff, leadsTo }: ExitView): Button[] {
  const style = unexplored && !putOff ? 'primary' : 'secondary';
  if (!door) {
    const wording = leadsTo === 'town' ? 'Go to town' : direction ? `Go ${direction}` : `Take ${label}`;
    return [{ label: wording, command: 'go', options: { where: label }, style }];
  }
  const options = { which: label };
  if (door.known === 'locked') return tamperButtons(door);
  const opening =
    door.known === 'stuck'
      ? { label: `Force ${label}`, command: 'force' }
      : { label: `Open ${label}`, command: 'open door' };
  return [{ ...opening, options, style }, ...tamperButtons(door)];
}

function containerButtons(container: FixtureView): Button[] {
  const { label, known, canInspect } = container;
  const smash = known === 'locked' || undefined;
  return [
    {
      label: `${smash ? 'Smash' : 'Open'} ${label}`,
      command: 'open chest',
      options: { which: label, smash },
      style: 'success',
    },
    ...(canInspect ? [{ label: `Check ${label}`, command: 'search', options: { where: label } }] : []),
    ...tamperButtons(container),
  ];
}

/** Two exits on one wall cannot both be "Go north". */
function toldApart(buttons: Button[]): Button[] {
  const clashes = (button: Button): boolean =>
    buttons.some((other) => other !== button && other.label === button.label);
  return buttons.map((button) => (clashes(button) ? { ...button, label: `Go by ${button.options?.where}` } : button));
}

export function exploringButtons({
  exits,
  containers,
  canTake,
  guarded,
  searchTurns,
  heading,
  wantsRest,
}: SurroundingsView): Button[] {
  const buttons: (Button | false)[] = [
    canTake && !guarded && { label: 'Take', command: 'take', style: 'success' },
    ...(guarded ? [] : containers.flatMap(containerButtons)),
    !!heading && { label: HEADINGS[heading], command: 'go', options: { where: heading }, style: 'primary' },
    ...toldApart(exits.toSorted((a, b) => Number(b.unexplored) - Number(a.unexplored)).flatMap(exitButtons)),
    exits.some(({ door }) => door?.canListen) && { label: 'Listen', command: 'listen' },
    searchTurns > 0 && {
      label: searchTurns > 1 ? `Search (${counted(searchTurns, 'turn')})` : 'Search',
      command: 'search',
    },
    wantsRest && { label: 'Rest', command: 'camp' },
  ];
  return buttons.filter((button) => button !== false);
}

/**
 * A gate's refusal changes nothing, so it is the buttons under it that remember: whichever way the party leaves by
 * them, it puts that exit off until last.
 */
export function turningAway(
  buttons: readonly Button[],
  { exits, landmarks }: SurroundingsView,
  gate: string,
  scene: number,
): Button[] {
  const leaving = buttons.flatMap((button): Button | [] => {
    const where = button.options?.where ?? button.options?.which;
    if (button.command !== 'go' && button.command !== 'open door') return button;
    if (where === gate || where === 'onward') return [];
    return { ...button, command: 'turn-away', options: { where, avoiding: gate } };
  });
  const beckons = ({ unexplored, putOff }: Pick<ExitView, 'unexplored' | 'putOff'>): boolean => unexplored && !putOff;
  const isHere = exits.some((exit) => exit.name !== gate && exit.door?.known !== 'locked' && beckons(exit));
  if (isHere || !landmarks.some(beckons)) return leaving;
  const options = { where: 'onward', avoiding: gate };
  return [{ label: 'Explore elsewhere', command: 'turn-away', options, style: 'primary', scene }, ...leaving];
}

export function placesMenu({ landmarks }: SurroundingsView): Menu {
  const places = landmarks
    .toSorted((a, b) => Number(b.unexplored) - Number(a.unexplored))
    .map(({ label, unexplored }) => ({
      label,
      value: label,
      description: unexplored ? 'Has a way not yet taken' : undefined,
    }));
  const town = { label: 'Town', value: 'town', description: 'Walk out and go home' };
  return {
    placeholder: 'Walk back to…',
    command: 'go',
    fills: 'where',
    entries: places.length > 0 ? [town, ...places] : [],
  };
}
