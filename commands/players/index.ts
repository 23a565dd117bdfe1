export { join } from './join.ts';
export { joining } from './joining.ts';
export { lookup } from './lookup.ts';
export { recap } from './recap.ts';
export { sheet } from './sheet.ts';
export { status } from './status.ts';
