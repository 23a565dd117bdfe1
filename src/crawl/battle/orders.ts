import { z } from 'zod';

/** What a character means to do in the coming round. `target` is a creature's id, and `weapon` an item's. */
export const orderSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attack'),
    target: z.string().optional(),
    weapon: z.string().optional(),
    /** Which stack of that weapon, counting from 0, if it is not the first. */
    nth: z.int().positive().optional(),
  }),
  /** A spell, an item's power or a monster's special attack: one of its usages, and what was picked for that. */
  z.object({
    type: z.literal('feat'),
    feat: z.string(),
    usage: z.int(),
    target: z.string().optional(),
    choice: z.string().optional(),
  }),
  z.object({ type: z.literal('turn') }),
  z.object({ type: z.literal('hide') }),
  z.object({ type: z.literal('hold') }),
  z.object({ type: z.literal('withdraw') }),
  /** Given to the whole party by `/flee`. */
  z.object({ type: z.literal('retreat') }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

/** By the id of the creature. */
export type Orders = Readonly<Record<string, Order>>;

/** Within a side, actions come in this order. */
export const PHASES = { movement: 0, missiles: 1, spells: 2, melee: 3 } as const;

/** An order worked out against how things stand at the start of the round. */
export interface Action {
  phase: (typeof PHASES)[keyof typeof PHASES];
  /** Before everyone else, or after, whatever the initiative. */
  first?: boolean;
  slow?: boolean;
  /** It wants its side to close to melee. */
  closes?: boolean;
  /** What comes of it instead if its actor is hit or fails a save first, when that spoils it. */
  spoil?(): void;
  carryOut(): void;
}
