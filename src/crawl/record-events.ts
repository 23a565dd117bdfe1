/** Why the dice have a new seed. */
export type Occasion = 'start' | 'export' | 'import' | 'next';

export type RecordEvent =
  /** A seed that somebody chose has no hash, since a short one could be guessed from it. */
  | { type: 'seeded'; occasion: Occasion; hash?: string }
  | { type: 'seeds-revealed'; seeds: string[]; title: string; final: boolean }
  | { type: 'undone'; reason?: string; sameDice: boolean }
  | { type: 'exported'; user: string }
  | { type: 'attached'; title: string; user: string }
  | { type: 'imported'; title: string; user: string; referee?: string };

export type RecordReason =
  | { code: 'nothing-to-undo' }
  | { code: 'undo-too-far'; most: number }
  | { code: 'export-withheld'; hasReferee: boolean }
  | { code: 'nothing-to-export' }
  | { code: 'nothing-to-attach' }
  | { code: 'next-from-town' }
  | { code: 'superseded' };
