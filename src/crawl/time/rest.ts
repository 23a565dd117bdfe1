import type { Character } from '../../rules/creature.ts';
import { positionOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { restTurn } from './turns.ts';

export function rest(play: Play, _actor: Character, { turns = 1 }: { turns?: number }): void {
  positionOf(play);
  const told = { type: 'rested' as const, turns: 0 };
  play.tell(told);
  do told.turns++;
  while (!restTurn(play) && told.turns < turns);
}
