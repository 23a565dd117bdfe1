import { extended } from '../../rules/copy.ts';
import { freshStream, type Stream } from '../../rules/dice/stream.ts';
import { nextId } from '../../rules/ids.ts';
import type { Level, Room } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { designsAt } from './designs.ts';
import { type Furnished, furnish, isVisited, withoutWords } from './furnish.ts';
import { Proposer } from './propose.ts';
import { stockRoom } from './stock-room.ts';

/** A description alone does not key a room. */
export function isKeyed({ encounter, trap, caches, stocked }: Room): boolean {
  return Boolean(encounter || trap || stocked) || caches.length > 0;
}

function rolled(play: Play, level: Level, room: Room, stream: Stream): Room {
  const { contents, treasure, encounter, npcParty, unguarded } = stockRoom(
    play.catalogue,
    stream,
    level.number,
    level.wandering.table,
  );
  return extended(room, {
    stocked: { contents, treasure },
    encounter: encounter ?? (npcParty && { monsters: [], npcParty, hoard: false }),
    trap: undefined,
    caches: unguarded ? [{ coins: {}, items: [], types: [], unguarded }] : [],
  });
}

/**
 * Stocks the rooms that are neither keyed nor visited, or just `only`, and tells the referee alone.
 * With `reroll`, an earlier stocking roll does not count as a key.
 */
export function stockLevel(play: Play, level: Level, only?: Room, reroll = false): void {
  const designs = designsAt(play.catalogue, level.number);
  const proposer = new Proposer(designs, level.number, level.rooms);
  const everyDesign = Object.values(designs).flat();
  const skipped = { keyed: 0, visited: 0 };
  const changes: Furnished[] = [];
  for (const room of only ? [only] : level.rooms) {
    const keyed = isKeyed(room) && !(reroll && room.stocked);
    if (keyed || isVisited(play, level, room)) {
      skipped[keyed ? 'keyed' : 'visited']++;
      continue;
    }
    // Each step has a stream for each room, so neither shifts the other's dice or those of another room.
    const again = room.stocked ? ` ${nextId(play.game.ids, 'reroll')}` : '';
    const stream = (step: string): Stream =>
      freshStream(play.game.dice.seed, `${step} ${level.id} ${room.key}${again}`);
    const bare = withoutWords(room, everyDesign);
    changes.push(proposer.propose(rolled(play, level, bare, stream('stocking')), stream('proposing')));
  }
  if (changes.length > 0) furnish(play, level, changes, designs.specials);
  const rooms = changes.map(({ room }) => room.key);
  play.tell({ type: 'level-stocked', level: level.id, only: only?.key, rooms, ...skipped }, 'referee');
}
