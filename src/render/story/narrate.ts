import type { GameEvent } from '../../crawl/events.ts';
import { joined, Markdown, md, small } from '../markdown.ts';
import { battling } from './battle.ts';
import { mergeCrowds } from './crowds.ts';
import { dungeonMagic } from './dungeon-magic.ts';
import { enchantments } from './enchantments.ts';
import { encountering } from './encounter.ts';
import { exploring } from './explore.ts';
import { generating } from './generator.ts';
import { items } from './items.ts';
import { tidyJourney } from './journeys.ts';
import { keying } from './key.ts';
import { magic } from './magic.ts';
import { monsters } from './monsters.ts';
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
  ...monsters,
  ...magic,
  ...enchantments,
  ...dungeonMagic,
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
  'party-ready',
  'loot-divided',
  'xp-awarded',
]);

function sentence<Type extends keyof EventOf>(type: Type, event: EventOf[Type]): Markdown | undefined {
  return NARRATORS[type](event);
}

/** What goes on all the while is said once. */
const SAID_ONCE: ReadonlySet<GameEvent['type']> = new Set(['regenerated', 'rested', 'warded-off', 'hindered']);

interface Line {
  text: Markdown;
  opens?: boolean;
  bookkeeping?: boolean;
}

/** Whether an event is the ordinary upkeep of an expedition, which is told in small print. */
function isBookkeeping(event: GameEvent, next: GameEvent | Markdown | undefined): boolean {
  if (event.type === 'rested') return !!event.automatic;
  if (event.type === 'lit') return event.spare > 0;
  if (event.type === 'light-out') return !(next instanceof Markdown) && next?.type === 'lit';
  return event.type === 'walked' || event.type === 'initiative' || event.type === 'initiative-order';
}

function linesOf(events: readonly GameEvent[]): Line[] {
  const told: Line[] = [];
  const items = mergeCrowds(tidyRounds(tidyJourney(events)));
  for (const [index, item] of items.entries()) {
    if (item instanceof Markdown) {
      told.push({ text: item });
      continue;
    }
    const text = sentence(item.type, item);
    if (!text?.source || (SAID_ONCE.has(item.type) && told.some((line) => line.text.source === text.source))) continue;
    told.push({ text, opens: OPENERS.has(item.type), bookkeeping: isBookkeeping(item, items[index + 1]) });
  }
  return told;
}

export function narrate(events: readonly GameEvent[]): Markdown {
  const told = linesOf(events);
  const hasStory = told.some(({ bookkeeping }) => !bookkeeping);
  const printed: Markdown[] = [];
  for (const [index, { text, opens, bookkeeping }] of told.entries()) {
    if (!bookkeeping || !hasStory) printed.push(opens && index > 0 ? md`\n${text}` : text);
    else printed.push(told[index - 1]?.bookkeeping ? md`${printed.pop()} ${text}` : small(text));
  }
  return joined(printed, '\n');
}
