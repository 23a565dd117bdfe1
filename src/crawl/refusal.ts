import type { BattleReason } from './battle/reasons.ts';
import type { KeyReason } from './editing/events.ts';
import type { ExploreReason } from './explore/reasons.ts';
import type { GeneratorReason } from './generate/events.ts';
import type { MagicReason } from './magic/reasons.ts';
import type { RecordReason } from './record-events.ts';
import type { RefereeReason } from './referee/reasons.ts';
import type { TableReason } from './table-events.ts';
import type { TownReason } from './town/reasons.ts';

/** What is being chosen, and the command's option that names it. */
export interface Choosing {
  what: string;
  option: string;
}

export type GeneralReason =
  | ({ code: 'ambiguous'; options: string[] } & Choosing)
  | ({ code: 'no-such'; typed?: string; options: string[] } & Choosing)
  | { code: 'bad-dice'; problem: string }
  | { code: 'no-game' }
  | { code: 'game-running' }
  | { code: 'not-seated' }
  | { code: 'already-seated'; name: string }
  | { code: 'name-taken'; name: string }
  | { code: 'unqualified'; className: string }
  | { code: 'referee-only'; hasReferee: boolean }
  | { code: 'host-only' }
  | { code: 'scene-passed' }
  | { code: 'no-party' }
  | { code: 'runaway' }
  | { code: 'limit'; of: 'party' | 'foes' | 'flags'; most: number }
  | { code: 'cannot-act'; name: string; because: string };

/** Why a command was not carried out. It rests only on what the one who gave it knows. */
export type Reason =
  | GeneralReason
  | ExploreReason
  | GeneratorReason
  | BattleReason
  | KeyReason
  | MagicReason
  | RecordReason
  | RefereeReason
  | TableReason
  | TownReason;

/** Thrown from anywhere in a command. The copy of the game it was changing is then thrown away. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}
