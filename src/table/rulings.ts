import type { Sitting } from './sitting.ts';

export function closeRulings(_sitting: Sitting): void {}
