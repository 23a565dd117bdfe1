import { type Playthrough, reopen, type Step } from '../../src/forecast/player/playthrough.ts';
import type { TableCommand } from '../../src/table/handlers.ts';
import { DAYS } from '../../src/table/pace-state.ts';
import { awaitedUsers } from '../../src/table/window.ts';
import type { Customs, Witness } from './customs.ts';

const SKIPPED_AFTER = DAYS;
const DROPPED_AFTER_MISSES = 2;
const MOVES = ['go', 'open-door', 'force', 'flee'];

/** A door that stays shut is no move, and nor is listening, searching, looting or shopping. */
function isMove({ move, from, sitting }: Step): boolean {
  return MOVES.includes(move.command.type) && sitting.table.game.scene !== reopen(from, move.user).table.game.scene;
}

/** The stricter reading: listening, searching, looting and parleying are moves too. */
export function isPartyAction(step: Step): boolean {
  return isMove(step) || (!!step.sitting.spokeForParty && !!step.sitting.table.game.position);
}

/**
 * The usual way to play by post, over the same engine with its proposals, deadlines and routine fights turned off.
 * A move is played when it is suggested and the table then stands still until it is confirmed, which takes the same time.
 */
export class Baseline implements Customs {
  #unconfirmed = new Set<string>();
  /** Whose turn it is in a fight. */
  #combatant?: string;
  #waitingSince = 0;
  readonly #misses = new Map<string, number>();

  constructor(
    private readonly game: Playthrough,
    private readonly witness: Witness,
    private readonly needsConfirming = isMove,
  ) {
    this.#give('host', { type: 'settings', options: { decisions: 'anyone' } });
    for (const user of game.users) this.#consult(user);
  }

  get pending(): boolean {
    return this.#unconfirmed.size > 0;
  }

  waitUntil(at: number): void {
    while (this.#awaited().length > 0 && this.#waitingSince + SKIPPED_AFTER <= at) {
      this.game.skipTo(this.#waitingSince + SKIPPED_AFTER);
      const [late, inFight] = [this.#awaited(), !this.pending];
      this.#unconfirmed.clear();
      for (const user of late) {
        this.#misses.set(user, (this.#misses.get(user) ?? 0) + 1);
        if (this.#isDropped(user)) this.#give(user, { type: 'away', options: {} });
        else if (inFight) this.#give(user, { type: 'hold', options: {} });
      }
      this.#moveOn();
    }
    this.game.skipTo(at);
  }

  post(user: string): boolean {
    const awaited = this.#awaited();
    if (awaited.length > 0 && !awaited.includes(user)) return false;
    this.#misses.delete(user);
    if (this.#unconfirmed.delete(user)) {
      if (!this.pending) this.#moveOn();
      return true;
    }
    const step = this.game.step([user]);
    if (!step) return false;
    this.witness(step);
    if (step.move.command.type === 'join') this.#consult(user);
    if (this.needsConfirming(step))
      this.#unconfirmed = new Set(this.game.users.filter((other) => other !== user && !this.#isDropped(other)));
    this.#moveOn();
    return true;
  }

  #awaited(): string[] {
    return this.pending ? [...this.#unconfirmed] : this.#combatant ? [this.#combatant] : [];
  }

  #isDropped(user: string): boolean {
    return (this.#misses.get(user) ?? 0) >= DROPPED_AFTER_MISSES;
  }

  /** Turns go in marching order. A dropped player's character who is left to fight alone does so at once. */
  #moveOn(): void {
    this.#waitingSince = this.game.saved.at;
    [this.#combatant] = awaitedUsers(reopen(this.game.saved, 'host'));
    const user = this.#combatant;
    if (user === undefined || !this.#isDropped(user)) return;
    this.#give(user, { type: 'attack', options: {} }, { type: 'hold', options: {} });
    this.#give(user, { type: 'away', options: {} });
    this.#moveOn();
  }

  #consult(user: string): void {
    this.#give(user, { type: 'orders', options: { consult: true } });
  }

  /** The referee's book-keeping, which counts as nobody's post. */
  #give(user: string, ...commands: TableCommand[]): void {
    const step = this.game.firstOf(commands.map((command) => ({ user, command })));
    if (!step) throw new Error(`${JSON.stringify(commands)} was refused.`);
    this.witness(step);
  }
}
