import { ALL_TREASURE } from '../../crawl/town/sell.ts';
import type { TownView } from '../../crawl/views/town-view.ts';
import type { Button } from '../message.ts';

export function gp(gold: number): string {
  return `${gold.toLocaleString('en-GB')} gp`;
}

export function sellTreasureButton(gold: number): Button {
  return {
    label: `Sell treasure (${gp(gold)})`,
    command: 'shop sell',
    options: { item: ALL_TREASURE },
    style: 'success',
  };
}

export const REST_BUTTONS = {
  turn: { label: 'Rest a turn', command: 'rest', options: { length: 'turn' } },
  night: { label: 'Sleep the night', command: 'rest', options: { length: 'night' } },
  healed: { label: 'Rest until healed', command: 'rest', options: { length: 'healed' } },
} satisfies Record<string, Button>;

/** What wants doing comes first, and only while it does. */
export function townButtons(town: TownView): Button[] {
  const { entrances, treasure, restock, rest, temple, casters, leftBehind } = town;
  const buttons: (Button | false | undefined)[] = [
    treasure > 0 && sellTreasureButton(treasure),
    restock !== undefined && { label: `Restock (${gp(restock)})`, command: 'shop restock', style: 'success' },
    rest && REST_BUTTONS[rest],
    ...entrances.map(
      (where): Button => ({
        label: entrances.length > 1 ? `Set out for ${where}` : 'Set out',
        command: 'go',
        options: { where },
        style: 'primary',
      }),
    ),
    { label: 'Shop', command: 'shop buy' },
    temple && { label: 'Temple', command: 'temple' },
    casters && { label: 'Spells', command: 'prepare' },
    { label: 'Hire', command: 'hire' },
    leftBehind && { label: 'Take', command: 'take' },
  ];
  return buttons.filter((button) => !!button);
}
