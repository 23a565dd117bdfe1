import type { Play } from '../play.ts';

/** What falls due once a command has been carried out. */
export function reckon(_play: Play): void {}
