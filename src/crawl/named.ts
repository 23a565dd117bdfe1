import type { Creature } from '../rules/creature.ts';

/** A creature as events tell of it. A monster's name is a common noun, and a character's is their own. */
export interface Named {
  name: string;
  kind: Creature['kind'];
}

export function named({ name, kind }: Creature): Named {
  return { name, kind };
}

/** Several foes of one kind, or the last of them. */
export type Band = Named | { plural: string };
