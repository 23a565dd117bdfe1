export type BeastEvent = never;
