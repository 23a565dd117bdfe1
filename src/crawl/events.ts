import type { BattleEvent } from './battle/events.ts';
import type { KeyEvent } from './editing/events.ts';
import type { EncounterEvent } from './encounter/events.ts';
import type { ExploreEvent } from './explore/events.ts';
import type { GeneratorEvent } from './generate/events.ts';
import type { MagicEvent } from './magic/events.ts';
import type { PartyEvent } from './party-events.ts';
import type { PowerEvent } from './powers/events.ts';
import type { RecordEvent } from './record-events.ts';
import type { RefereeEvent } from './referee/events.ts';
import type { StoryEvent } from './story/events.ts';
import type { TableEvent } from './table-events.ts';
import type { TownEvent } from './town/events.ts';
import type { DungeonMagicEvent } from './vocabulary/dungeon-magic/events.ts';
import type { EnchantmentEvent } from './vocabulary/enchantments/events.ts';
import type { ItemEvent } from './vocabulary/items/events.ts';
import type { MonsterEvent } from './vocabulary/monsters/events.ts';

/** A fact about what happened. It holds names and figures, and no prose but an author's. */
export type GameEvent =
  | BattleEvent
  | MonsterEvent
  | MagicEvent
  | EnchantmentEvent
  | DungeonMagicEvent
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
