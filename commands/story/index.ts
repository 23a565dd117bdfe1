export { interact } from './interact.ts';
export { journal } from './journal.ts';
