export type RefereeReason =
  | { code: 'queue-full'; name: string; most: number }
  | { code: 'already-ruled' }
  | { code: 'no-scores'; name: string }
  | { code: 'no-listener'; names: string[] }
  | { code: 'too-long-below' }
  | { code: 'not-your-whisper' }
  | { code: 'whisper-gone'; kept: number }
  | { code: 'two-referees' }
  | { code: 'no-change' }
  | { code: 'not-mid-battle' };
