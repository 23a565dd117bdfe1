import type { Creature } from '../../../rules/creature.ts';
import type { Play } from '../../play.ts';
import type { Sign } from './events.ts';
import type { Presence } from './foresight.ts';
import type { Spot } from './survey.ts';

export interface Inquiry {
  play: Play;
  /** What in particular is wanted: the name of a metal, say. Any one of them will do. */
  about: readonly string[];
  /** The party has only moved, and need not hear again of what it knows. */
  inPassing: boolean;
}

/** A way of knowing about the dungeon. It has whichever of these parts it needs. */
export interface Sense {
  /** What it shows of a place, and of those who are in one. */
  place?(inquiry: Inquiry, spot: Spot): Sign[];
  creatures?(inquiry: Inquiry, presence: Presence): Sign[];
  /** What it shows of each of those at hand, friend or foe. */
  atHand?(inquiry: Inquiry, creature: Creature): Sign[];
  /** It notes its finds in the state of the dungeon, and so knows by itself which are new. */
  keepsTrack?: true;
  /** It points to just one of the places where it finds anything, which by default is the nearest. */
  single?(inquiry: Inquiry, spots: Spot[]): Spot | undefined;
  bearingOnly?: true;
}
