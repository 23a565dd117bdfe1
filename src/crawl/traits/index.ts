export { flavour, referee } from './automation.ts';
export { bonus, forbids, pace } from './bonus.ts';
export { defences, immuneTo } from './defences.ts';
export { food, lightSource, tool, water } from './equipment.ts';
export { fears } from './fears.ts';
export { does, use } from './feats.ts';
export { eachRound, onHit } from './on-hit.ts';
export { regeneration } from './regeneration.ts';
export { alert, surprises } from './surprise.ts';
