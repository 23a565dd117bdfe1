import type { GameEvent } from '../../src/crawl/events.ts';
import type { Play } from '../../src/crawl/play.ts';
import { flameOf, kindlings, lightOf } from '../../src/crawl/time/light.ts';
import { lightSource } from '../../src/crawl/vocabulary/core/equipment.ts';
import { TURN } from '../../src/rules/time.ts';

// Feet in a turn: the most laden on new ground, halved by hunger, and the unladen hasted on known ground.
const [SLOWEST, FASTEST] = [15, 720];
/** No event gives the length of a walk to the stairs, so this stands for it. */
const ACROSS_A_ROOM = 100;

/** The fewest and the most rounds that an event stands for. An action of a turn swallows a part-used one. */
function roundsOf(event: GameEvent): [least: number, most: number] {
  const turns = (count: number): [number, number] => [Math.max(0, (count - 1) * TURN + 1), count * TURN];
  switch (event.type) {
    case 'round':
    case 'spoke':
    case 'waited':
      return [1, 1];
    case 'chase':
      return [event.rounds, event.rounds];
    case 'rested':
    case 'searched':
    case 'slept':
      return turns(event.turns);
    case 'walked':
      return [Math.floor((event.feet * TURN) / FASTEST), Math.ceil((event.feet * TURN) / SLOWEST)];
    case 'took-stairs':
      return [0, (ACROSS_A_ROOM * TURN) / SLOWEST];
    case 'feat':
    case 'scroll-read':
    case 'unreadable':
      return [0, 1];
    case 'forced':
      return [0, event.tries.length * TURN];
    case 'listened':
    case 'checked-for-traps':
    case 'disarmed':
    case 'picked':
    case 'smashed':
    case 'took':
      return [0, TURN];
    default:
      return [0, 0];
  }
}

/** The clock must have moved by as much as the events say, with each encounter that ended rounded up to a turn. */
export function auditTime(before: Play, events: readonly GameEvent[], after: Play): string[] {
  const met = events.filter(({ type }) => type === 'met').length;
  const ended = met + Number(Boolean(before.game.encounter)) - Number(Boolean(after.game.encounter));
  const spans = events.map(roundsOf);
  const least = spans.reduce((sum, [rounds]) => sum + rounds, 0);
  const most = spans.reduce((sum, [, rounds]) => sum + rounds, ended * TURN);
  const passed = after.game.clock - before.game.clock;
  return passed < least || passed > most ? [`${passed} rounds passed, but the events make it ${least} to ${most}`] : [];
}

/** A flame lasts exactly as long as what was lit, one after another, and nobody sits in the dark with a torch to spare. */
export function auditLight(before: Play, events: readonly GameEvent[], after: Play): string[] {
  const { clock, position, habits, effects } = after.game;
  const [was, is] = [flameOf(before)?.until, flameOf(after)?.until];
  const lit = events.flatMap((event) => {
    const item = event.type === 'lit' && after.catalogue.items.all.find(({ name }) => name === event.source);
    return item ? (lightSource.of(item)?.turns ?? 0) * TURN : [];
  });
  const burning = lit.reduce((sum, rounds) => sum + rounds, 0);
  const due = (was ?? before.game.clock) + burning;
  const told = (type: GameEvent['type']) => events.some((event) => event.type === type);
  const magical = [before, after].some((play) => lightOf(play)?.kind === 'light');
  const faults = [
    ...effects
      .filter(({ until = clock + 1, on }) => until <= clock && on === 'party')
      .map(({ kind }) => `${kind} has outlasted its time`),
    !position && is !== undefined && 'a flame is burning in town',
    is !== undefined &&
      (was === undefined || magical ? is < due : is !== due) &&
      `the flame lasts until ${is}, not ${due}`,
    position && was !== undefined && is === undefined && !told('light-out') && 'the flame went out unannounced',
    position && was !== undefined && is === undefined && due > clock && `the flame went out before ${due}`,
    position &&
      habits.light &&
      !lightOf(after) &&
      lightOf(before) &&
      !told('took') &&
      kindlings(after).length > 0 &&
      'the next light was not lit',
  ];
  return faults.filter((fault) => typeof fault === 'string');
}
