import type { GameEvent } from '../crawl/events.ts';
import type { TableView } from '../table/view.ts';
import { joined, lines, list, type Markdown, md, moment } from './markdown.ts';
import type { Button } from './message.ts';
import { motionText } from './story/table.ts';

/** Each wait, with its deadline in the reader's own time and what will happen then. `told` is not said again. */
export function waitingText(view: TableView, told: readonly GameEvent[] = []): Markdown {
  const { paused, proposal, awaited, ordersDue, heldUntil } = view;
  const isNews = (type: GameEvent['type']): boolean => told.some((event) => event.type === type);
  if (paused) return md`${!isNews('paused') && '⏸️ Paused.'}`;
  const tally = proposal && proposal.noes > 0 && md`${proposal.ayes} for and ${proposal.noes} against. The vote closes`;
  const round = joined(
    [
      awaited.length > 0 && !isNews('reminder') && md`Waiting for **${list(awaited)}**.`,
      ordersDue && md`Standing orders take over ${moment(ordersDue)}.`,
    ],
    ' ',
  );
  return lines(
    proposal?.due &&
      md`🗳️ ${!isNews('proposed') && md`Proposed: ${motionText(proposal)}. `}${tally || 'Unless someone objects, it goes ahead'} ${moment(proposal.due)}.`,
    round.source && md`⏳ ${round}`,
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
