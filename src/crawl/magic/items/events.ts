export type ItemEvent = never;
