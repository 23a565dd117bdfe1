import { restartWaits } from './deadlines.ts';
import type { Sitting } from './sitting.ts';
import { requireHost } from './start.ts';

/** Goes on in a new channel. Nobody could post while it had none, so every wait starts again. */
export function attach(sitting: Sitting, _options: object): void {
  requireHost(sitting);
  sitting.play.tell({ type: 'attached', title: sitting.play.setting.title, user: sitting.user });
  restartWaits(sitting, 'all');
}
