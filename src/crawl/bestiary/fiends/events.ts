export type FiendEvent = never;
