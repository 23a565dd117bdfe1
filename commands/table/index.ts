export { away } from './away.ts';
export { refHeld } from './held.ts';
export { gameRemove, leave } from './leave.ts';
export { orders } from './orders.ts';
export { gamePause, gameResume } from './pause.ts';
export { play } from './play.ts';
export { gameSettings } from './settings.ts';
export { vote } from './vote.ts';
