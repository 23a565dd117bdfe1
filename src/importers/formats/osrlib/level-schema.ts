import { z } from 'zod';
import { npcPartyKindSchema } from '../../../crawl/dungeon/level.ts';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import { listOrNone } from '../../json.ts';
import {
  appearing,
  coins,
  condition,
  count,
  dice,
  flag,
  kinds,
  levelNumber,
  narrative,
  position,
  text,
  whole,
  words,
} from './values.ts';

const gate = z.object({ condition, narrative }).nullish();
export type GateSpec = z.infer<typeof gate>;

const transition = z.object({
  kind: z.string(),
  position,
  to_dungeon_id: z.string(),
  to_level_number: levelNumber,
  to_position: position,
  requires: gate,
});
export type TransitionSpec = z.infer<typeof transition>;

const trap = z.object({
  trigger: text,
  affects: text,
  effect: z.object({
    damage_dice: dice,
    volley_dice: dice,
    save: z.object({ category: saveSchema, modifier: z.int().nullish(), on_save: text }).nullish(),
    kills: flag,
    condition: text,
    condition_duration_dice: dice,
    condition_duration_amount: whole.nullish(),
    condition_duration_unit: z.enum(['round', 'turn', 'day']).nullish(),
    fall_feet: count.nullish(),
    transition: transition.nullish(),
    manual: text,
  }),
});
export type TrapSpec = z.infer<typeof trap>;

const feature = z.object({
  id: z.string(),
  kind: z.string(),
  description: text,
  cell: position.nullish(),
  item_ids: words,
  magic_item_ids: words,
  coins: coins.nullish(),
  valuables: listOrNone(z.object({ kind: z.string(), name: text, value_gp: whole })),
  trap: trap.nullish(),
});
export type FeatureSpec = z.infer<typeof feature>;

const area = z.object({
  id: z.string(),
  name: text,
  description: text,
  cells: listOrNone(position),
  encounter: z
    .object({
      monsters: listOrNone(z.object({ template_id: z.string(), ...appearing })),
      alignment: text,
      aware: flag,
      stance: z.enum(['attacks', 'hostile', 'uncertain', 'indifferent', 'friendly']).nullish(),
      hoard: flag,
    })
    .nullish(),
  features: listOrNone(feature),
  trap: trap.nullish(),
  treasure: z
    .object({
      letters: listOrNone(
        z
          .string()
          .regex(/^[a-v]$/i)
          .toUpperCase(),
      ),
      unguarded: flag,
    })
    .nullish(),
});
export type AreaSpec = z.infer<typeof area>;

const tableEntry = kinds('kind', [
  z.object({ kind: z.literal('monster'), monster_ids: words, variant_dice: dice }),
  z.object({ kind: z.literal('npc_party'), party_kind: npcPartyKindSchema }),
]);
const table = z.object({
  label: text,
  rows: listOrNone(z.object({ roll: z.int(), name: text, entry: tableEntry, ...appearing })),
});
export type TableSpec = z.infer<typeof table>;

export const EDGE_KEY = /^(\d{1,4}), ?(\d{1,4}):(north|east|south|west)$/;

const edge = z.object({
  kind: z.string(),
  door: z.object({ kind: text, stuck: flag, locked: flag, starts_open: flag, requires: gate }).nullish(),
});
export type EdgeSpec = z.infer<typeof edge>;

export const levelSpec = z.object({
  number: levelNumber,
  width: whole,
  height: whole,
  edges: z.record(z.string().regex(EDGE_KEY), edge, 'An edge is named like “1,0:west”').nullish(),
  areas: listOrNone(area),
  features: listOrNone(feature),
  transitions: listOrNone(transition),
  wandering: z
    .object({ chance_in_six: whole.max(6).nullish(), interval_turns: count.min(1).nullish(), table: table.nullish() })
    .nullish(),
  entrance: position.nullish(),
  guidance: text,
});
export type LevelSpec = z.infer<typeof levelSpec>;
