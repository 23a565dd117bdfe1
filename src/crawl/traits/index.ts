export { flavour, referee, steps } from './automation.ts';
export { bonus, pace } from './bonus.ts';
export { food, lightSource, tool, water } from './equipment.ts';
export { fears } from './fears.ts';
export { regeneration } from './regeneration.ts';
