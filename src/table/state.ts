import { z } from 'zod';
import { orderSchema } from '../crawl/battle/orders.ts';
import { gameSchema } from '../crawl/state/game.ts';
import { scoresSchema } from '../rules/catalogue/entry.ts';
import { type Format, upgraded } from './formats.ts';
import {
  heldSchema,
  playerSchema,
  proposalSchema,
  settingsSchema,
  standingOrdersSchema,
  windowSchema,
} from './pace-state.ts';
import { rulingSchema, whisperSchema } from './ruling-state.ts';

export const SNAPSHOT_FORMAT = 1;

/** Any change to the snapshot but a new optional field raises the format, and adds a step here. */
export const SNAPSHOTS: Format = { name: 'snapshot', field: 'format', current: SNAPSHOT_FORMAT, steps: [] };

const seatSchema = z.object({
  character: z.string().optional(),
  /** Scores rolled for a character not yet made, kept so that starting over cannot fish for better ones. */
  scores: scoresSchema.optional(),
  /** The name that character is to have, if it was given before the class. */
  name: z.string().optional(),
});

/** The hashes of two manifests: the one in play, and the server's own when the game last caught up with it. */
export const inPlaySchema = z.object({ manifest: z.string(), source: z.string().optional() });
export type InPlay = z.infer<typeof inPlaySchema>;

/** The snapshot: a game, and the people playing it. Users are Discord ids. */
export const tableSchema = z.object({
  format: z.literal(SNAPSHOT_FORMAT),
  game: gameSchema,
  homebrew: inPlaySchema.optional(),
  host: z.string(),
  /** Absent when the bot referees alone. */
  referee: z.string().optional(),
  /** The master seed that this adventure opened with and, if an export has replaced that, the one in use. */
  seeds: z.object({ opening: z.string(), latest: z.string().optional() }),
  /** How often the game has been turned back. */
  undos: z.int().min(0),
  seats: z.record(z.string(), seatSchema),
  /** For the coming round, by character. */
  orders: z.record(z.string(), orderSchema),
  /** Who last changed the place or the round, and when. */
  lastChange: z.object({ by: z.string(), at: z.number() }).optional(),
  settings: settingsSchema,
  /** By user, for everyone who has posted. */
  players: z.record(z.string(), playerSchema),
  /** By character, for those whose players have changed them. */
  standing: z.record(z.string(), standingOrdersSchema),
  /** Party actions in a row by one player. */
  streak: z.object({ user: z.string(), count: z.int() }).optional(),
  proposal: proposalSchema.optional(),
  window: windowSchema.optional(),
  held: heldSchema.optional(),
  rulings: z.array(rulingSchema),
  whispers: z.array(whisperSchema).optional(),
  /** When anyone last posted, and how often the table has been nudged since. */
  quiet: z.object({ since: z.number(), nudges: z.int() }),
  /** The end of the latest outage that its deadlines allow for. */
  madeUpTo: z.number().optional(),
  /** It came from a file, which nothing vouches for. */
  imported: z.literal(true).optional(),
  paused: z.literal(true).optional(),
  ended: z.literal(true).optional(),
});
export type Table = z.infer<typeof tableSchema>;

let compiled: typeof tableSchema | undefined;

/** Every post pays for a parse, so the schema is compiled, on first use. */
export function compiledSchema(): typeof tableSchema {
  compiled ??= z.compile(tableSchema);
  return compiled;
}

export function readSnapshot(snapshot: string): Table {
  return compiledSchema().parse(upgraded(SNAPSHOTS, JSON.parse(snapshot)));
}
