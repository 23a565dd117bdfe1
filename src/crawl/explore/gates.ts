import { removeStack } from '../../rules/belongings.ts';
import { PARTY } from '../../rules/effects.ts';
import { toId } from '../../rules/names.ts';
import type { Condition, Gate } from '../dungeon/gate.ts';
import { named } from '../named.ts';
import { countHeld, firstHolding } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { thingOf } from '../things/thing.ts';

/** Draws no dice, takes no time and changes nothing. */
export function conditionHolds(play: Play, condition: Condition): boolean {
  const { party, flags, effects } = play.game;
  switch (condition.type) {
    case 'has-item':
      return countHeld(play, condition.item) > 0;
    case 'flag-equals':
      return flags.some(({ key, value }) => key === condition.key && value === condition.value);
    case 'effect-active':
      return effects.some(
        ({ kind, on }) => kind === toId(condition.kind) && (on === PARTY || party.some(({ id }) => id === on)),
      );
  }
}

export function requireGate(play: Play, gate: Gate | undefined, what: string): void {
  if (gate && !conditionHolds(play, gate.condition)) {
    throw new Refusal({ code: 'gate', what, beat: gate.refusal, speaker: gate.speaker });
  }
}

/** Pays any toll and gives the success beat. Only an attempt that really gets through comes here. */
export function passGate(play: Play, gate: Gate | undefined): void {
  if (!gate) return;
  const { condition } = gate;
  const due =
    condition.type === 'has-item' && condition.consumes && firstHolding(play, ({ id }) => id === condition.item);
  const paid = due && {
    who: named(due.holder),
    item: thingOf(play.catalogue, removeStack(due.holder.items, due.stack, 1)).name,
  };
  play.tell({ type: 'gate-passed', beat: gate.success, speaker: gate.speaker, toll: paid || undefined });
}
