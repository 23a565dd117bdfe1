import type { Reason } from '../../crawl/refusal.ts';
import type { TableView } from '../../table/view.ts';
import { Markdown, paragraphs } from '../markdown.ts';
import type { Message } from '../message.ts';
import { turningAway } from '../offers/explore.ts';
import { offers } from '../offers/offers.ts';
import { framed, look } from '../post.ts';
import { standing } from '../standing.ts';
import { battling } from './battle.ts';
import { exploring } from './explore.ts';
import { general } from './general.ts';
import { generator } from './generator.ts';
import { keying } from './key.ts';
import { magic } from './magic.ts';
import { record } from './record.ts';
import { referee } from './referee.ts';
import { table } from './table.ts';
import { town } from './town.ts';
import type { Circumstances, Explanation } from './wording.ts';

type ReasonOf = { [Code in Reason['code']]: Extract<Reason, { code: Code }> };

const WORDINGS: { [Code in keyof ReasonOf]: (reason: ReasonOf[Code], circumstances: Circumstances) => Explanation } = {
  ...general,
  ...table,
  ...referee,
  ...exploring,
  ...generator,
  ...battling,
  ...keying,
  ...magic,
  ...record,
  ...town,
};

function explain<Code extends keyof ReasonOf>(
  code: Code,
  reason: ReasonOf[Code],
  circumstances: Circumstances,
): Explanation {
  return WORDINGS[code](reason, circumstances);
}

function atGate(view: TableView, gate: string, beat: Markdown): Message {
  const { buttons = [], ...message } = framed(view, paragraphs(beat, standing(view)));
  const { surroundings, scene } = view;
  // An adventure's own action is refused in the same way, and is no exit to put off.
  const offered = surroundings?.exits.some(({ name }) => name === gate)
    ? turningAway(buttons, surroundings, gate, scene)
    : buttons.filter(({ options }) => options?.action !== gate);
  return { ...message, tone: 'gate', buttons: offered };
}

/** `view` is of the game as it was before the command, if there is a game. */
export function refusal(reason: Reason, circumstances: Circumstances, view?: TableView): Message {
  const explanation = explain(reason.code, reason, { ...circumstances, unplayed: view?.unplayed });
  if (!(explanation instanceof Markdown)) return { ...explanation, tone: 'plain' };
  if (view && reason.code === 'scene-passed') return look(view, explanation);
  if (view && reason.code === 'gate') return atGate(view, reason.what, explanation);
  return { text: explanation, tone: 'plain', ...(view && offers(view)) };
}
