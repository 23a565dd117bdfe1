import type { z } from 'zod';
import type { D20Roll } from '../rules/attack-roll.ts';
import type { Stack } from '../rules/belongings.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Rules, Save } from '../rules/catalogue/entry.ts';
import type { Item } from '../rules/catalogue/item.ts';
import type { MonsterAttack } from '../rules/catalogue/monster.ts';
import type { Creature } from '../rules/creature.ts';
import type { Dice } from '../rules/dice/stream.ts';
import type { Effect } from '../rules/effects.ts';
import type { Action } from './battle/orders.ts';
import type { Choice } from './choose.ts';
import type { Setting } from './dungeon/adventure.ts';
import type { Level, Stance } from './dungeon/level.ts';
import type { Audience, GameEvent, Told } from './events.ts';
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
  told: readonly Told[];
  tell(event: GameEvent, to?: Audience): void;
  /** Counts work that content has asked for, and refuses the command once that is past all reason. */
  exert(effort: number): void;
  /** Puts a new version of a level in play. */
  revise(level: Level): void;
  /** Puts a new version of the setting in play. */
  reviseSetting(setting: Setting): void;
  /** Puts a version of the setting in play that has these items too. */
  addItems(items: Item[]): void;
}

export interface Vocabulary {
  traits: ReadonlyMap<string, Trait>;
  steps: ReadonlyMap<string, Step>;
  aims: ReadonlyMap<string, Aim>;
}

/** Schemas for the parts of a block that refer to something else. `check` follows them, and play trusts them. */
export interface References {
  steps: z.ZodType<Rules[]>;
  traits: z.ZodType<Rules>;
  aim: z.ZodType<string>;
  monster: z.ZodType<string>;
  spell: z.ZodType<string>;
  item: z.ZodType<string>;
  characterClass: z.ZodType<string>;
}

/** A key of a `rules` block. */
export interface Trait {
  word: 'trait';
  name: string;
  schema(references: References): z.ZodType;
  bind(written: unknown): Hooks;
}

/** An item of a list of steps. */
export interface Step {
  word: 'step';
  name: string;
  schema(references: References): z.ZodType;
  run(casting: Casting, written: unknown): void;
}

/** What a spell or an item can be pointed at: a foe, a door, a direction. */
export interface Aim {
  word: 'aim';
  name: string;
  /** As far as the party knows, the likeliest first. The value of a creature's is its id. */
  choices(play: Play, user: Creature): Choice<string>[];
}

/** Steps being carried out, whether by a spell, a wand, a breath or a trap. */
export interface Casting {
  play: Play;
  by?: Creature;
  /** The id of the entry that the steps come from. */
  source: string;
  /** Absent unless it is magic. */
  casterLevel?: number;
  /** What immunities and saving throws match on: `sleep`, `charm`, `poison`, `fire`… */
  keys?: readonly string[];
  /** Whom the next step acts on. A step that changes them does so for the rest of its list. */
  targets: Creature[];
  /** The values that its user picked for the feat's `aim` and `choose`. */
  aimed?: string;
  chosen?: string;
  /** The item that it comes from. */
  stack?: Stack;
}

/** Damage on its way to a creature. */
export interface Blow {
  by?: Creature;
  /** What defences match on: `silver`, `magic`, `holy`, `fire`, `blunt`, `missile`… */
  keys: readonly string[];
  /** How many dice it rolls, when it is not a weapon's one. */
  dice?: number;
  /** The save by which magic items survive, if it destroys the gear of those it kills. */
  destroys?: Save;
  /** Called only once the blow has got past any immunity. */
  roll(): number;
}

/** One attack, whoever makes it and with whatever. */
export interface Strike {
  /** The weapon or limb, as the post names it. */
  name: string;
  damage?: string;
  keys: readonly string[];
  missile: boolean;
  attackBonus: number;
  damageBonus: number;
  multiplier?: number;
  /** It needs no roll. */
  certain?: boolean;
  fromBehind?: boolean;
  weapon?: Stack;
  ammunition?: Stack;
  attack?: MonsterAttack;
}

/** An attack that landed. */
export interface Hit {
  attacker: Creature;
  target: Creature;
  strike: Strike;
  /** Absent when it could not miss. */
  roll?: D20Roll;
  damage: number;
}

export type Stat = 'attack' | 'damage' | 'ac' | 'save' | 'morale' | 'initiative';
export type Activity = 'attack' | 'cast' | 'use' | 'heal';

/** What a bonus may depend on. */
export interface Situation {
  opponent?: Creature;
  strike?: Strike;
  save?: Save;
  /** What is being saved against. Magic has the key `magic`. */
  keys?: readonly string[];
}

/** A trait in action: whose it is, and the item or effect that lends it, if one does. */
export interface Bearer {
  play: Play;
  self: Creature;
  /** The id of the monster, item or spell that it comes from. */
  source: string;
  stack?: Stack;
  effect?: Effect;
}

/** The points at which traits act. Those of a creature's nature come first, then its items', then its effects'. */
export interface Hooks {
  /** Higher is better, for armour class too. */
  bonus?(bearer: Bearer, stat: Stat, situation: Situation): number;
  /** Its finished, descending armour class. */
  armour?(bearer: Bearer, ac: number, situation: Situation): number;
  /** A character's STR. */
  strength?(bearer: Bearer, score: number): number;
  thac0?(bearer: Bearer, thac0: number): number;
  speed?(bearer: Bearer, feet: number): number;
  morale?(bearer: Bearer, score: number): number;
  /** The number it must roll for a save. At 0 or less, it passes without rolling. */
  saves?(bearer: Bearer, needs: number, situation: Situation): number;
  forbids?(bearer: Bearer, activity: Activity): boolean;

  /** The chance in six that its side surprises the other, and that its side is surprised. */
  surprises?(bearer: Bearer, inSix: number): number;
  surprised?(bearer: Bearer, inSix: number): number;
  /** The stance that its band takes on meeting, with no roll. */
  stance?(bearer: Bearer): Stance | undefined;
  /** The total of its band's reaction roll. */
  reaction?(bearer: Bearer, total: number): number;
  /** Whether it gives chase whatever its mood, follows what it can no longer see, and ignores a kind of bait. */
  chases?(bearer: Bearer): boolean;
  tracks?(bearer: Bearer): boolean;
  spurns?(bearer: Bearer, bait: string): boolean;
  seesInDark?(bearer: Bearer): boolean;
  /** Its band has just been brought into play, and the party has yet to see it. */
  mustered?(bearer: Bearer): void;
  /** An encounter has begun, for either side. */
  met?(bearer: Bearer): void;
  /** The item that lends it has just been put on. */
  donned?(bearer: Bearer): void;
  /** The party has come to a new place. */
  arrives?(bearer: Bearer): void;
  /** The clock has moved on by this many rounds. */
  tick?(bearer: Bearer, rounds: number): void;

  /** Before declarations, whether or not it can act. */
  roundStarts?(bearer: Bearer): void;
  /** What it does this round, given what it meant to. */
  acts?(bearer: Bearer, intended: Action): Action;
  /** How many times it goes through its attacks in a round. */
  attacks?(bearer: Bearer, times: number): number;
  /** Its natural attacks. A character has none, and uses weapons unless given some. */
  routine?(bearer: Bearer, attacks: readonly MonsterAttack[]): readonly MonsterAttack[];
  /** Those of its enemies that it would rather attack. */
  prefers?(bearer: Bearer, among: Creature[]): Creature[];
  /** May change an attack that it is about to make. */
  strikes?(bearer: Bearer, strike: Strike, target: Creature): void;
  /** Whether it stops an attack on itself before any roll. It tells of that itself. */
  foils?(bearer: Bearer, attacker: Creature, strike: Strike): boolean;
  hits?(bearer: Bearer, hit: Hit): void;
  /** Whether or not the hit did any harm. */
  struck?(bearer: Bearer, hit: Hit): void;
  /** After its natural attacks, with those that landed. */
  attacked?(bearer: Bearer, hits: readonly Hit[]): void;

  /** A feat has been aimed at it. It may give the casting another user and other targets. */
  deflects?(bearer: Bearer, casting: Casting): void;
  /** Whether steps aimed at it pass it by altogether. */
  resists?(bearer: Bearer, casting: Casting): boolean;
  /** Whether it cannot suffer an effect. */
  immune?(bearer: Bearer, effect: Omit<Effect, 'on'>): boolean;
  ignores?(bearer: Bearer, blow: Blow): boolean;
  /** A blow has done it no harm. Unlike `ignores`, this may act. */
  shrugs?(bearer: Bearer, blow: Blow): void;
  reduces?(bearer: Bearer, blow: Blow, amount: number): number;
  /** After its hit points are taken, and before it is declared fallen. */
  hurt?(bearer: Bearer, blow: Blow, amount: number): void;
  /** Once it has been declared dead, and before its effects end. */
  dies?(bearer: Bearer, blow: Blow): void;
  /** The hit points that it gets from healing. */
  healed?(bearer: Bearer, amount: number, magical: boolean): number;
  /** The effect that lends it has ended, however that came about. */
  ends?(bearer: Bearer): void;
}
