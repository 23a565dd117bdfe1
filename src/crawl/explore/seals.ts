import type { Creature } from '../../rules/creature.ts';
import type { Way } from '../dungeon/layout.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import type { Seal } from '../state/explored.ts';
import { hitDiceOf, isA } from '../stats.ts';
import { positionOf } from './whereabouts.ts';

const LEVELS_TO_OVERCOME = 3;

/** The magic that keeps a door shut, while it lasts. */
export function sealOn(play: Play, { key }: Way, level: string = positionOf(play).level): Seal | undefined {
  const seal = play.game.explored[level]?.doors[key]?.seal;
  return seal && (seal.until === undefined || seal.until > play.game.clock) ? seal : undefined;
}

/** A seal with a keeper yields to them and to far greater magicians. Any other yields to far greater strength. */
export function overcomes(play: Play, creature: Creature, { level, keeper }: Seal): boolean {
  if (!canAct(play, creature)) return false;
  if (creature.id === keeper) return true;
  return (
    hitDiceOf(play, creature).count >= level + LEVELS_TO_OVERCOME && (!keeper || isA(play, creature, 'spell-user'))
  );
}

/** Whether magic holds a door against the party. */
export function isBarred(play: Play, way: Way, level?: string): boolean {
  const seal = sealOn(play, way, level);
  if (!seal) return false;
  const { encounter, party } = play.game;
  const running = encounter !== undefined && encounter.since === seal.during;
  return !running && !party.some((member) => overcomes(play, member, seal));
}
