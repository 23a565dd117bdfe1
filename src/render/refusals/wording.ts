import type { Reason } from '../../crawl/refusal.ts';
import type { Markdown } from '../markdown.ts';
import type { Button, Invocation, Menu } from '../message.ts';

export interface Circumstances {
  /** What was asked for. */
  asked: Invocation;
  byReferee: boolean;
  /** Whether the party has someone whom nobody plays. */
  unplayed?: boolean;
}

/** What was wrong and what to do instead. Without buttons of its own it comes with the table's. */
export type Explanation = Markdown | { text: Markdown; buttons: Button[]; menus?: Menu[] };

export type Wordings<Some extends Reason> = {
  [Code in Some['code']]: (reason: Extract<Some, { code: Code }>, circumstances: Circumstances) => Explanation;
};
