import type { BattleEvent } from './battle/events.ts';
import type { BeastEvent } from './bestiary/beasts/events.ts';
import type { FiendEvent } from './bestiary/fiends/events.ts';
import type { KeyEvent } from './editing/events.ts';
import type { EncounterEvent } from './encounter/events.ts';
import type { ExploreEvent } from './explore/events.ts';
import type { GeneratorEvent } from './generate/events.ts';
import type { DelvingEvent } from './magic/delving/events.ts';
import type { EnchantmentEvent } from './magic/enchantments/events.ts';
import type { MagicEvent } from './magic/events.ts';
import type { ItemEvent } from './magic/items/events.ts';
import type { PartyEvent } from './party-events.ts';
import type { PowerEvent } from './powers/events.ts';
import type { RecordEvent } from './record-events.ts';
import type { RefereeEvent } from './referee/events.ts';
import type { StoryEvent } from './story/events.ts';
import type { TableEvent } from './table-events.ts';
import type { TownEvent } from './town/events.ts';

/** A fact about what happened. It holds names and figures, and no prose but an author's. */
export type GameEvent =
  | BattleEvent
  | BeastEvent
  | FiendEvent
  | MagicEvent
  | EnchantmentEvent
  | DelvingEvent
  | ItemEvent
  | EncounterEvent
  | ExploreEvent
  | GeneratorEvent
  | KeyEvent
  | PartyEvent
  | PowerEvent
  | RecordEvent
  | RefereeEvent
  | StoryEvent
  | TableEvent
  | TownEvent;

/** `actor` is whoever gave the command. The referee's events reach nobody else, and go only to the log otherwise. */
export type Audience = 'everyone' | 'actor' | 'referee';

export interface Told {
  to: Audience;
  event: GameEvent;
}
