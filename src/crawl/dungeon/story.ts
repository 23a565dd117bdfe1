import { z } from 'zod';
import { coinsSchema } from '../../rules/belongings.ts';
import { rulesSchema } from '../../rules/catalogue/entry.ts';
import { diceSchema } from '../../rules/dice/notation.ts';
import { conditionSchema, flagValueSchema } from './gate.ts';
import { cellSchema, edgeSchema } from './grid.ts';
import { npcPartyKindSchema, stanceSchema } from './level.ts';

/** A level's id and a room's key. */
const roomIdSchema = z.object({ level: z.string(), room: z.string() });
export type RoomId = z.infer<typeof roomIdSchema>;

/** Something that happens, and that a story can wait for. */
export const cueSchema = z.discriminatedUnion('type', [
  roomIdSchema.extend({ type: z.literal('enter-room') }),
  z.object({ type: z.literal('enter-level'), level: z.string() }),
  z.object({ type: z.literal('enter-dungeon'), dungeon: z.string() }),
  z.object({ type: z.literal('enter-town') }),
  z.object({ type: z.literal('gain-item'), item: z.string() }),
  /** Slain, routed or outwitted. It counts once the fighting stops. */
  z.object({ type: z.literal('defeat'), monster: z.string() }),
  /** Every setting counts, even to the value it had. With no `value`, any will do. */
  z.object({ type: z.literal('flag-set'), key: z.string(), value: flagValueSchema.optional() }),
]);
export type Cue = z.infer<typeof cueSchema>;

/** All of `if` must hold, and none of `unless`. No toll is ever taken. */
const provisoSchema = z.object({ if: z.array(conditionSchema), unless: z.array(conditionSchema) });
export type Proviso = z.infer<typeof provisoSchema>;

const clauseSchema = provisoSchema.extend({ cue: cueSchema });
export type Clause = z.infer<typeof clauseSchema>;

/** `first` is whoever took the action, or else the first in marching order. `each` gets the whole amount. */
export const receiverSchema = z.enum(['first', 'each']);
export type Receiver = z.infer<typeof receiverSchema>;

const positionSchema = cellSchema.extend({ level: z.string() });

export const consequenceSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-flag'), key: z.string(), value: flagValueSchema }),
  z.object({ type: z.literal('give-item'), item: z.string(), count: z.int().positive(), to: receiverSchema }),
  z.object({ type: z.literal('take-item'), item: z.string(), count: z.int().positive() }),
  z.object({ type: z.literal('give-coins'), coins: coinsSchema, to: receiverSchema }),
  z.object({ type: z.literal('give-xp'), amount: z.int().positive(), to: receiverSchema }),
  /** Hostile, and at a rolled distance in feet, unless it says otherwise. */
  z.object({
    type: z.literal('spawn'),
    monsters: z.array(z.object({ monster: z.string(), count: diceSchema })),
    npcParty: z.object({ kind: npcPartyKindSchema, count: diceSchema }).optional(),
    distance: z.int().min(0).optional(),
    stance: stanceSchema.optional(),
  }),
  /** These two act on whoever the party is facing. Those dismissed count as outwitted. */
  z.object({ type: z.literal('stance'), stance: stanceSchema }),
  z.object({ type: z.literal('dismiss') }),
  /** What is left out stays as it is. */
  z.object({
    type: z.literal('door'),
    door: edgeSchema.extend({ level: z.string() }),
    open: z.boolean().optional(),
    unlocked: z.boolean().optional(),
    found: z.boolean().optional(),
    spiked: z.boolean().optional(),
  }),
  z.object({ type: z.literal('move'), to: z.union([positionSchema, z.literal('town')]) }),
  z.object({ type: z.literal('pass-time'), rounds: z.int().positive() }),
  z.object({ type: z.literal('steps'), steps: z.array(rulesSchema), to: receiverSchema }),
]);
export type Consequence = z.infer<typeof consequenceSchema>;

const partSchema = z.object({
  /** Its heading. Players see that of an action, a quest or an objective, but never a trigger's. */
  name: z.string().min(1),
  /** Read aloud and kept in the journal: when it fires, or when a quest or an objective is first set. */
  beat: z.string().optional(),
  /** Whose words its beats are. */
  speaker: z.string().optional(),
  /** For the referee only. */
  notes: z.string().optional(),
});
export type Part = z.infer<typeof partSchema>;

const outcomeSchema = partSchema.extend({ repeats: z.boolean(), consequences: z.array(consequenceSchema) });

/** Its name is unique among triggers. */
const triggerSchema = outcomeSchema.extend({ when: clauseSchema });
export type Trigger = z.infer<typeof triggerSchema>;

/** A trigger that players set off on purpose. Its name is its button, and is unique in its place. */
const interactionSchema = outcomeSchema.extend({
  ...provisoSchema.shape,
  at: z.union([roomIdSchema, z.literal('town')]),
  /** Other wordings that `/do` takes for it. */
  phrases: z.array(z.string()),
  /** It has no button, so only `/do` finds it. */
  hidden: z.boolean(),
  /** A monster that must be there, and not fighting. */
  with: z.string().optional(),
  /** Read aloud when its proviso fails. With none, it is not there to be tried until then. */
  refusal: z.string().optional(),
});
export type Interaction = z.infer<typeof interactionSchema>;

const objectiveSchema = partSchema.extend({
  when: clauseSchema,
  /** Players learn of it when `revealed` says, or else only on achieving it. */
  hidden: z.boolean(),
  revealed: clauseSchema.optional(),
  /** Its quest does not wait for it. */
  optional: z.boolean(),
  /** Read aloud when it is achieved. */
  success: z.string().optional(),
});
export type Objective = z.infer<typeof objectiveSchema>;

const questSchema = partSchema.extend({
  /** With none, it is set as soon as there is a party. */
  when: clauseSchema.optional(),
  objectives: z.array(objectiveSchema).min(1),
  needs: z.enum(['all', 'any']),
  success: z.string().optional(),
  rewards: z.array(consequenceSchema),
  /** Completing it wins the adventure. */
  victory: z.boolean(),
});
export type Quest = z.infer<typeof questSchema>;

/** Whatever waits for one cue goes off in this order: the triggers as listed, and then the quests. */
export const storySchema = z.object({
  triggers: z.array(triggerSchema),
  interactions: z.array(interactionSchema),
  quests: z.array(questSchema),
});
export type Story = z.infer<typeof storySchema>;
