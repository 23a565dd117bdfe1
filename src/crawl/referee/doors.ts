import { type Choice, choose, numbered } from '../choose.ts';
import { layoutOf, type Place } from '../dungeon/layout.ts';
import type { Level } from '../dungeon/level.ts';
import { doorState, hasYielded, isKnown, isOpen } from '../explore/door-state.ts';
import { type DoorWay, doorsHere } from '../explore/exits.ts';
import { noteLandmark } from '../explore/landmarks.ts';
import { exploredAt, here, levelOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { DoorPosition } from './events.ts';
import { chooseRoom } from './keyed-rooms.ts';

interface AnyDoor {
  level: Level;
  way: DoorWay;
  label: string;
}

function doorsOf({ ways }: Place): Choice<DoorWay>[] {
  return ways.flatMap(({ door, ...way }) => {
    if (!door) return [];
    const label = door.name ?? `${way.direction} ${door.secret ? 'secret door' : door.kind}`;
    return { label, aliases: [way.direction], value: { ...way, door } };
  });
}

/** The doors of a room, or those that the party is at. Secret ones are among them. */
export function doorChoices(play: Play, room?: string): Choice<AnyDoor>[] {
  const chosen = room === undefined ? undefined : chooseRoom(play, room);
  const level = chosen?.level ?? levelOf(play);
  const doors = chosen
    ? doorsOf(layoutOf(level).squareAt(chosen.cell).place)
    : [
        ...doorsHere(play).map((door) => ({ ...door, value: door.value.doorway })),
        ...doorsOf(here(play)).filter(({ value }) => !isKnown(play, value)),
      ];
  return numbered(doors).map(({ value, ...door }) => ({ ...door, value: { level, way: value, label: door.label } }));
}

/** Locks and swollen frames are part of the level, so the level changes with them. */
function refit(play: Play, { level, way }: AnyDoor, position: DoorPosition): void {
  const fittings = {
    open: undefined,
    locked: position === 'locked' || undefined,
    stuck: position === 'stuck' || undefined,
  };
  play.revise({ ...level, doors: level.doors.map((door) => (door === way.door ? { ...door, ...fittings } : door)) });
}

/** The party is told only what it would see or hear from where it stands. */
export function setDoor(play: Play, options: { state: DoorPosition; which?: string; room?: string }): void {
  const { state: position, which, room } = options;
  const door = choose({ what: 'door', option: 'which' }, which, doorChoices(play, room));
  const { level, way, label } = door;
  const { game } = play;
  const open = position === 'open';
  const onThisLevel = game.position?.level === level.id;
  const [wasOpen, yielded] = [isOpen(play, way, level.id), hasYielded(play, way, level.id)];
  const { found, trap, known, tried, spiked } = doorState(play, way.key, level.id);
  const stillKnown = known === position ? known : undefined;

  exploredAt(play, level.id).doors[way.key] = {
    open,
    found: found ?? (open && way.door.secret ? true : undefined),
    opened: open || (yielded && position === 'shut') || undefined,
    // A trap that has had its chance is not set again by locking the door.
    trap: yielded ? 'gone' : trap,
    known: stillKnown,
    tried,
  };
  if (onThisLevel && game.ajar === way.key) game.ajar = undefined;
  refit(play, door, position);

  const inSight = onThisLevel && doorsHere(play).find(({ value }) => value.doorway.key === way.key);
  const noticeable = known !== stillKnown || spiked || (yielded && position !== 'shut' && !open);
  const how = open !== wasOpen ? (open ? 'opens' : 'shuts') : noticeable && 'gives';
  if (inSight && how) play.tell({ type: 'door-stirred', what: inSight.label, how });
  if (inSight && open && way.door.secret) noteLandmark(play, here(play));
  play.tell({ type: 'door-set', what: label, position }, 'referee');
}
