import type { GameEvent } from '../../crawl/events.ts';
import type { Button } from '../message.ts';

export const OPEN_QUEUE: Button = { label: 'Referee: open the queue', command: 'ref rulings' };

/** Everyone sees these, and each opens something private for the one user whom it is for. */
export function sealedButtons(events: readonly GameEvent[]): Button[] {
  return events.flatMap((event): Button | Button[] => {
    if (event.type === 'ruling-awaited')
      return { label: 'Referee: rule', command: 'ruling', options: { ruling: event.id } };
    if (event.type === 'whispered')
      return { label: 'Read', command: 'read', options: { whisper: event.id }, style: 'primary' };
    return event.type === 'referee-changed' && event.waiting > 0 ? OPEN_QUEUE : [];
  });
}
