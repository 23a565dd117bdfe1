import type { Stack } from '../../../rules/belongings.ts';
import type { Play } from '../../play.ts';
import { Refusal } from '../../refusal.ts';
import { thingOf } from '../../things/thing.ts';

/** Refuses to part an owner from any of these that a curse has bound to them. */
export function requireUnstuck(play: Play, stacks: readonly Stack[]): void {
  const bound = stacks.find(({ stuck }) => stuck);
  if (bound) throw new Refusal({ code: 'stuck', name: thingOf(play.catalogue, bound).name });
}
