/** What has been tried where, so that no door, loop or useless trinket holds the party for ever. */
export class Memory {
  readonly #tries = new Map<string, number>();

  /** Those of the moves that have been tried fewer than `patience` times there. Each counts as tried once it is taken. */
  *untried<Move>(moves: Iterable<Move>, where: string, patience: number): Generator<Move> {
    for (const move of moves) {
      const key = where + JSON.stringify(move);
      const tries = this.#tries.get(key) ?? 0;
      if (tries >= patience) continue;
      this.#tries.set(key, tries + 1);
      yield move;
    }
  }
}
