import { z } from 'zod';
import type { Rules } from '../../../rules/catalogue/entry.ts';
import type { References } from '../../play.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { type Match, matchSchema } from '../../powers/match.ts';

/** One way of using a spell, an item's power or a special attack. */
export interface Usage {
  aim: string;
  /** A second thing for the user to pick: an aim, or a list of words of which the first is the default. */
  choose?: string | string[];
  /** Feet to a foe. Without it, the foe must be touched. */
  range?: number;
  minRange?: number;
  keys: string[];
  /** Aiming it at a foe does not start a fight. */
  peaceful?: boolean;
  /** Whom a monster would use it on. One not aimed at a foe or a patient is used only if its user suits. */
  suits?: Match;
  steps: Rules[];
}

function usageSchema({ aim, steps }: References): z.ZodType<Usage> {
  return z.strictObject({
    aim: aim.default('self'),
    choose: z.union([aim, z.array(z.string()).min(2)]).optional(),
    range: z.int().positive().optional(),
    minRange: z.int().optional(),
    keys: oneOrMore(z.string()).default([]),
    peaceful: z.boolean().optional(),
    suits: matchSchema.optional(),
    steps,
  });
}

/** What a spell, a power or a special attack does. Of several usages, the target named picks the first that fits. */
export const does = defineTrait('does', (references) => oneOrMore(usageSchema(references)));

export interface Terms {
  /** By default a potion or a scroll is used up, and anything else loses a charge if it has any. */
  spends?: 'item' | 'charge' | 'nothing';
  perDay?: number;
  /** It has so many `uses`, each of which comes back after so many `turns`. */
  recharge?: { uses: number; turns: number };
  /** What it is called, when an effect lends it. */
  name?: string;
  /** The caster level that it works at, which makes it magic. */
  level?: number;
  /** It does what this spell does. */
  spell?: string;
  reversed?: boolean;
  /** Using it does not identify it. */
  secret?: boolean;
  /** The percentage of rounds in which a monster prefers it to a plain attack, and whether it always opens with it. */
  chance?: number;
  first?: boolean;
}

/** The terms on which an item's power or a special attack is used. With no `does` or `spell`, the referee rules on it. */
export const use = defineTrait<Terms>('use', ({ spell }) =>
  z
    .strictObject({
      spends: z.enum(['item', 'charge', 'nothing']),
      perDay: z.int().positive(),
      recharge: z.strictObject({ uses: z.int().positive().default(1), turns: z.int().positive() }),
      name: z.string().min(1).max(40),
      level: z.int().min(1).max(40),
      spell,
      reversed: z.boolean(),
      secret: z.boolean(),
      chance: z.int().min(0).max(100),
      first: z.boolean(),
    })
    .partial(),
);
