export type BattleReason =
  | { code: 'no-foes'; typed?: string }
  | { code: 'in-battle' }
  | { code: 'foes-bar-the-way' }
  | { code: 'no-battle' }
  | { code: 'already-spoken'; name: string }
  | { code: 'nothing-to-offer'; offer: 'gold' | 'food' | 'treasure' | 'oil' }
  | { code: 'no-ammunition'; weapon: string }
  | { code: 'weapon-elsewhere'; name: string; weapon: string; others: string[] }
  | { code: 'no-flame' };
