import type { Creature } from '../../rules/creature.ts';
import type { Cue } from '../dungeon/story.ts';
import { here, levelOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { isReady, progressOf } from './progress.ts';
import { actsOnTheSpot, type Listener, scriptOf } from './script.ts';

// The few things that no event or lasting state records are noted here as they happen, for `unfold` to answer.

function listenersFor(play: Play, cue: Cue): Listener[] {
  return scriptOf(play.setting)?.listenersFor(cue) ?? [];
}

function note(play: Play, cue: Cue): void {
  if (listenersFor(play, cue).length > 0) play.tell({ type: 'cue', cue }, 'referee');
}

/** Stopping for a trigger that shows nothing would give it away. */
function isWorthStoppingFor(listener: Listener): boolean {
  return listener.does !== 'fire' || (!!listener.trigger.beat && !listener.trigger.repeats) || actsOnTheSpot(listener);
}

/** The cues of crossing into a dungeon or on to a level, which come before the place is described. */
export function noteCrossing(play: Play): void {
  if (!play.setting.story) return;
  const progress = progressOf(play);
  const { id, dungeon } = levelOf(play);
  if (progress.level === id) return;
  if (play.levels.get(progress.level ?? '')?.dungeon !== dungeon) note(play, { type: 'enter-dungeon', dungeon });
  note(play, { type: 'enter-level', level: id });
  progress.level = id;
}

function roomCue(play: Play): Cue | undefined {
  const room = play.setting.story && here(play).room;
  return room && { type: 'enter-room', level: levelOf(play).id, room: room.key };
}

/** Whether a walk should end here because of what is about to happen. */
export function storyHalts(play: Play): boolean {
  if (!play.setting.story) return false;
  const room = roomCue(play);
  const halts = (cue: Cue, matters: (listener: Listener) => boolean): boolean =>
    listenersFor(play, cue).some((listener) => matters(listener) && isReady(play, listener));
  return (
    play.told.some(({ event }) => event.type === 'cue' && halts(event.cue, actsOnTheSpot)) ||
    (!!room && halts(room, isWorthStoppingFor))
  );
}

export function noteRoom(play: Play): void {
  const cue = roomCue(play);
  if (cue) note(play, cue);
}

export function noteDefeat(play: Play, foe: Creature): void {
  if (!foe.template || listenersFor(play, { type: 'defeat', monster: foe.template }).length === 0) return;
  progressOf(play).beaten.push(foe.template);
}
