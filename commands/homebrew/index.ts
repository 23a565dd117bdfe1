export * from './add.ts';
export * from './shelves.ts';
