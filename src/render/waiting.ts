import type { GameEvent } from '../crawl/events.ts';
import type { TableView } from '../table/view.ts';
import { lines, type Markdown, md, moment } from './markdown.ts';
import type { Button } from './message.ts';
import { motionText } from './story/table.ts';

/** Each wait, with its deadline in the reader's own time and what will happen then. */
export function waitingText({ paused, proposal, ordersDue, heldUntil }: TableView): Markdown {
  if (paused) return md`⏸️ Paused.`;
  const tally = proposal && proposal.noes > 0 && md`${proposal.ayes} for and ${proposal.noes} against. The vote closes`;
  return lines(
    proposal?.due &&
      md`🗳️ Proposed: ${motionText(proposal)}. ${tally || 'Unless someone objects, it goes ahead'} ${moment(proposal.due)}.`,
    ordersDue && md`⏳ Standing orders take over ${moment(ordersDue)}.`,
    heldUntil && md`⏳ Waiting on the referee until ${moment(heldUntil)}.`,
  );
}

export function waitingButtons({ proposal, heldUntil }: TableView): Button[] {
  const on = proposal?.opened;
  const voting: Button[] = [
    { label: 'Agree', command: 'vote', options: { agree: true, on }, style: 'success' },
    { label: 'Object', command: 'vote', options: { agree: false, on }, style: 'danger' },
  ];
  return [...(proposal ? voting : []), ...(heldUntil ? [{ label: 'Referee: look', command: 'ref held' }] : [])];
}

/** Nobody is notified unless an event names them as needed. */
export function pingsFor(events: readonly GameEvent[]): string[] {
  const users = events.flatMap((event) =>
    'users' in event ? event.users : event.type === 'held' ? event.referee : [],
  );
  return [...new Set(users)];
}
