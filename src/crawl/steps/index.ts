export { condition } from './condition.ts';
export { damage } from './damage.ts';
export { kill } from './kill.ts';
export { save } from './save.ts';
