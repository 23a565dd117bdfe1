import type { Service } from './events.ts';

export type TownReason =
  | { code: 'not-in-town' }
  | { code: 'too-poor'; price: number; has: number; pooled: boolean; partyCanPay?: boolean }
  | { code: 'no-market'; item: string }
  | { code: 'worthless'; item: string }
  | { code: 'well-stocked' }
  | { code: 'no-patient'; service: Service }
  | { code: 'beyond-healing'; name: string; because: string }
  | { code: 'dead-too-long'; name: string; days: number }
  | { code: 'no-body'; name: string }
  | { code: 'not-yours-to-bury'; name: string }
  | { code: 'nobody-hurt' }
  | { code: 'no-spells'; name: string }
  | { code: 'too-many-spells'; level: number; slots: number }
  | { code: 'no-lesson'; name: string }
  | { code: 'retainer-limit'; name: string; most: number }
  | { code: 'outranked'; name: string; level: number };
