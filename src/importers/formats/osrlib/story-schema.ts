import { z } from 'zod';
import { flagValueSchema } from '../../../crawl/dungeon/gate.ts';
import { directionSchema } from '../../../crawl/dungeon/grid.ts';
import { npcPartyKindSchema } from '../../../crawl/dungeon/level.ts';
import { listOrNone } from '../../json.ts';
import {
  appearing,
  coins,
  condition,
  coordinate,
  count,
  flag,
  flagName,
  kinds,
  levelNumber,
  narrative,
  position,
  text,
  whole,
} from './values.ts';

const level = { dungeon_id: z.string(), level_number: levelNumber };

const pattern = kinds('pattern_type', [
  z.object({ pattern_type: z.literal('area_entered'), ...level, area_id: z.string() }),
  z.object({ pattern_type: z.literal('level_entered'), ...level }),
  z.object({ pattern_type: z.literal('dungeon_entered'), dungeon_id: z.string() }),
  z.object({ pattern_type: z.literal('town_entered') }),
  z.object({ pattern_type: z.literal('item_acquired'), item_id: z.string() }),
  z.object({ pattern_type: z.literal('monster_defeated'), template_id: z.string() }),
  z.object({ pattern_type: z.literal('flag_set'), key: flagName, value: flagValueSchema.nullish() }),
]);

const clause = z.object({ pattern, conditions: listOrNone(condition) });
export type ClauseSpec = z.infer<typeof clause>;

const receiver = { character_id: z.string() };
const distance = { distance_feet: count.nullish() };
const command = kinds('command_type', [
  z.object({ command_type: z.literal('grant_item'), ...receiver, item_id: z.string(), quantity: count.nullish() }),
  z.object({ command_type: z.literal('grant_coins'), ...receiver, coins }),
  z.object({ command_type: z.literal('award_xp'), ...receiver, amount: whole }),
  z.object({ command_type: z.literal('set_flag'), key: flagName, value: flagValueSchema }),
  z.object({ command_type: z.literal('spawn_monsters'), template_id: z.string(), ...appearing, ...distance }),
  z.object({ command_type: z.literal('spawn_npc_party'), party_kind: npcPartyKindSchema, ...appearing, ...distance }),
  z.object({
    command_type: z.literal('set_door_state'),
    ...level,
    x: coordinate,
    y: coordinate,
    direction: directionSchema,
    open: flag,
    wedged: flag,
    discovered: flag,
    unlocked: flag,
  }),
  z.object({
    command_type: z.literal('place_party'),
    location: z.object({
      kind: z.string(),
      dungeon_id: text,
      level_number: levelNumber.nullish(),
      position: position.nullish(),
    }),
  }),
  z.object({ command_type: z.literal('advance_time'), n: count, unit: z.enum(['round', 'turn', 'day']) }),
]);
export type CommandSpec = z.infer<typeof command>;

export const triggerSpec = z.object({
  id: z.string(),
  when: pattern,
  conditions: listOrNone(condition),
  repeatable: flag,
  consequences: listOrNone(command),
  narrative,
});
export type TriggerSpec = z.infer<typeof triggerSpec>;

export const questSpec = z.object({
  id: z.string(),
  name: text,
  activation: clause.nullish(),
  objectives: listOrNone(
    z.object({ id: z.string(), name: text, when: clause, hidden: flag, reveal_when: clause.nullish(), narrative }),
  ),
  rewards: listOrNone(command),
  completion: z.enum(['all', 'any']).nullish(),
  concludes_adventure: flag,
  narrative,
});
export type QuestSpec = z.infer<typeof questSpec>;
