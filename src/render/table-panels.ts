import type { StandingOrders } from '../crawl/table-events.ts';
import type { Settings } from '../table/pace-state.ts';
import type { Table } from '../table/state.ts';
import { capitalised, lines, list, md, paragraphs } from './markdown.ts';
import type { Button, Message } from './message.ts';
import { motionText, settingsText, standingOrdersText } from './story/table.ts';
import { some } from './words.ts';

const TACTICS = { fight: 'Fight', shoot: 'Shoot', 'stay-back': 'Stay back' };

export function ordersPanel(name: string, orders: StandingOrders): Message {
  const { spells, cautious, consult } = orders;
  const change = (label: string, options: Button['options'], chosen = false): Button => ({
    label,
    command: 'orders',
    options,
    style: chosen ? 'primary' : 'secondary',
  });
  return {
    title: 'Standing orders',
    text: md`When you are away or miss a deadline, ${name} will ${standingOrdersText(orders)}. Nothing that can be used up is ever spent for you, but ammunition.`,
    tone: 'plain',
    buttons: [
      ...Object.entries(TACTICS).map(([tactic, label]) => change(label, { tactic }, tactic === orders.tactic)),
      change(spells ? 'Keep spells' : 'Cast spells', { spells: !spells }),
      change(cautious ? 'Never withdraw' : 'Withdraw when hurt', { cautious: !cautious }),
      change(consult ? 'Skip routine rounds' : 'Ask me every round', { consult: !consult }),
    ],
  };
}

export function settingsPanel({ caller, ...settings }: Settings): Message {
  const shown = settingsText({ ...settings, caller: settings.decisions === 'caller' ? caller : undefined });
  return {
    title: 'Settings',
    text: paragraphs(
      lines(...shown.map((line) => md`${capitalised(line)}.`)),
      md`The host changes them with this command's options.`,
    ),
    tone: 'plain',
  };
}

export function heldNotice({ foes, command }: NonNullable<Table['held']>): Message {
  return {
    text: md`On ${motionText({ command })}, the party is about to meet ${list(foes.map(some))}. Change whatever you like first.`,
    tone: 'secret',
    buttons: [{ label: 'Let it begin', command: 'ref held', options: { release: true }, style: 'primary' }],
  };
}
