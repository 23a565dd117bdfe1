import type { Coins } from '../../rules/belongings.ts';
import type { XpAwarded } from '../../rules/characters/advance.ts';
import type { HiringReaction } from '../../rules/tables/reaction.ts';
import type { Named } from '../named.ts';
import type { Thing } from '../things/thing.ts';

export interface XpSources {
  monsters?: number;
  treasure?: number;
  referee?: number;
  /** From a quest, a trigger or an action. */
  story?: number;
}

export interface XpShare extends Omit<XpAwarded, 'levelled'> {
  who: Named;
  retainer: boolean;
  xp: number;
  /** What the next level takes, if there is one. */
  next?: number;
}

export interface Payment {
  name: string;
  gold: number;
}

/** A retainer's daily wage in gold, and share of the treasure. */
export interface Terms {
  fee: number;
  share: number;
}

export type Service =
  | 'light wounds'
  | 'serious wounds'
  | 'paralysis'
  | 'poison'
  | 'disease'
  | 'curse'
  | 'petrification'
  | 'raise dead'
  | 'burial';

export type RestLength = 'turn' | 'night' | 'day' | 'healed';

export type TownEvent =
  | { type: 'came-home'; town: string }
  | { type: 'xp-awarded'; sources: XpSources; total: number; each: number; shares: XpShare[] }
  | { type: 'levelled'; who: Named; level: number; hp: number; learned: string[] }
  | { type: 'loot-divided'; coins?: Coins; gold: number; shares: number; payments: Payment[] }
  | { type: 'gems-owed'; gold: number; payments: Payment[] }
  | { type: 'debts-paid'; payments: Payment[] }
  | {
      type: 'bought';
      who: Named;
      to?: Named;
      thing: Thing;
      gold: number;
      pooled: boolean;
      readied: boolean;
      purse: number;
    }
  | { type: 'sold'; who: Named; things: Thing[]; gold: number }
  | { type: 'restocked'; bought: Thing[]; gold: number; alms: Thing[]; short: Thing[] }
  | { type: 'treated'; who: Named; service: Service; gold: number }
  | { type: 'raised'; who: Named; days: number }
  | { type: 'buried'; who: Named; heir: Named; things: Thing[]; gold: number }
  | { type: 'left-in-town'; things: Thing[] }
  | { type: 'slept'; length: RestLength; inTown: boolean; days: number; turns: number; broken: boolean }
  | { type: 'recovered'; healed: { who: Named; hp: number }[] }
  | { type: 'rest-cut-short' }
  | { type: 'last-day-to-raise'; who: Named }
  | { type: 'memorised'; casters: { who: Named; spells: string[] }[] }
  | { type: 'too-soon-for-spells' }
  | { type: 'prepared'; who: Named; spells: string[]; now: boolean }
  | { type: 'spell-learned'; who: Named; spell: string; instead: string }
  | {
      type: 'offer-made';
      who: Named;
      to: Named;
      className: string;
      level: number;
      terms: Terms;
      rolls: number[];
      bonus: number;
      reaction: HiringReaction;
    }
  | { type: 'wages'; who: Named; days: number; gold: number; outcome: 'paid' | 'owed' | 'unpaid' }
  | { type: 'loyalty'; who: Named; occasion: 'peril' | 'adventure'; roll: number; loyalty: number; held: boolean }
  | { type: 'retainer-left'; who: Named; dismissedBy?: Named }
  | { type: 'handed-over'; who: Named; to?: Named; things: Thing[] };
