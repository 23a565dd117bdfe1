import type { Working } from '../rules/dice/roll.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Named } from './named.ts';
import type { Habits } from './state/game.ts';
import type { Thing, Things } from './things/thing.ts';

export type PartyEvent =
  | { type: 'game-started'; title: string; introduction?: string; changedRules: Partial<Ruleset>; referee?: string }
  | { type: 'game-ended'; title: string }
  | { type: 'joined'; who: Named; className: string; hp: number; ac: number; gear: Thing[] }
  | { type: 'rolled'; who?: Named; working: Working[]; total: number }
  | { type: 'marching-order'; names: string[] }
  | { type: 'habits'; habits: Habits }
  | { type: 'took'; shares: { who: Named; things: Things }[]; left: Things }
  | { type: 'dropped'; who: Named; things: Things }
  | { type: 'gave'; who: Named; to: Named; things: Things }
  | { type: 'equipped'; who: Named; thing: Thing; putAway: Thing[]; ac: number }
  | { type: 'unequipped'; who: Named; thing: Thing; ac: number }
  | { type: 'lit'; who: Named; source: string; spare: number }
  | { type: 'light-out'; source: string; doused?: true }
  | { type: 'darkness'; infravision: boolean }
  | { type: 'rested'; turns: number; automatic?: true }
  | { type: 'weary' }
  | { type: 'ate'; rationsLeft: number }
  | { type: 'deprived'; who: Named; of: 'food' | 'water'; days: number }
  | { type: 'wiped-out' };
