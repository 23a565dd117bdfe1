export type MagicReason =
  | { code: 'needs-referee'; name: string }
  /** `others` are those who have one. */
  | { code: 'no-spell-ready'; name: string; why: 'spent' | 'too-junior' | 'no-caster'; others: string[] }
  | { code: 'no-target'; name: string }
  | { code: 'nothing-to-use'; name: string; others: string[] }
  | { code: 'unhurt'; name: string }
  | { code: 'no-use'; name: string }
  | { code: 'used-up-today'; name: string }
  | { code: 'recharging'; name: string }
  | { code: 'stuck'; name: string }
  | { code: 'too-dark-to-read' }
  | { code: 'cannot-turn'; name: string }
  | { code: 'needs-holy-symbol'; name: string }
  | { code: 'cannot-hide'; name: string };
