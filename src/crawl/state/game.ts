import { z } from 'zod';
import { creatureSchema } from '../../rules/creature.ts';
import { diceStateSchema } from '../../rules/dice/stream.ts';
import { effectSchema } from '../../rules/effects.ts';
import { rulesetSchema } from '../../rules/ruleset.ts';
import { flagValueSchema } from '../dungeon/gate.ts';
import { cellSchema } from '../dungeon/grid.ts';
import { encounterSchema } from './encounter.ts';
import { exploredSchema } from './explored.ts';
import { progressSchema } from './story.ts';
import { townSchema } from './town.ts';

const positionSchema = cellSchema.extend({ level: z.string() });
export type Position = z.infer<typeof positionSchema>;

/** What the party does without being told. */
const habitsSchema = z.object({
  listen: z.boolean(),
  checkForTraps: z.boolean(),
  force: z.boolean(),
  rest: z.boolean(),
  light: z.boolean(),
});
export type Habits = z.infer<typeof habitsSchema>;

/** Counts that start afresh each time the party sets out. */
const expeditionSchema = z.object({
  /** Earned from monsters and not yet awarded. */
  monsterXp: z.int(),
  /** Dungeon turns since the last rest, and since the last check for wandering monsters. */
  turnsUnrested: z.int(),
  turnsUnchecked: z.int(),
  /** The party has made a din since that check. */
  noisy: z.boolean(),
  /** Rounds that walking and forcing doors have used beyond the clock. */
  stride: z.number(),
});
export type Expedition = z.infer<typeof expeditionSchema>;

export const gameSchema = z.object({
  ruleset: rulesetSchema,
  dice: diceStateSchema,
  ids: z.record(z.string(), z.int()),
  /** The hashes of the versions in play: the adventure's setting, and each level by its id. */
  setting: z.string(),
  levels: z.record(z.string(), z.string()),
  /** Rounds since the game began. */
  clock: z.int(),
  /** Counts up whenever the players see the place or the round change. Buttons carry it. */
  scene: z.int(),
  /** In marching order, with its followers and its dead. */
  party: z.array(creatureSchema),
  /** Absent in town. */
  position: positionSchema.optional(),
  /** Where the party last stopped, which is where it runs to. */
  cameFrom: positionSchema.optional(),
  /** The door just passed, which has yet to swing shut. */
  ajar: z.string().optional(),
  explored: z.record(z.string(), exploredSchema),
  effects: z.array(effectSchema),
  /** A list, since a referee may name a flag anything at all. */
  flags: z.array(z.object({ key: z.string(), value: flagValueSchema })),
  story: progressSchema.optional(),
  encounter: encounterSchema.optional(),
  /** By character: days gone without food and without water, and days of water drunk since town. */
  needs: z.record(z.string(), z.object({ hungry: z.int(), thirsty: z.int(), drunk: z.int() })),
  habits: habitsSchema,
  expedition: expeditionSchema,
  town: townSchema,
  /** With no referee, a level is stocked when the party first enters it. */
  stocksItself: z.boolean(),
});
export type Game = z.infer<typeof gameSchema>;

export function newExpedition(): Expedition {
  return { monsterXp: 0, turnsUnrested: 0, turnsUnchecked: 0, noisy: false, stride: 0 };
}
