import { type Creature, isAlive, isDead, isDown } from '../../rules/creature.ts';
import { here } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { type Group, MELEE } from '../state/encounter.ts';

/** The foes' group that a creature is in. The party's members have none. */
export function groupOf(play: Play, creature: Creature): Group | undefined {
  for (const group of play.game.encounter?.groups ?? []) if (group.members.includes(creature)) return group;
  return undefined;
}

function membersOf(play: Play, within = Number.POSITIVE_INFINITY): readonly Creature[] {
  let foes: readonly Creature[] = [];
  for (const { distance, members } of play.game.encounter?.groups ?? []) {
    if (distance <= within) foes = foes.length === 0 ? members : [...foes, ...members];
  }
  return foes;
}

/** Every foe not yet dead for good. */
export function foes(play: Play): Creature[] {
  return membersOf(play).filter((foe) => !isDead(foe));
}

/** Whether the only foes left are lying at the party's mercy, and will get up again. */
export function areAllDown(play: Play): boolean {
  const members = membersOf(play);
  return !members.some(isAlive) && members.some(isDown);
}

export function opponentsOf(play: Play, creature: Creature): Creature[] {
  return groupOf(play, creature) ? play.game.party.filter(isAlive) : foes(play);
}

/** The living on a creature's own side, itself included. */
export function alliesOf(play: Play, creature: Creature): Creature[] {
  return (groupOf(play, creature) ? membersOf(play) : play.game.party).filter(isAlive);
}

export function areOpposed(play: Play, a: Creature, b: Creature): boolean {
  return !groupOf(play, a) !== !groupOf(play, b);
}

export function distanceBetween(play: Play, a: Creature, b: Creature): number {
  return (groupOf(play, a) ?? groupOf(play, b))?.distance ?? MELEE;
}

/** How far a creature's side has advanced this round. */
export function feetRun(play: Play, creature: Creature): number {
  return (groupOf(play, creature) ?? play.game.encounter)?.ran ?? 0;
}

const ABREAST = { corridor: 2, room: 3 };

/** How many fight side by side. */
export function frontage(play: Play): number {
  if (!play.game.ruleset.formation_width_limit) return Number.POSITIVE_INFINITY;
  const place = play.game.position && here(play);
  return place?.squares.length === 1 && !place.room ? ABREAST.corridor : ABREAST.room;
}

/** Those behind step up as those in front drop. The helpless are exposed only where nobody is left to cover them. */
export function frontRank(play: Play, side: readonly Creature[]): Creature[] {
  const rank: Creature[] = [];
  const helpless: Creature[] = [];
  const width = side.length > ABREAST.corridor ? frontage(play) : side.length;
  for (const creature of side) {
    if (rank.length === width) return rank;
    if (isDead(creature) || hasCondition(play, creature, 'swallowed')) continue;
    (canAct(play, creature) ? rank : helpless).push(creature);
  }
  return helpless.length > 0 ? [...rank, ...helpless].slice(0, width) : rank;
}

export function engagedFoes(play: Play): Creature[] {
  return frontRank(play, membersOf(play, MELEE));
}

/** Those that a creature can strike from where it stands. */
export function inReachOf(play: Play, creature: Creature): Creature[] {
  const theirs = engagedFoes(play);
  if (theirs.length === 0) return theirs;
  const ours = frontRank(play, play.game.party);
  if (ours.includes(creature)) return theirs;
  if (theirs.includes(creature)) return ours;
  // With no line left to hold, everyone can crowd round the fallen.
  return groupOf(play, creature) || theirs.some((foe) => canAct(play, foe)) ? [] : theirs;
}

/** Whether an enemy who can fight stands toe to toe with it. */
export function isPressed(play: Play, creature: Creature): boolean {
  return inReachOf(play, creature).some((enemy) => canAct(play, enemy));
}
