import type { Named } from './named.ts';

// What happens among the people at the table. It is told in the same stream as the story. Users are Discord ids.

/** Why an action needs the others' consent. */
export type Weight =
  'streak' | 'caller' | 'provoking' | 'fleeing' | 'toll' | 'deeper' | 'transport' | 'setting-out' | 'going-home';

export interface Motion {
  by: string;
  weight: Weight;
  command: { type: string; options: Record<string, string | number | boolean> };
}

type Tactic = 'fight' | 'shoot' | 'stay-back';

export interface StandingOrders {
  tactic: Tactic;
  /** Whether spells may be spent. */
  spells: boolean;
  /** Whether to leave the front rank at half hit points. */
  cautious: boolean;
  /** The player wants a say in every round. */
  consult: boolean;
}

export type TableEvent =
  | { type: 'proposed'; motion: Motion }
  | { type: 'voted'; user: string; inFavour: boolean; opensVote: boolean }
  | { type: 'carried'; motion: Motion; how: 'seconded' | 'unopposed' | 'voted' }
  | { type: 'proposal-dropped'; motion: Motion; how: 'voted' | 'withdrawn' | 'overtaken' }
  | { type: 'came-to-nothing' }
  | { type: 'caller-changed'; user: string }
  | { type: 'held'; referee: string }
  | { type: 'on-standing-orders'; who: Named[] }
  | { type: 'standing-orders-set'; who: Named; orders: StandingOrders }
  | { type: 'reminder'; users: string[] }
  | { type: 'nudge'; users: string[]; last: boolean }
  | { type: 'time-again' }
  | { type: 'went-away'; user: string; until?: number; missedDeadlines?: true }
  | { type: 'came-back'; user: string }
  | { type: 'left'; user: string; who: Named[]; removed: boolean }
  | { type: 'returned'; who: Named[] }
  | { type: 'now-plays'; user: string; who: Named }
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'settings-changed'; changes: Record<string, string | number | boolean> };

export type TableReason =
  | { code: 'paused' }
  | { code: 'not-paused' }
  | { code: 'no-proposal' }
  | { code: 'own-proposal' }
  | { code: 'vote-open' }
  | { code: 'caller-only'; caller: string }
  | { code: 'held' }
  | { code: 'nothing-held' }
  | { code: 'joining-closed' }
  | { code: 'not-a-player' };
