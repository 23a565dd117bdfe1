export type MagicReason =
  | { code: 'needs-referee'; name: string }
  | { code: 'no-spell-ready'; name: string }
  | { code: 'no-target'; name: string }
  | { code: 'nothing-to-use'; name: string }
  | { code: 'no-use'; name: string }
  | { code: 'used-up-today'; name: string }
  | { code: 'recharging'; name: string }
  | { code: 'stuck'; name: string }
  | { code: 'too-dark-to-read' }
  | { code: 'cannot-turn'; name: string }
  | { code: 'needs-holy-symbol'; name: string }
  | { code: 'cannot-hide'; name: string };
