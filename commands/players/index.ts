export { join } from './join.ts';
export { joining } from './joining.ts';
export { sheet } from './sheet.ts';
