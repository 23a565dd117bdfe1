/** For the referee. Rooms go by their keys. */
export type GeneratorEvent = {
  type: 'level-generated';
  levelId: string;
  depth: number;
  theme: string;
  puzzle: { key: string; keyRoom: string; gate: string; gateRoom: string };
  /** Stairs were cut in the level above, which had none to spare. */
  stairhead?: { depth: number; room?: string };
  /** The party took the stairs to it, so it has been stocked too. */
  unasked?: true;
};

export type GeneratorReason =
  | { code: 'too-deep'; deepest: number }
  | { code: 'depth-skipped'; depth: number; next: number }
  | { code: 'level-visited'; depth: number }
  | { code: 'level-in-story'; depth: number };
