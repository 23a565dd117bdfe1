import type { Character } from '../../rules/creature.ts';
import { DAY } from '../../rules/time.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';

const CONVALESCENCE_DAYS = 14;

/** The temple's priest is of 10th level, and so can reach back twelve days. */
export const TEMPLE_REACH_DAYS = 12;

export function hasBody({ died }: Character): boolean {
  return !died?.of.includes('disintegration');
}

/** Rounds until the temple can no longer raise a dead character. Negative once it is too late. */
export function timeLeftToRaise({ game: { clock } }: Play, corpse: Character): number {
  return hasBody(corpse) ? (corpse.died?.at ?? clock) + TEMPLE_REACH_DAYS * DAY - clock : -1;
}

/** Brings a character back with 1 hit point and a fortnight's weakness. How long dead is too long is for the caller. */
export function raiseFromDead(play: Play, character: Character): void {
  const { effects, clock } = play.game;
  Object.assign(character, { hp: 1, level: Math.max(1, character.level), died: undefined, memorised: [] });
  effects.push({
    kind: 'convalescent',
    on: character.id,
    until: clock + CONVALESCENCE_DAYS * DAY,
    grants: { pace: 0.5 },
  });
  play.tell({ type: 'raised', who: named(character), days: CONVALESCENCE_DAYS });
}
