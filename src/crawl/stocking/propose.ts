import { pick, type Stream } from '../../rules/dice/stream.ts';
import type { Room } from '../dungeon/level.ts';
import { type Design, type Designs, suiting } from './designs.ts';
import { type Furnished, withWords } from './furnish.ts';

/** The second step of stocking, which starts where the procedure stops: at a trap, a special or adventurers. */
export class Proposer {
  readonly #uses = new Map<string, number>();

  /** What `rooms` have already is not proposed again while there is anything else. */
  constructor(
    private readonly designs: Designs,
    private readonly depth: number,
    rooms: readonly Room[],
  ) {
    for (const { name, note } of Object.values(designs).flat()) {
      this.#uses.set(name, rooms.filter(({ notes }) => notes?.includes(note)).length);
    }
  }

  propose(room: Room, stream: Stream): Furnished {
    const { encounter, stocked } = room;
    if (stocked?.contents === 'trap') return { room: this.#trapped(room, stream) };
    if (stocked?.contents === 'special') {
      const special = this.#draw(this.designs.specials, stream);
      return { room: withWords(room, special), special };
    }
    if (!encounter?.npcParty) return { room };
    const rivals = this.#draw(this.designs.rivals, stream);
    return { room: withWords({ ...room, encounter: { ...encounter, stance: rivals?.stance } }, rivals) };
  }

  /** Where there is treasure, half of all traps are on its chest. */
  #trapped(room: Room, stream: Stream): Room {
    const [cache] = room.caches;
    const onChest = cache && stream.die(2) === 1;
    const design = this.#draw(
      this.designs.traps.filter(({ on }) => on === (onChest ? 'chest' : 'room')),
      stream,
    );
    const trap = design?.trap;
    return withWords(
      onChest ? { ...room, caches: [{ ...cache, container: 'chest', trap }] } : { ...room, trap },
      design,
    );
  }

  #draw<T extends Design>(designs: readonly T[], stream: Stream): T | undefined {
    const suitable = suiting(designs, this.depth);
    if (suitable.length === 0) return undefined;
    const uses = ({ name }: Design): number => this.#uses.get(name) ?? 0;
    const fewest = Math.min(...suitable.map(uses));
    const design = pick(
      stream,
      suitable.filter((one) => uses(one) === fewest),
    );
    this.#uses.set(design.name, fewest + 1);
    return design;
  }
}
