export type DelvingEvent = never;
