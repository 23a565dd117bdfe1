export { attack } from './attack.ts';
export { chance, repeat, tell, when } from './branch.ts';
export { condition, flee, remove } from './condition.ts';
export { damage, heal } from './damage.ts';
export { drain, kill } from './kill.ts';
export { save } from './save.ts';
export { area, only, targets, upTo } from './targets.ts';
