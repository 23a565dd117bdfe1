import { cellKey, edgeKey, edgeOf } from '../../../crawl/dungeon/grid.ts';
import type { Consequence, Receiver } from '../../../crawl/dungeon/story.ts';
import { coinCount } from '../../../rules/belongings.ts';
import { DAY, TURN } from '../../../rules/time.ts';
import type { Context } from './context.ts';
import type { CommandSpec } from './story-schema.ts';
import { coinsOf, countOf } from './values.ts';

const ROUNDS_IN = { round: 1, turn: TURN, day: DAY };
/** How many adventurers B/X gives a party of each kind. */
const NPC_PARTY = { basic: '1d4+4', expert: '1d6+3' };

export function consequencesOf(commands: CommandSpec[], owner: string, context: Context): Consequence[] {
  return commands.flatMap((command) => {
    const consequence = command && consequenceOf(command, owner, context);
    if (!consequence) context.remarks.leaveOut('Consequences that are unknown, or that act on nothing', owner);
    return consequence ?? [];
  });
}

function consequenceOf(command: NonNullable<CommandSpec>, owner: string, context: Context): Consequence | undefined {
  const { atlas, bundle, remarks } = context;
  const receiver = ({ character_id: id }: { character_id: string }): Receiver => {
    if (!id.startsWith('@')) remarks.guess('What is given to a named character goes to the first', owner);
    return id === '@party' ? 'each' : 'first';
  };
  switch (command.command_type) {
    case 'grant_item':
      return {
        type: 'give-item',
        item: bundle.item(command.item_id).id,
        count: command.quantity || 1,
        to: receiver(command),
      };
    case 'grant_coins':
      return coinCount(coinsOf(command.coins)) > 0
        ? { type: 'give-coins', coins: coinsOf(command.coins), to: receiver(command) }
        : undefined;
    case 'award_xp':
      return command.amount > 0 ? { type: 'give-xp', amount: command.amount, to: receiver(command) } : undefined;
    case 'set_flag':
      return { type: 'set-flag', key: command.key, value: command.value };
    case 'spawn_monsters': {
      const monster = bundle.monster(command.template_id);
      if (!monster) return undefined;
      return {
        type: 'spawn',
        monsters: [{ monster, count: countOf(command) }],
        distance: command.distance_feet ?? undefined,
      };
    }
    case 'spawn_npc_party': {
      const npcParty = { kind: command.party_kind, count: countOf(command, NPC_PARTY[command.party_kind]) };
      return { type: 'spawn', monsters: [], npcParty, distance: command.distance_feet ?? undefined };
    }
    case 'set_door_state': {
      const sheet = atlas.sheet(command.dungeon_id, command.level_number);
      const edge = edgeOf(command, command.direction);
      const changes = {
        open: command.open,
        unlocked: command.unlocked,
        found: command.discovered,
        spiked: command.wedged,
      };
      const given = Object.entries(changes).filter(([, value]) => typeof value === 'boolean');
      if (sheet?.openings.get(edgeKey(edge))?.spec.kind !== 'door' || given.length === 0) return undefined;
      return { type: 'door', door: { ...edge, level: sheet.id }, ...Object.fromEntries(given) };
    }
    case 'place_party': {
      const { kind, dungeon_id, level_number, position } = command.location;
      if (kind === 'town') return { type: 'move', to: 'town' };
      const sheet = atlas.sheet(dungeon_id, level_number);
      return position && sheet?.floor.has(cellKey(position))
        ? { type: 'move', to: { level: sheet.id, ...position } }
        : undefined;
    }
    case 'advance_time':
      return command.n > 0 ? { type: 'pass-time', rounds: command.n * ROUNDS_IN[command.unit] } : undefined;
  }
}
