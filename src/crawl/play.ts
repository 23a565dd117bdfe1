import type { z } from 'zod';
import type { Stack } from '../rules/belongings.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Rules, Save } from '../rules/catalogue/entry.ts';
import type { MonsterAttack } from '../rules/catalogue/monster.ts';
import type { Creature } from '../rules/creature.ts';
import type { Dice } from '../rules/dice/stream.ts';
import type { Effect } from '../rules/effects.ts';
import type { Setting } from './dungeon/adventure.ts';
import type { Level } from './dungeon/level.ts';
import type { Audience, GameEvent } from './events.ts';
import type { Game } from './state/game.ts';

/** What a game refers to but does not hold. */
export interface World {
  /** With the adventure's own content on top. */
  catalogue: Catalogue;
  setting: Setting;
  levels: ReadonlyMap<string, Level>;
}

/** One command's private copy of a game, with all that is needed to change it. */
export interface Play extends World {
  game: Game;
  dice: Dice;
  /** Handed in, so that core rules can call on traits and steps which themselves use core rules. */
  vocabulary: Vocabulary;
  tell(event: GameEvent, to?: Audience): void;
  /** Puts a new version of a level in play. */
  revise(level: Level): void;
}

export interface Vocabulary {
  traits: ReadonlyMap<string, Trait>;
  steps: ReadonlyMap<string, Step>;
}

/** Schemas for the parts of a block that refer to something else. `check` follows them, and play trusts them. */
export interface References {
  steps: z.ZodType<Rules[]>;
  traits: z.ZodType<Rules>;
  monster: z.ZodType<string>;
  spell: z.ZodType<string>;
  item: z.ZodType<string>;
}

/** A key of a `rules` block. */
export interface Trait {
  name: string;
  schema(references: References): z.ZodType;
  bind(written: unknown): Hooks;
}

/** An item of a list of steps. */
export interface Step {
  name: string;
  schema(references: References): z.ZodType;
  run(casting: Casting, written: unknown): void;
}

/** Steps being carried out, whether by a spell, a wand, a breath or a trap. */
export interface Casting {
  play: Play;
  by?: Creature;
  /** The id of the entry that the steps come from. */
  source: string;
  /** Absent unless it is magic. */
  casterLevel?: number;
  /** Whom the next step acts on. */
  targets: Creature[];
}

/** Damage on its way to a creature. */
export interface Blow {
  by?: Creature;
  /** What defences match on: `silver`, `magic`, `holy`, `fire`, `blunt`, `missile`… */
  keys: readonly string[];
  /** Called only once the blow has got past any immunity. */
  roll(): number;
}

export type Stat = 'attack' | 'damage' | 'ac' | 'save' | 'morale';

/** What a bonus may depend on. */
export interface Situation {
  opponent?: Creature;
  weapon?: Stack;
  missile?: boolean;
  save?: Save;
}

/** A trait in action: whose it is, and the item or effect that lends it, if one does. */
export interface Bearer {
  play: Play;
  self: Creature;
  stack?: Stack;
  effect?: Effect;
}

/** The points at which traits act. Those of a creature's nature come first, then its items', then its effects'. */
export interface Hooks {
  /** Higher is better, for armour class too. */
  bonus?(bearer: Bearer, stat: Stat, situation: Situation): number;
  speed?(bearer: Bearer, feet: number): number;
  morale?(bearer: Bearer, score: number): number;
  ignores?(bearer: Bearer, blow: Blow): boolean;
  reduces?(bearer: Bearer, blow: Blow, amount: number): number;
  /** After its hit points are taken, and before it is declared fallen. */
  hurt?(bearer: Bearer, blow: Blow, amount: number): void;
  hits?(bearer: Bearer, target: Creature, attack?: MonsterAttack): void;
  /** The clock has moved on by this many rounds. */
  tick?(bearer: Bearer, rounds: number): void;
}
