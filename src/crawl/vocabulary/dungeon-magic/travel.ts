import { z } from 'zod';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { groupOf } from '../../battle/ranks.ts';
import { checkWipe, leaveEncounter } from '../../encounter/end.ts';
import { scoreFoes } from '../../encounter/spoils.ts';
import { endUpAt } from '../../explore/arrive.ts';
import { noteIfWorthReturning } from '../../explore/landmarks.ts';
import type { Stop } from '../../explore/route.ts';
import { hasWayHome } from '../../explore/way-home.ts';
import { here, placeState, squareAt } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Casting, Play } from '../../play.ts';
import { defineAim, defineStep } from '../../powers/define.ts';
import { runSteps } from '../../powers/run-steps.ts';
import { hasBit } from '../../state/bit-set.ts';
import type { Position } from '../../state/game.ts';
import { comeHome } from '../../town/come-home.ts';
import { depart } from '../enchantments/sides.ts';
import { knownPlaceChoices, stopOf } from './places.ts';

const TOWN = 'town';

export function setDown(play: Play, to: Position | typeof TOWN): void {
  noteIfWorthReturning(play);
  leaveEncounter(play);
  if (checkWipe(play)) return;
  if (to === TOWN) {
    play.game.scene++;
    comeHome(play);
  } else endUpAt(play, to);
}

/** Whether the user can take the party there. No magic puts it where it could not get home from. */
export function canCarry({ play, by }: Casting, to: Stop | typeof TOWN | undefined): boolean {
  if (!by || !play.game.party.includes(by) || !play.game.position) return false;
  if (to && (to === TOWN || hasWayHome(play, to, here(play)))) return true;
  play.tell({ type: 'transport-failed' });
  return false;
}

export function firstSquareOf({ level, place }: Stop): Position {
  const [{ x, y } = { x: 0, y: 0 }] = place.squares;
  return { level, x, y };
}

/** The town, or a place that the party knows in this dungeon. */
export const destination = defineAim('destination', (play) =>
  play.game.position
    ? [{ label: play.setting.town.name, aliases: [TOWN, 'home'], value: TOWN }, ...knownPlaceChoices(play)]
    : [],
);

function hasStudied(play: Play, { id }: Creature, to: Stop | typeof TOWN): boolean {
  if (to === TOWN) return true;
  const searched = play.game.explored[to.level]?.searched[id] ?? '';
  return to.place.squares.some(({ index }) => hasBit(searched, index));
}

/** The highest rolls of d% that land safely, and that land too high. */
const oddsSchema = z.strictObject({ safe: z.int(), high: z.int() });

/** Takes the party to the `destination`, with the odds for one that the user has `studied` or only `visited`. */
export const teleport = defineStep(
  'teleport',
  () => z.strictObject({ studied: oddsSchema, visited: oddsSchema }),
  (casting, { studied, visited }) => {
    const { play, by, aimed, source } = casting;
    const to = aimed === TOWN ? TOWN : stopOf(play, aimed);
    if (!canCarry(casting, to) || !by || !to) return;
    const stream = play.dice.stream('exploring');
    const { safe, high } = hasStudied(play, by, to) ? studied : visited;
    const rolled = stream.die(100);
    const landing = rolled <= safe ? undefined : rolled <= high ? 'high' : 'low';
    play.tell({ type: 'transported', who: named(by), landing, roll: rolled });
    if (landing) {
      const mishap =
        landing === 'low' ? { kill: 'stone' } : { damage: { dice: `${roll('1d10', stream)}d6`, keys: 'falling' } };
      runSteps({ play, source, targets: [by] }, [mishap]);
    }
    setDown(play, to === TOWN ? TOWN : firstSquareOf(to));
  },
);

/** Sends each foe too far off to come back. It counts as beaten. */
export const sendAway = defineStep(
  'sendAway',
  () => z.literal(true),
  ({ play, targets }) => {
    const { encounter } = play.game;
    for (const foe of targets.filter((target) => isAlive(target) && groupOf(play, target))) {
      play.tell({ type: 'sent-away', who: named(foe) });
      if (encounter) scoreFoes(play, encounter, [foe]);
      depart(play, foe);
    }
  },
);

/** The chute that dropped the party here. */
export const shaft = defineAim('shaft', (play) =>
  placeState(play).shaft ? [{ label: 'the chute', aliases: ['chute', 'up'], value: 'chute' }] : [],
);

/** Takes the party back up the `shaft`. */
export const ascend = defineStep(
  'ascend',
  () => z.literal(true),
  (casting) => {
    const { play } = casting;
    const top = placeState(play).shaft;
    if (
      !top ||
      play.game.encounter?.round ||
      !canCarry(casting, { level: top.level, place: squareAt(play, top).place })
    )
      return;
    play.tell({ type: 'climbed-back' });
    setDown(play, top);
  },
);
