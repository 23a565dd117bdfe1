import { z } from 'zod';
import type { Importing } from '../../format.ts';
import { conform, listOrNone, readJson } from '../../json.ts';
import { itemSpec, monsterSpec } from './entry-schema.ts';
import { levelSpec } from './level-schema.ts';
import { questSpec, triggerSpec } from './story-schema.ts';
import { text, words } from './values.ts';

const NEWEST_VERSION = 3;

/** Fields that only repeat another, or that serve osrlib's own book-keeping or its first-person view. */
const REDUNDANT = new Set(
  `id kind page tag manual source overrides_applied ac_ascending attack_bonus min_feet see_below min_level max_level
  to_facing facing`.split(/\s+/),
);

const envelope = z.looseObject({
  kind: z.literal('adventure', 'This osrlib file is not an adventure').optional(),
  schema_version: z.coerce.number().optional(),
  payload: z.unknown().optional(),
});

const adventureSpec = z.object({
  name: text,
  description: text,
  hooks: words,
  town: z
    .object({
      name: text,
      description: text,
      services: words,
      travel_turns: z.record(z.string(), z.unknown()).nullish(),
    })
    .nullish(),
  dungeons: z
    .array(z.object({ id: z.string(), name: text, levels: z.array(levelSpec).min(1, 'A dungeon needs a level') }))
    .min(1, 'The adventure has no dungeon'),
  monsters: listOrNone(monsterSpec),
  items: listOrNone(itemSpec),
  triggers: listOrNone(triggerSpec),
  quests: listOrNone(questSpec),
});
export type AdventureSpec = z.infer<typeof adventureSpec>;

/** Reads a stamped document or a bare payload, and reports the fields that it has passed over. */
export function readSpec(json: string, { faults, remarks }: Importing): AdventureSpec | undefined {
  const file = readJson(json, envelope, faults);
  const payload = file?.payload ?? file;
  const spec = file && conform(payload, adventureSpec, faults);
  if (!spec) return undefined;
  if ((file.schema_version ?? 0) > NEWEST_VERSION) {
    remarks.guess(`Its schema is version ${file.schema_version}, and is read as version ${NEWEST_VERSION}`);
  }
  for (const field of unread(payload, spec, ''))
    remarks.leaveOut('Fields that are not understood or have no use here', field);
  return spec;
}

/** The names of the fields that say something in `written` and are missing from `read`. */
function* unread(written: unknown, read: unknown, owner: string): Generator<string> {
  if (!isObject(written) || !isObject(read) || Array.isArray(written) !== Array.isArray(read)) return;
  for (const [key, value] of Object.entries(written)) {
    if (Object.hasOwn(read, key)) yield* unread(value, read[key], /^\d/.test(key) ? owner : key);
    else if (!REDUNDANT.has(key) && (isObject(value) ? Object.keys(value).length > 0 : value)) {
      yield `${owner && `${owner}.`}${key}`.slice(0, 60);
    }
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
