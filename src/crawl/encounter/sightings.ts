import { type Creature, isDead } from '../../rules/creature.ts';
import { type Band, named } from '../named.ts';
import type { Play } from '../play.ts';
import type { Group } from '../state/encounter.ts';
import { templateOf } from '../stats.ts';
import type { Sighting } from './events.ts';

function kindOf(play: Play, creature: Creature): Pick<Sighting, 'name' | 'plural' | 'description'> {
  if (creature.kind === 'character') {
    const description = creature.template && play.catalogue.monsters.get(creature.template).description;
    return { name: 'Adventurer', plural: 'Adventurers', description };
  }
  const { name, plural, description } = templateOf(play, creature);
  return { name, plural, description };
}

export function sightingsOf(play: Play, groups: readonly Group[]): Sighting[] {
  return groups.flatMap(({ members, distance }) => {
    const present = members.filter((member) => !isDead(member));
    const [first] = present;
    if (!first) return [];
    const knownAs = present.length === 1 && first.kind === 'character' && first.template ? first.name : undefined;
    const { name, plural, description } = kindOf(play, first);
    return { name, plural, description, count: present.length, distance, knownAs };
  });
}

export function bandOf(play: Play, first: Creature, count: number): Band {
  return count > 1 ? { plural: kindOf(play, first).plural } : named(first);
}
