import type { Creature } from '../rules/creature.ts';
import { DiceError, parseDice } from '../rules/dice/notation.ts';
import { evaluate, type Working } from '../rules/dice/roll.ts';
import type { Stream } from '../rules/dice/stream.ts';
import type { GameEvent } from './events.ts';
import { named } from './named.ts';
import { Refusal } from './refusal.ts';

/** Dice that someone asked for, which the rules make nothing of. */
export function freeRoll(dice: string, stream: Stream, who?: Creature): GameEvent {
  try {
    const working: Working[] = [];
    const total = evaluate(parseDice(dice), stream, working);
    return { type: 'rolled', who: who && named(who), working, total };
  } catch (error) {
    throw error instanceof DiceError ? new Refusal({ code: 'bad-dice', problem: error.message }) : error;
  }
}
