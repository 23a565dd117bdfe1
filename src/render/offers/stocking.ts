import type { GameEvent } from '../../crawl/events.ts';
import { addressOf } from '../../crawl/referee/stock.ts';
import type { Menu } from '../message.ts';

/** Lists the rooms that these events stocked. A menu with none is not shown. */
export function rerollMenu(events: readonly GameEvent[]): Menu {
  const entries = events
    .filter((event) => event.type === 'stocked')
    .flatMap(({ levelId, rooms }) =>
      rooms.map(({ key, name }) => ({ label: `Reroll ${key}. ${name ?? 'Room'}`, value: addressOf({ id: levelId }, key) })),
    );
  return { placeholder: 'Reroll a room…', command: 'stock room', options: { reroll: true }, fills: 'room', entries };
}
