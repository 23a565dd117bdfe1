import type { TownView } from '../../crawl/views/town-view.ts';
import type { Button } from '../message.ts';

export function townButtons({ entrances }: TownView): Button[] {
  return entrances.map((where) => ({
    label: entrances.length > 1 ? `Set out for ${where}` : 'Set out',
    command: 'go',
    options: { where },
    style: 'primary',
  }));
}
