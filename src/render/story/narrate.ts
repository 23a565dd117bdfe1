import type { GameEvent } from '../../crawl/events.ts';
import { joined, Markdown, md } from '../markdown.ts';
import { battling } from './battle.ts';
import { beasts } from './beasts.ts';
import { mergeCrowds } from './crowds.ts';
import { delving } from './delving.ts';
import { enchantments } from './enchantments.ts';
import { encountering } from './encounter.ts';
import { exploring } from './explore.ts';
import { fiends } from './fiends.ts';
import { generating } from './generator.ts';
import { items } from './items.ts';
import { keying } from './key.ts';
import { magic } from './magic.ts';
import { partyLife } from './party.ts';
import { powers } from './powers.ts';
import { questing } from './quests.ts';
import { recording } from './record.ts';
import { refereeing } from './referee.ts';
import { tidyRounds } from './rounds.ts';
import { tableTalk } from './table.ts';
import { townLife } from './town.ts';

type EventOf = { [Type in GameEvent['type']]: Extract<GameEvent, { type: Type }> };

const NARRATORS: { [Type in keyof EventOf]: (event: EventOf[Type]) => Markdown | undefined } = {
  ...battling,
  ...tableTalk,
  ...beasts,
  ...fiends,
  ...magic,
  ...enchantments,
  ...delving,
  ...items,
  ...encountering,
  ...exploring,
  ...generating,
  ...keying,
  ...partyLife,
  ...powers,
  ...questing,
  ...recording,
  ...refereeing,
  ...townLife,
};

/** These start a new paragraph. */
const OPENERS: ReadonlySet<GameEvent['type']> = new Set([
  'round',
  'arrived',
  'met',
  'victory',
  'set-out',
  'wiped-out',
  'quest-set',
  'quest-completed',
  'adventure-won',
]);

function sentence<Type extends keyof EventOf>(type: Type, event: EventOf[Type]): Markdown | undefined {
  return NARRATORS[type](event);
}

export function narrate(events: readonly GameEvent[]): Markdown {
  const told: Markdown[] = [];
  for (const item of mergeCrowds(tidyRounds(events))) {
    const line = item instanceof Markdown ? item : sentence(item.type, item);
    if (!line?.source || (!(item instanceof Markdown) && isRepeat(item, line, told))) continue;
    const opens = !(item instanceof Markdown) && OPENERS.has(item.type) && told.length > 0;
    told.push(opens ? md`\n${line}` : line);
  }
  return joined(told, '\n');
}

/** What goes on all the while is said once. */
function isRepeat({ type }: GameEvent, line: Markdown, told: readonly Markdown[]): boolean {
  return ['regenerated', 'rested', 'warded-off'].includes(type) && told.some(({ source }) => source === line.source);
}
