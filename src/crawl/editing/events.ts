/** Changes to the key, all for the referee alone. Levels go by id, and rooms by key. */
export type KeyEvent =
  | { type: 'level-stocked'; level: string; only?: string; rooms: string[]; keyed: number; visited: number }
  /** `first` is the shallowest level that the file brought. */
  | { type: 'dungeon-imported'; title: string; outcome: ImportOutcome; first?: string };

/** What an import does to each level, which is named for the referee. */
export interface ImportOutcome {
  added: string[];
  replaced: string[];
  /** Explored, with the same map in the file: only what lies ahead of the party changes. */
  updated: string[];
  /** Explored, with another map in the file or none. */
  kept: string[];
  removed: string[];
}

export type KeyReason =
  | { code: 'room-visited'; key: string }
  | { code: 'key-changed' }
  | { code: 'levels-changed' }
  | { code: 'too-many-levels'; most: number }
  /** Something typed in a form. `near` are names that it might have meant. */
  | { code: 'unreadable'; field: FormField; typed: string; near: string[] };

export type FormField = 'monsters' | 'stance' | 'treasure' | 'trap' | 'special' | 'needs';
