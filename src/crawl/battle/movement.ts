import { type Creature, isDead } from '../../rules/creature.ts';
import { bandOf } from '../encounter/sightings.ts';
import { scoreFoes } from '../encounter/spoils.ts';
import { slowest } from '../party.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { type Encounter, type Group, MELEE } from '../state/encounter.ts';
import { groupOf } from './ranks.ts';

const OUT_OF_SIGHT = 120;

export function advanceParty(play: Play, encounter: Encounter): void {
  const groups = encounter.groups.filter(({ members }) => !members.every(isDead));
  const nearest = Math.min(...groups.map(({ distance }) => distance));
  if (nearest <= MELEE || groups.length === 0) return;
  const feet = Math.min(nearest - MELEE, Math.floor(slowest(play, play.game.party) / 3));
  if (feet === 0) return;
  for (const group of groups) group.distance -= feet;
  encounter.ran = feet;
  play.tell({ type: 'closed-in', distance: nearest - feet });
}

export function advanceGroup(play: Play, group: Group): void {
  if (group.distance <= MELEE) return;
  const able = group.members.filter((member) => canAct(play, member));
  const feet = Math.floor(slowest(play, able) / 3);
  if (!able[0] || feet === 0) return;
  group.ran = Math.min(feet, group.distance - MELEE);
  group.distance -= group.ran;
  play.tell({ type: 'closed-in', who: bandOf(play, able[0], able.length), distance: group.distance });
}

/** Those who can, run. Any who cannot be carried off are left where they lie, as a group of their own. */
export function runAway(play: Play, encounter: Encounter, group: Group): void {
  const runners = group.members.filter((member) => canAct(play, member));
  if (!runners[0]) return;
  const left = group.members.filter((member) => !runners.includes(member));
  if (left.length > 0)
    encounter.groups.push({ ...group, members: left, suffered: [...group.suffered], fleeing: undefined });
  const feet = Math.floor(slowest(play, runners));
  group.members = runners;
  group.distance += feet;
  if (feet > 0 && group.distance <= OUT_OF_SIGHT) return;
  scoreFoes(play, encounter, runners);
  group.members = [];
  play.tell({ type: 'got-away', who: bandOf(play, runners[0], runners.length), surrendered: feet === 0 });
}

/** Puts some of the foes to flight, as a group of their own. */
export function rout(play: Play, routed: readonly Creature[]): void {
  const groups = play.game.encounter?.groups ?? [];
  for (const group of groups.filter(({ fleeing }) => !fleeing)) {
    const members = group.members.filter((member) => routed.includes(member));
    if (!members[0]) continue;
    group.members = group.members.filter((member) => !members.includes(member));
    groups.push({ ...group, members, suffered: [...group.suffered], fleeing: true });
    play.tell({ type: 'routed', who: bandOf(play, members[0], members.length) });
  }
}

/** Goes behind everyone else on its side. */
export function toTheRear(play: Play, creature: Creature): void {
  const side = groupOf(play, creature)?.members ?? play.game.party;
  side.push(...side.splice(side.indexOf(creature), 1));
}
